"""The ruling on a tap in a count. The bulb first teaches, and then shows the answer."""

from kingscorner.game.cards import Rank
from kingscorner.records import Answering
from kingscorner.teaching.puzzles.counts import words
from kingscorner.teaching.puzzles.counts.count import Count, Counting
from kingscorner.teaching.turn import Answer, Ask, Button, Tap, Turn, attempts
from kingscorner.teaching.turn.ruling import WRONG_TRIES_BEFORE_GLOW, Ruling, TapResult

_SIGNS = {
    Counting.PIPS: Answering.AMOUNT,
    Counting.TAKE_ONE: Answering.ONE_FEWER,
    Counting.FEWER: Answering.ONE_FEWER,
    Counting.STAIRS: Answering.COUNT_DOWN,
    Counting.ROCKET: Answering.COUNT_DOWN,
    Counting.GAP: Answering.NEXT_NUMBER,
}


def rule_on(count: Count, turn: Turn, tap: Tap) -> Ruling:
    decision = turn.decision
    assert decision.ask
    ask = decision.ask
    if tap.action is Button.HINT:
        hinted = turn.with_decision(hints=decision.hints + 1)
        if decision.hints:
            return Ruling(TapResult.HINTED, hinted.with_glow_after(0), [words.point_at(count, ask)])
        return Ruling(TapResult.HINTED, hinted, words.teach(count, ask))
    if not isinstance(tap.action, Answer) or tap.action.rank not in count.left(ask):
        return Ruling(TapResult.NOTHING, turn)
    rank, evidence = tap.action.rank, []
    if sign := _sign(count, ask):
        had_glowed = bool(decision.glow_after and tap.saw_glow)
        has_waited = bool(decision.hints) or (had_glowed and not tap.is_assumed)
        step = ask.answer if sign is Answering.AMOUNT else Rank(ask.answer + 1)
        is_unaided = not (has_waited or had_glowed or decision.is_lit)
        evidence = attempts.from_a_count(
            sign, step, ask, rank, is_unaided=is_unaided, has_waited=has_waited
        )
    if rank is ask.answer:
        following = next(iter(count.asks[len(count.answered(ask)) + 1 :]), None)
        return Ruling(TapResult.ANSWERED, turn.with_ask(following), words.yes(count, ask), evidence)
    steps = words.no(count, ask, rank)
    turn = turn.with_decision(ask=ask.after_trying(rank))
    if ask.wrong_tries + 1 >= WRONG_TRIES_BEFORE_GLOW:
        turn = turn.with_glow_after(0)
    return Ruling(TapResult.MISCOUNTED, turn, steps, evidence)


def _sign(count: Count, ask: Ask) -> Answering | None:
    """What her answer shows: nothing if it lay next in line, was told, or had few rivals left."""
    is_given = count.is_a_chant or ask.answer is count.top or len(count.left(ask)) < 3
    return None if count.kind is Counting.ROCKET and is_given else _SIGNS[count.kind]
