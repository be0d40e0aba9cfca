"""The tutor of a game: it applies a tap, lets the bots answer, and says what happened."""

from dataclasses import replace
from random import Random

from kingscorner import bots
from kingscorner.game import scoring
from kingscorner.game.deal import deal, shuffled
from kingscorner.game.moves import Refusal
from kingscorner.game.position import Position
from kingscorner.records import CardStyle
from kingscorner.speech.lines import real_cards, refusals, table
from kingscorner.teaching.reply import Reply
from kingscorner.teaching.steps import Step
from kingscorner.teaching.turn import Button, Clues, Tap, Turn
from kingscorner.teaching.turn.ruling import Ruling, TapResult, rule_on
from kingscorner.teaching.tutor import (
    coaching,
    endings,
    fading,
    log,
    pairs,
    prompts,
    table_events,
    talk,
)
from kingscorner.teaching.tutor.coaching import Notes
from kingscorner.teaching.tutor.game import Game, Seat, Viewer, with_distinct_faces
from kingscorner.teaching.tutor.own_play import OwnPlay


def start(
    position: Position, seats: tuple[Seat, ...], dial: float, last_game: CardStyle | None = None
) -> Reply[Game]:
    """Seat 0 is the child who starts. The steps of the deal come from `greet`."""
    game = Game(with_distinct_faces(seats), Turn(position), dial, totals=(0,) * len(seats))
    if last_game:
        game = replace(game, last_game=last_game, own_play=OwnPlay())
    game, _ = prompts.open_decision(game)
    return Reply(game, log=[log.deal_entry(position)])


def start_a_pair(position: Position, seats: tuple[Seat, ...], rematches: int = 0) -> Reply[Game]:
    """The position says who starts."""
    game = Game(pairs.told_apart(seats), Turn(position), 0, position.turn, totals=(0, 0))
    game, _ = prompts.open_decision(replace(game, is_pair=True, rematches=rematches))
    return Reply(game, log=[log.deal_entry(position)])


def cover(game: Game) -> Game:
    """Anybody may be holding a tablet that has just opened a shared game, so no hand shows."""
    must_hide = game.is_passed_round and not game.position.is_over
    return replace(game, is_passing=True) if must_hide else game


def greet(game: Game, *, was_just_dealt: bool, viewer: Viewer | None = None) -> list[Step]:
    """What is said when the table is opened, not tapped."""
    if game.position.is_over:
        return endings.announce(game.seen_by(viewer), viewer)
    if game.is_pair:
        steps = pairs.the_deal(game) if was_just_dealt else []
        return [*steps, pairs.whose_turn(game), *prompts.reminder(game)]
    if not game.is_passing:
        steps = table_events.the_deal(game.position, game.holder) if was_just_dealt else []
        if was_just_dealt and game.seat.is_first_game:
            steps += table_events.introductions(
                [seat.face if seat.bot else None for seat in game.seats]
            )
        if was_just_dealt and game.last_game:
            steps += [Step(real_cards.LAST_GAME_BEGINS), Step(real_cards.FIND_YOUR_OWN_MOVES)]
        cue = Step(table.YOU_GO_FIRST if was_just_dealt else table.YOUR_TURN)
        return [*steps, cue, *prompts.reminder(game)]
    if was_just_dealt and not game.waits_for_another(viewer):
        face = game.seat.face
        opening = (table.YOU_ARE(who=face), table.GOES_FIRST(who=face), table.TAP_WHEN_READY)
        return [*table_events.the_deal(game.position, None), *map(Step, opening)]
    return _whose_turn(game, viewer)


def act(game: Game, tap: Tap, rng: Random, viewer: Viewer | None = None) -> Reply[Game]:
    reply = Reply(game)
    if game.position.is_over:
        if tap.action is Button.NEXT and not game.winners:
            _deal_next_hand(reply, rng)
        else:
            reply.steps.append(Step(refusals.REASONS[Refusal.HAND_IS_OVER]))
            return reply
    elif game.waits_for_another(viewer):
        return Reply(game, _whose_turn(game, viewer))
    elif tap.action is Button.READY and game.is_passing:
        _begin_her_turn(reply)
    elif tap.action is Button.READY:
        reply.steps += greet(game, was_just_dealt=False)
    elif not game.is_passing:
        _in_her_turn(reply, tap, rng)
    if reply.state.position.is_over:
        reply.steps += endings.announce(reply.state.seen_by(viewer), viewer)
    elif reply.state.is_passing:
        cue, then = _whose_turn(reply.state, viewer)
        is_handed_on = game.holder != reply.state.holder and not reply.state.waits_for_another(
            viewer
        )
        reply.steps += [*(game.seat.hears([cue]) if is_handed_on else [cue]), then]
    reply.state, reply.steps = talk.fade(reply.state, reply.steps)
    return reply


