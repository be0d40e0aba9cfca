"""How Owl opens each decision of a game: whether it glows yet, and what is said."""

from dataclasses import replace

from kingscorner.game.cards import Rank
from kingscorner.game.piles import PILES
from kingscorner.game.rules import Variant
from kingscorner.records import Fading, Help
from kingscorner.speech.lines import table
from kingscorner.teaching.steps import Step
from kingscorner.teaching.turn import asking, hints, move_feedback
from kingscorner.teaching.turn.state import HELD_BACK_SECONDS
from kingscorner.teaching.tutor import coaching, fading
from kingscorner.teaching.tutor.game import Game

ASKS_A_GAME = 3


def open_decision(game: Game) -> tuple[Game, list[Step]]:
    if game.seat.knows.holding_back and not game.turn.may_keep_kings:
        game = replace(game, turn=replace(game.turn, may_keep_kings=True))
    game = _time_the_glow(game)
    turn = game.turn.with_close_ups(are_needed=not game.seat.knows.next_number)
    game = game if turn is game.turn else replace(game, turn=turn)
    if turn.decision.is_lit and turn.good_moves:
        return give_a_tip(game, coaching.tips_for_a_glow(turn, game.seat.knows))
    return game, reminder(game)


def count_on(game: Game) -> tuple[Game, list[Step]]:
    """The little game has few decisions, so there Owl has her count on after her last card.

    Only once her turn is played out, and to a number that she does not hold: then it gives no
    card away. No step of the ladder is asked twice in a game.
    """
    turn, asked = game.turn, game.asked
    if game.rules.variant is not Variant.LITTLE or game.seat.is_first_game or turn.good_moves:
        return game, []
    just_played, held = turn.moves[-1].to, {card.rank for card in turn.view.hand}
    for pile in (just_played, *PILES) if len(asked) < ASKS_A_GAME else ():
        last = cards[-1].rank if (cards := turn.view.piles[pile]) else None
        if last and last not in (Rank.KING, Rank.ACE, *asked) and last - 1 not in held:
            ask = asking.about(turn.view, pile)
            game = replace(game, turn=turn.with_decision(ask=ask), asked=(*asked, last))
            count, *question = asking.question(game.rules, ask)
            if pile is not just_played:
                return game, [hints.look(turn.view, pile), count, *question]
            # Of her own card, Owl has just said "Five, then four", unless it went on a king.
            has_counted = game.rules.counts_on_from(cards[-2].rank)
            return game, question if has_counted else [count, *question]
    return game, []


def reminder(game: Game) -> list[Step]:
    """What to do now, unless she is meant to work that out."""
    turn = game.turn
    if turn.decision.ask:
        return asking.as_it_stands(turn.view, turn.decision.ask)
    if turn.decision.explained:
        return move_feedback.on_a_second_miss(turn, turn.decision.explained)
    if turn.decision.has_answered and (steps := asking.which_card(turn)):
        return steps
    if not turn.decision.is_lit:
        return []
    if not turn.good_moves:
        return [Step(hints.to_end(turn))]
    return [Step(tip) for tip in coaching.tips_for_a_glow(turn, game.seat.knows)]


def give_a_tip(game: Game, tips: list[str]) -> tuple[Game, list[Step]]:
    """Say the first of these that she has not heard in this game."""
    seat = game.seat
    for tip in tips:
        if tip not in seat.notes.said:
            notes = replace(seat.notes, said=seat.notes.said | {tip})
            return game.with_seat(replace(seat, notes=notes)), [Step(tip)]
    return game, []


def on_a_new_level(before: Fading, now: Fading) -> list[Step]:
    if now.level is before.level:
        return []
    if fading.is_more_help(now.level, than=before.level):
        return [Step(table.MORE_HELP)]
    return [Step(table.LEAST_HELP if now.level is Help.ON_REQUEST else table.LESS_HELP)]


def with_help(game: Game, now: Fading) -> Game:
    """Give the holder this level. More help starts at once, and less with her next decision."""
    if now == game.seat.fading:
        return game
    if fading.is_more_help(now.level, than=game.seat.fading.level) and not game.last_game:
        seconds = 0 if game.turn.decision.is_lit else fading.GLOW_AFTER[now.level]
        game = replace(game, turn=game.turn.with_glow_after(seconds))
    return game.with_seat(replace(game.seat, fading=now))


def _time_the_glow(game: Game) -> Game:
    seat, turn = game.seat, game.turn
    if game.last_game:
        return replace(game, turn=turn.with_decision(glow_after=None, never_glows=True))
    seconds = fading.GLOW_AFTER[seat.fading.level]
    is_new = len(turn.moves) >= turn.decisions_tried
    if seconds == 0 and is_new and turn.good_moves and not seat.is_first_game:
        count = seat.since_held_back + 1
        # A wait that could show nothing is saved for the next decision that can.
        if count >= fading.HOLD_BACK_ONE_IN and fading.is_a_chance(turn):
            count, seconds = count - fading.HOLD_BACK_ONE_IN, HELD_BACK_SECONDS
        game = game.with_seat(replace(seat, since_held_back=count))
    elif seconds == 0 and not turn.good_moves and not seat.is_beginner:
        seconds = HELD_BACK_SECONDS  # that nothing fits is hers to find out
    return replace(game, turn=turn.with_glow_after(seconds))
