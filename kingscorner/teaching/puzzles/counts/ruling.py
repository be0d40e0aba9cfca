"""The ruling on a tap in a count. The bulb first teaches, and then shows the answer."""

from kingscorner.teaching.puzzles.counts import words
from kingscorner.teaching.puzzles.counts.count import Count, Counting
from kingscorner.teaching.turn import Answer, Button, Tap, Turn, attempts
from kingscorner.teaching.turn.ruling import WRONG_TRIES_BEFORE_GLOW, Ruling, TapResult


def rule_on(count: Count, turn: Turn, tap: Tap) -> Ruling:
    decision = turn.decision
    assert decision.ask
    ask, was_lit = decision.ask, decision.is_lit or bool(decision.glow_after and tap.saw_glow)
    if tap.action is Button.HINT:
        hinted = turn.with_decision(hints=decision.hints + 1)
        if decision.hints:
            return Ruling(TapResult.HINTED, hinted.with_glow_after(0), [words.point_at(count, ask)])
        return Ruling(TapResult.HINTED, hinted, words.teach(count, ask))
    if not isinstance(tap.action, Answer) or tap.action.rank not in count.left(ask):
        return Ruling(TapResult.NOTHING, turn)
    rank, evidence = tap.action.rank, []
    if count.kind is Counting.GAP:  # the rocket's choices run out, and pips count up
        is_unaided = not (was_lit or decision.hints)
        evidence = attempts.from_an_answer(turn, ask, rank, is_unaided=is_unaided)
    if rank is ask.answer:
        following = next(iter(count.asks[len(count.answered(ask)) + 1 :]), None)
        return Ruling(TapResult.ANSWERED, turn.with_ask(following), words.yes(count, ask), evidence)
    steps = words.no(count, ask, rank)
    turn = turn.with_decision(ask=ask.after_trying(rank))
    if ask.wrong_tries + 1 >= WRONG_TRIES_BEFORE_GLOW:
        turn = turn.with_glow_after(0)
    return Ruling(TapResult.MISCOUNTED, turn, steps, evidence)
