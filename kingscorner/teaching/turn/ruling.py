"""The ruling on one tap within a turn. Games, lessons and the rules all come through here."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from kingscorner.game.cards import Card, Rank
from kingscorner.game.moves import Move, Refusal
from kingscorner.game.piles import Pile
from kingscorner.records import Attempt, Outcome
from kingscorner.speech.lines import lessons, table
from kingscorner.teaching.steps import Flight, Step, flight_of
from kingscorner.teaching.turn import asking, attempts, hints, move_feedback
from kingscorner.teaching.turn.state import LONGEST_TURN, Answer, Ask, Button, Tap, Turn

WRONG_TRIES_BEFORE_GLOW = 2  # and one more, where the second gets a close-up
CLOSE_UP_SECONDS = 20  # that a glow waits for: to watch it, and then to look


class TapResult(Enum):
    MOVED = auto()
    UNDONE = auto()
    ENDED_TURN = auto()
    REFUSED = auto()
    NUDGED = auto()
    HINTED = auto()
    NOTHING = auto()
    ANSWERED = auto()
    MISCOUNTED = auto()  # a wrong answer, which costs her nothing
    CHOSEN = auto()  # the right thing, in a job


@dataclass(frozen=True)
class Ruling:
    result: TapResult
    turn: Turn
    steps: Sequence[Step] = ()
    attempts: Sequence[Attempt] = ()
    is_first_try: bool = False
    had_glowed: bool = False  # by the time of this first try
    picked: Pile | None = None  # the pile that she seems to have meant to pick up

    @property
    def was_alone(self) -> bool:
        return any(attempt.outcome is Outcome.ALONE for attempt in self.attempts)


def rule_on(turn: Turn, tap: Tap) -> Ruling:
    """After a move or an undo the new decision is lit; the caller may hold its glow back."""
    ask, has_answered = turn.decision.ask, turn.decision.has_answered
    if isinstance(tap.action, Answer):
        return _answer(turn, ask, tap.action.rank) if ask else Ruling(TapResult.NOTHING, turn)
    if ask or has_answered or turn.decision.explained:
        turn = turn.with_decision(ask=None, has_answered=False, explained=None)
    if ask and tap.action is Button.HINT and not turn.decision.hints:  # Owl asked unprompted
        told = attempts.from_an_answer(turn, ask, ask.answer, is_unaided=False, has_waited=True)
        return Ruling(TapResult.HINTED, turn, asking.on_the_bulb(turn, ask), told)
    if turn.decision.is_lit:
        turn = _light_up(turn)
    elif turn.decision.glow_after and tap.saw_glow and not ask:  # nothing glows while Owl asks
        turn = _light_up(turn).with_decision(glowed_late=not tap.is_assumed)
    match tap.action:
        case Move():
            return _move(turn, tap.action)
        case Button.DRAW:
            return _draw(turn)
        case Button.HINT:
            return _hint(turn, with_close_up=turn.needs_close_ups and not has_answered)
        case Button.UNDO:
            return _undo(turn)
    return Ruling(TapResult.NOTHING, turn)


def _light_up(turn: Turn) -> Turn:
    if turn.decision.never_glows:
        return turn
    return turn.with_clues(glowed=turn.fitting_cards).with_glow_after(0)


def _tried(
    result: TapResult, turn: Turn, then: Turn, steps: list[Step], shown: list[Attempt]
) -> Ruling:
    """Only the first try at a decision counts."""
    if len(turn.moves) < turn.decisions_tried:
        return Ruling(result, then, steps)
    then = then.with_decisions_tried(len(turn.moves) + 1)
    return Ruling(result, then, steps, shown, is_first_try=True, had_glowed=turn.decision.is_lit)


def _move(turn: Turn, move: Move) -> Ruling:
    reason = turn.position.try_move(move)
    if isinstance(reason, Refusal):
        steps = move_feedback.on_a_refusal(turn.view, move, reason)
        if reason in (Refusal.NOTHING_TO_MOVE, Refusal.HAND_IS_OVER):
            return Ruling(TapResult.NOTHING, turn, steps)
        if turn.is_about_a_king and turn.lead_card(move).rank is not Rank.KING:
            return _refuse(turn, [Step(lessons.NOT_A_KING)], attempts.from_a_spoiled_plan(turn))
        # The reason names what that one pile needs, and gives no other card away.
        told = turn.with_clues(hinted=_cards_for(turn, move.to))
        if _may_mean_the_pile(turn, move):
            steps.append(Step(table.TO_MOVE_THIS_PILE, spots=(move.to,)))
            told = told.with_clues(hinted=frozenset(turn.view.piles[move.to][:1]))
            told = told.with_decision(meant_a_pile=True)
            return Ruling(TapResult.NOTHING, told, steps, picked=move.to)
        shown = attempts.from_a_refusal(turn, move, reason)
        if turn.decision.wrong_tries == 1 and reason in move_feedback.HAVE_A_CLOSE_UP:
            steps = move_feedback.on_a_second_miss(turn, move)
            return _tried(TapResult.REFUSED, turn, _during_a_close_up(told, move), steps, shown)
        if turn.decision.wrong_tries and (way_on := move_feedback.shown(turn)):
            steps = [steps[0], *way_on]
        return _tried(TapResult.REFUSED, turn, _after_a_wrong_try(told), steps, shown)
    if turn.goal and move not in turn.good_moves:
        if turn.goal.holds_back and turn.goal.draw and move.plays_a_king:
            return _refuse(turn, [Step(lessons.NOT_THE_KING_YET, picture="king-helps")], [])
        if move.pick in turn.goal.cards or not turn.decision.is_lit:
            steps = move_feedback.on_a_spoiled_plan(turn, move)
            return _refuse(turn, steps, attempts.from_a_spoiled_plan(turn))
        return _refuse(turn, [Step(lessons.NOT_THAT_ONE)], [])
    if len(turn.moves) >= LONGEST_TURN and move not in turn.good_moves:
        return Ruling(
            TapResult.NOTHING, turn, [Step(hints.end_of_turn(turn.view, nothing_fits=False))]
        )
    moved = turn.with_move(move)
    steps = [Step(flights=(flight_of(turn.view, move),)), move_feedback.praised(turn, move)]
    return _tried(TapResult.MOVED, turn, moved, steps, attempts.from_a_move(turn, move))


def _cards_for(turn: Turn, pile: Pile) -> frozenset[Card]:
    return turn.fitting_cards & {turn.lead_card(m) for m in turn.good_moves if m.to is pile}


def _may_mean_the_pile(turn: Turn, move: Move) -> bool:
    """With a card still picked, she taps a pile that can move. A game forgives that once."""
    picks = {good.pick for good in turn.good_moves}
    is_likely = move.pick not in picks and not turn.decision.meant_a_pile
    return move.to in picks and (is_likely or turn.goal is not None)


def _refuse(turn: Turn, steps: list[Step], shown: list[Attempt]) -> Ruling:
    return _tried(TapResult.REFUSED, turn, _after_a_wrong_try(turn), steps, shown)


def _after_a_wrong_try(turn: Turn) -> Turn:
    """After a second wrong try, she is not left to guess."""
    turn = turn.with_decision(wrong_tries=turn.decision.wrong_tries + 1)
    return _light_up(turn) if turn.decision.wrong_tries >= WRONG_TRIES_BEFORE_GLOW else turn


def _during_a_close_up(turn: Turn, move: Move) -> Turn:
    turn = turn.with_decision(wrong_tries=turn.decision.wrong_tries + 1, explained=move)
    return turn.with_glow_after(CLOSE_UP_SECONDS) if turn.decision.glow_after else turn


def _draw(turn: Turn) -> Ruling:
    if not turn.good_moves and not turn.may_draw:
        return Ruling(TapResult.NOTHING, turn)
    if not turn.good_moves or (turn.decision.looked_again and not turn.goal):
        return _tried(TapResult.ENDED_TURN, turn, turn, [], [])
    nudged = _after_a_wrong_try(turn).with_decision(looked_again=True)
    return _tried(
        TapResult.NUDGED, turn, nudged, [Step(table.LOOK_AGAIN)], attempts.from_a_miss(turn)
    )


def _hint(turn: Turn, *, with_close_up: bool) -> Ruling:
    move = turn.best_move
    if move is None and not turn.may_draw:
        return Ruling(TapResult.NOTHING, turn)
    in_order = hints.in_a_turn(turn, with_close_up=with_close_up)
    height = min(turn.decision.hints + 1, len(in_order))
    hinted = turn.with_decision(hints=height)
    if move:
        card = frozenset({turn.lead_card(move)})
        hinted = hinted.with_clues(
            glowed=card if height == len(in_order) else frozenset(), hinted=card
        )
        if in_order[height - 1][-1].ask:
            hinted = hinted.with_decision(ask=asking.about(turn.view, move.to))
    return Ruling(TapResult.HINTED, hinted, in_order[height - 1])


def _answer(turn: Turn, ask: Ask, rank: Rank) -> Ruling:
    """A card of that number may have glowed, and a refusal may have named it."""
    decision = turn.decision
    has_glowed = any(card.rank is ask.answer for card in turn.fitting_cards & turn.clues.glowed)
    is_unaided = not (has_glowed or decision.wrong_tries or decision.meant_a_pile)
    shown = attempts.from_an_answer(turn, ask, rank, is_unaided=is_unaided)
    if rank is ask.answer:
        answered = turn.with_decision(ask=None, has_answered=True)
        return Ruling(TapResult.ANSWERED, answered, asking.on_a_right_answer(turn, ask), shown)
    ask = ask.after_trying(rank)
    steps = asking.as_it_stands(turn.view, ask)
    return Ruling(TapResult.MISCOUNTED, turn.with_decision(ask=ask), steps, shown)


def _undo(turn: Turn) -> Ruling:
    if not turn.moves:
        return Ruling(TapResult.NOTHING, turn, [Step(table.NOTHING_TO_UNDO)])
    before = turn.without_its_last_move()
    out = flight_of(before.view, turn.moves[-1])
    back = Step(flights=(Flight(out.target, out.source, out.cards),))
    return Ruling(TapResult.UNDONE, before, [back, Step(table.UNDONE)])
