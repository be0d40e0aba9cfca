"""The tutor of a game: it applies a tap, lets the bots answer, and says what happened."""

from dataclasses import replace
from random import Random

from kingscorner import bots
from kingscorner.bots import Bot
from kingscorner.game import scoring
from kingscorner.game.deal import deal, shuffled
from kingscorner.game.moves import Refusal
from kingscorner.game.position import Position
from kingscorner.records import CardStyle, Face
from kingscorner.speech.lines import company, real_cards, refusals, table
from kingscorner.teaching.reply import Reply
from kingscorner.teaching.steps import Sound, Step, seat_place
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
    """The position says which person starts. The steps of the deal come from `greet`."""
    seats = with_distinct_faces(seats)
    game = Game(seats, Turn(position), dial, position.turn, totals=(0,) * len(seats))
    if last_game:
        game = replace(game, last_game=last_game, own_play=OwnPlay())
    game, _ = prompts.open_decision(game)
    return Reply(game, log=[log.deal_entry(position)])


def start_a_pair(position: Position, seats: tuple[Seat, ...], rematches: int = 0) -> Reply[Game]:
    """The position says who starts."""
    game = Game(pairs.told_apart(seats), Turn(position), 0, position.turn, totals=(0, 0))
    game, _ = prompts.open_decision(replace(game, is_pair=True, rematches=rematches))
    return Reply(game, log=[log.deal_entry(position)])


def cover(game: Game, viewer: Viewer | None = None) -> Game:
    """Anybody may be holding a tablet that has just opened a shared game, so no hand shows."""
    must_hide = game.is_passed_round and not (game.position.is_over or _is_alone(viewer))
    return replace(game, is_passing=True) if must_hide else game


def uncover(game: Game, viewer: Viewer) -> Game:
    """Someone with a device to herself need not say that she is ready."""
    reply = Reply(game)
    _begin_if_alone(reply, viewer)
    return reply.state


def greet(game: Game, *, was_just_dealt: bool, viewer: Viewer | None = None) -> list[Step]:
    """What is said when the table is opened, not tapped."""
    if game.position.is_over:
        return endings.announce(game.seen_by(viewer), viewer)
    if game.is_pair:
        steps = pairs.the_deal(game) if was_just_dealt else []
        return [*steps, pairs.whose_turn(game), *prompts.reminder(game)]
    if viewer and game.waits_for_another(viewer) and was_just_dealt:
        steps = table_events.the_deal(game.position, viewer.seat if viewer.is_alone else None)
        steps += [Step(table.YOU_ARE(who=game.seats[viewer.seat].face))] * viewer.is_alone
        return [*steps, Step(table.GOES_FIRST(who=game.seat.face))]
    if not (game.is_passing or game.waits_for_another(viewer)):
        steps = table_events.the_deal(game.position, game.holder) if was_just_dealt else []
        if was_just_dealt and game.seat.is_first_game:
            steps += table_events.introductions(
                [seat.face if seat.bot else None for seat in game.seats]
            )
        if was_just_dealt and game.last_game:
            steps += [Step(real_cards.LAST_GAME_BEGINS), Step(real_cards.FIND_YOUR_OWN_MOVES)]
        cue = Step(table.YOU_GO_FIRST if was_just_dealt else table.YOUR_TURN)
        return [*steps, cue, *prompts.reminder(game)]
    if was_just_dealt:
        face = game.seat.face
        opening = (table.YOU_ARE(who=face), table.GOES_FIRST(who=face), table.TAP_WHEN_READY)
        return [*table_events.the_deal(game.position, None), *map(Step, opening)]
    return _whose_turn(game, viewer)


def catch_up(game: Game, viewer: Viewer, seen: int) -> list[Step]:
    """For a device that has shown so many of the game's events, and no more."""
    steps = talk.fade(game, game.news.since(seen), viewer)[1]
    if game.next_id and seen >= game.news.count - 1:
        return steps  # it has had its ending
    if game.waits_for_another(viewer):
        return steps if steps and game.turn.moves else [*steps, *_whose_turn(game, viewer)]
    cue, *rest = greet(game, was_just_dealt=False, viewer=viewer)
    return [*steps, cue if game.position.is_over else replace(cue, sound=Sound.TURN), *rest]