def _in_her_turn(reply: Reply[Game], tap: Tap, rng: Random) -> None:
    before = reply.state
    ruling = rule_on(before.turn, tap)
    has_gone_out = ruling.turn.position.is_over
    # Her last card flies without a comment, so that the ending follows at once.
    reply.then(_learn_from(before, ruling), list(ruling.steps[: 1 if has_gone_out else None]))
    reply.steps += prompts.on_a_new_level(before.seat.fading, reply.state.seat.fading)
    reply.attempts += ruling.attempts
    reply.log += log.tap_entries(tap, ruling.result)
    reply.picked = ruling.picked
    match ruling.result:
        case TapResult.MOVED if not has_gone_out:
            _after_her_move(reply, before.turn, ruling)
        case TapResult.UNDONE:
            reply.then(*prompts.open_decision(reply.state))
        case TapResult.ANSWERED | TapResult.HINTED if not ruling.turn.decision.hints:
            reply.steps += prompts.reminder(reply.state)  # Owl's own question is done with
        case TapResult.REFUSED | TapResult.NUDGED:
            reply.then(*prompts.give_a_tip(reply.state, coaching.tips_for_a_mistake(ruling)))
        case TapResult.ENDED_TURN:
            position, face_up = ruling.turn.position, not before.is_passed_round
            reply.steps += table_events.a_card_is_taken(position, face_up=face_up)
            _play_on(reply, position.end_turn(), rng)


def _after_her_move(reply: Reply[Game], before: Turn, ruling: Ruling) -> None:
    game, prompt = prompts.open_decision(reply.state)
    game, question = prompts.count_on(game)
    if question:
        reply.then(game, question)
        return
    game, praise = talk.give_praise(game, coaching.praise_for_a_move(before, ruling))
    reply.then(game, [*praise, *prompt])


def _learn_from(game: Game, ruling: Ruling) -> Game:
    seat, turn = game.seat, game.turn
    notes = coaching.take_notes(seat.notes, turn, ruling)
    game = game.with_seat(replace(seat, notes=notes, clues=ruling.turn.clues))
    if game.own_play:
        game = replace(game, own_play=game.own_play.after(turn, ruling))
    # The last game is a harder test than her level of help, and so says nothing about it.
    level = seat.fading if game.last_game else fading.after_a_tap(seat.fading, turn, ruling)
    return prompts.with_help(replace(game, turn=ruling.turn), level)


def _play_on(reply: Reply[Game], position: Position, rng: Random) -> None:
    """Let the bots play until a person's turn comes, or the hand is over."""
    game = reply.state
    while not position.is_over and (bot := game.seats[position.turn].bot):
        face = game.seats[position.turn].face
        for move in bots.plan_turn(bot, position.view, rng, game.dial):
            reply.steps.append(table_events.a_bot_moves(position, face, move))
            reply.log.append(str(move))
            position = position.play(move)
        if not position.is_over:
            reply.steps += table_events.a_bot_ends_its_turn(position, face)
            reply.log.append(Button.DRAW)
            position = position.end_turn()
    if position.is_over:
        reply.state = replace(game, turn=Turn(position))
        return
    reply.steps = game.seat.hears(reply.steps)
    turn = Turn(position, clues=game.seats[position.turn].clues)
    reply.state = replace(game, turn=turn, holder=position.turn, is_passing=game.is_passed_round)
    if not reply.state.is_passing:
        _begin_her_turn(reply)


def _begin_her_turn(reply: Reply[Game]) -> None:
    game, prompt = prompts.open_decision(replace(reply.state, is_passing=False))
    if game.is_pair:
        # The table waits for it, or a second tap on the deck would take her friend's turn.
        reply.then(game, [replace(pairs.whose_turn(game), is_awaited=True), *prompt])
        return
    # "Nothing fits" is her cue already, and is heard often enough to keep it short.
    is_cue_enough = bool(prompt) and not game.turn.good_moves
    reply.then(game, prompt if is_cue_enough else [Step(table.YOUR_TURN), *prompt])


def _whose_turn(game: Game, viewer: Viewer | None) -> list[Step]:
    who = game.seat.face
    if game.waits_for_another(viewer):
        return [Step(table.WAIT_FOR(who=who)), Step(table.WAIT_OR_GO_HOME)]
    is_alone = viewer and len(viewer.seats_here) == 1
    cue = table.YOUR_TURN if is_alone else table.PASS_THE_TABLET(who=who)
    return [Step(cue), Step(table.TAP_WHEN_READY)]


def _deal_next_hand(reply: Reply[Game], rng: Random) -> None:
    game = reply.state
    hands_played, count = game.hands_played + 1, len(game.seats)
    first = scoring.first_seat(hands_played, count)
    position = deal(game.rules, shuffled(game.rules, rng), count, first)
    seats = tuple(
        replace(seat, clues=Clues(), notes=Notes(said=seat.notes.said)) for seat in game.seats
    )
    steps = table_events.the_deal(position, None if game.is_shared else game.holder)
    is_hers = first == game.holder and not game.is_shared
    steps.append(Step(table.YOU_GO_FIRST if is_hers else table.GOES_FIRST(who=seats[first].face)))
    reply.then(replace(game, seats=seats, totals=game.new_totals, hands_played=hands_played), steps)
    reply.log.append(log.deal_entry(position))
    _play_on(reply, position, rng)