def stand_in(game: Game, seat: int, rng: Random) -> Reply[Game]:
    """Turtle plays that seat from now on, and at once if it is her turn."""
    game = game.with_seat(replace(game.seats[seat], is_away=True), seat)
    reply = Reply(game.with_news([Step(company.TURTLE_STANDS_IN, spots=(seat_place(seat),))]))
    if game.holder == seat and not game.position.is_over:
        _play_on(reply, game.position, rng)
    return reply


def act(game: Game, tap: Tap, rng: Random, viewer: Viewer | None = None) -> Reply[Game]:
    reply = Reply(game)
    if game.position.is_over:
        if tap.action is Button.NEXT and not game.winners:
            _deal_next_hand(reply, rng, viewer)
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
        _in_her_turn(reply, tap, rng, viewer)
    _begin_if_alone(reply, viewer)
    if reply.state.position.is_over:
        reply.steps += endings.announce(reply.state.seen_by(viewer), viewer)
    elif reply.state.waits_for_another(viewer):
        reply.steps += _whose_turn(reply.state, viewer)
    elif reply.state.is_passing:
        cue, then = _whose_turn(reply.state, viewer)
        is_handed_on = game.holder != reply.state.holder
        reply.steps += [*(game.seat.hears([cue]) if is_handed_on else [cue]), then]
    reply.state, reply.steps = talk.fade(reply.state, reply.steps, viewer)
    return reply


def _is_alone(viewer: Viewer | None) -> bool:
    return viewer is not None and viewer.is_alone


def _begin_if_alone(reply: Reply[Game], viewer: Viewer | None) -> None:
    game = reply.state
    is_hers = not (game.position.is_over or game.waits_for_another(viewer))
    if game.is_passing and is_hers and _is_alone(viewer):
        _begin_her_turn(reply)


def _in_her_turn(reply: Reply[Game], tap: Tap, rng: Random, viewer: Viewer | None) -> None:
    before = reply.state
    ruling = (_untaught if before.seat.is_grownup else _taught)(reply, tap)
    reply.log += log.tap_entries(tap, ruling.result)
    reply.picked = ruling.picked
    if before.is_passed_round:
        reply.state = _tell_the_others(reply.state, before.turn, ruling)
    if ruling.result is TapResult.ENDED_TURN:
        position, face_up = ruling.turn.position, not before.is_passed_round or _is_alone(viewer)
        reply.steps += table_events.a_card_is_taken(position, face_up=face_up)
        _play_on(reply, position.end_turn(), rng)


def _tell_the_others(game: Game, before: Turn, ruling: Ruling) -> Game:
    turn = ruling.turn
    match ruling.result:
        case TapResult.MOVED:
            return game.with_news([table_events.a_person_moves(before.position, turn.moves[-1])])
        case TapResult.UNDONE:
            [flight] = table_events.a_person_moves(turn.position, before.moves[-1]).flights
            game = replace(game, news=game.news.without(flight))
            return game.with_news([table_events.a_move_is_taken_back(flight)])
        case TapResult.ENDED_TURN:
            return game.with_news(
                table_events.a_person_ends_her_turn(turn.position, game.seat.face)
            )
    return game


def _untaught(reply: Reply[Game], tap: Tap) -> Ruling:
    """A grown-up may hold a card back, and hears only why a move is refused, or a hint."""
    ruling = rule_on(reply.state.turn.with_decision(looked_again=True, wrong_tries=0), tap)
    game, steps = replace(reply.state, turn=ruling.turn), list(ruling.steps)
    if ruling.result in (TapResult.MOVED, TapResult.UNDONE):
        game, steps = prompts.open_decision(game)[0], steps[:1]
    reply.then(game, steps)
    return ruling


def _taught(reply: Reply[Game], tap: Tap) -> Ruling:
    before = reply.state
    ruling = rule_on(before.turn, tap)
    has_gone_out = ruling.turn.position.is_over
    # Her last card flies without a comment, so that the ending follows at once.
    reply.then(_learn_from(before, ruling), list(ruling.steps[: 1 if has_gone_out else None]))
    reply.steps += prompts.on_a_new_level(before.seat.fading, reply.state.seat.fading)
    reply.attempts += ruling.attempts
    match ruling.result:
        case TapResult.MOVED if not has_gone_out:
            _after_her_move(reply, before.turn, ruling)
        case TapResult.UNDONE:
            reply.then(*prompts.open_decision(reply.state))
        case TapResult.ANSWERED | TapResult.HINTED if not ruling.turn.decision.hints:
            reply.steps += prompts.reminder(reply.state)  # Owl's own question is done with
        case TapResult.REFUSED | TapResult.NUDGED:
            reply.then(*prompts.give_a_tip(reply.state, coaching.tips_for_a_mistake(ruling)))
    return ruling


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
    if ruling.result is TapResult.ENDED_TURN or ruling.turn.position.is_over:
        moves, left = ruling.turn.moves, ruling.turn.good_moves
        game = replace(game, form=game.form.after_a_turn(len(moves), left_one=bool(left)))
    if game.own_play:
        game = replace(game, own_play=game.own_play.after(turn, ruling))
    # The last game is a harder test than her level of help, and so says nothing about it.
    level = seat.fading if game.last_game else fading.after_a_tap(seat.fading, turn, ruling)
    return prompts.with_help(replace(game, turn=ruling.turn), level)


def _play_on(reply: Reply[Game], position: Position, rng: Random) -> None:
    """Let the bots play until a person's turn comes, or the hand is over."""
    game, told = reply.state, len(reply.steps)
    while not position.is_over and ((seat := game.seats[position.turn]).bot or seat.is_away):
        face = seat.face if seat.bot else Face.TURTLE
        reply.log += [log.STAND_IN] * seat.is_away
        for move in bots.plan_turn(seat.bot or Bot.GENTLE, position.view, rng, game.dial):
            reply.steps.append(table_events.a_bot_moves(position, face, move))
            reply.log.append(str(move))
            position = position.play(move)
        if not position.is_over:
            reply.steps += table_events.a_bot_ends_its_turn(position, face)
            reply.log.append(Button.DRAW)
            position = position.end_turn()
    game = game.with_news(reply.steps[told:])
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
    if game.waits_for_another(viewer) and game.away_from(viewer):
        return [Step(company.TAP_TO_COME_BACK)]
    if game.waits_for_another(viewer):
        return [Step(table.WAIT_FOR(who=who))]
    return [Step(table.PASS_THE_TABLET(who=who)), Step(table.TAP_WHEN_READY)]


def _deal_next_hand(reply: Reply[Game], rng: Random, viewer: Viewer | None) -> None:
    game = reply.state
    hands_played, count = game.hands_played + 1, len(game.seats)
    first = scoring.first_seat(hands_played, count)
    position = deal(game.rules, shuffled(game.rules, rng), count, first)
    seats = tuple(
        replace(seat, clues=Clues(), notes=Notes(said=seat.notes.said)) for seat in game.seats
    )
    here = game.seats_at(viewer)
    goes_first = Step(table.GOES_FIRST(who=seats[first].face))
    steps = table_events.the_deal(position, here[0] if len(here) == 1 else None)
    steps.append(Step(table.YOU_GO_FIRST) if here == [first] else goes_first)
    game = replace(game, news=replace(game.news, events=()))  # their cards are in new hands
    game = game.with_news([*table_events.the_deal(position, None), goes_first])
    reply.then(replace(game, seats=seats, totals=game.new_totals, hands_played=hands_played), steps)
    reply.log.append(log.deal_entry(position))
    _play_on(reply, position, rng)
