"""Highlights that fade as she grows, and come back when she struggles."""

from collections.abc import Iterable
from dataclasses import replace

from kingscorner.records import Fading, Help, Outcome
from kingscorner.teaching.turn import Turn
from kingscorner.teaching.turn.ruling import Ruling, TapResult

GLOW_AFTER = {Help.AT_ONCE: 0, Help.AFTER_THINKING: 7, Help.ON_REQUEST: None}
HOLD_BACK_ONE_IN = 3

# (right alone, out of her latest chances)
_READY = {Help.AT_ONCE: (5, 6), Help.AFTER_THINKING: (8, 9)}
_STRUGGLING = (2, 5)
_REMEMBERED = 12
STEADY_SHARE = 0.75  # of those remembered, so that one lucky run takes no help away


def is_a_chance(turn: Turn) -> bool:
    """Whether this decision could show what she knows, if its glow waited."""
    is_fresh = not turn.fitting_cards & (turn.clues.glowed | turn.clues.hinted)
    return is_fresh and any(turn.view.piles[move.to] for move in turn.good_moves)


def after_a_tap(fading: Fading, turn: Turn, ruling: Ruling) -> Fading:
    """Needing help always counts. Doing without it counts only where nothing was given away."""
    decision = turn.decision
    was_held_back = not decision.is_lit or decision.glowed_late
    if not (ruling.is_first_try and was_held_back and turn.good_moves):
        return fading
    if ruling.result is not TapResult.MOVED or decision.hints or ruling.had_glowed:
        return after_a_chance(fading, alone=False)
    # A king into a corner, say, is right but shows too little to count.
    if ruling.was_alone and is_a_chance(turn):
        return after_a_chance(fading, alone=True)
    return fading


def after_a_chance(fading: Fading, *, alone: bool) -> Fading:
    if fading.is_fixed:
        return fading
    chances = (*fading.chances, alone)[-_REMEMBERED:]
    levels = list(Help)
    level = levels.index(fading.level)
    if fading.level in _READY and sum(chances) >= STEADY_SHARE * len(chances):
        needed, latest = _READY[fading.level]
        if len(chances) >= latest and sum(chances[-latest:]) >= needed:
            return Fading(levels[level + 1])
    at_most, latest = _STRUGGLING
    if level > 0 and chances[-latest:].count(False) >= latest - at_most:
        return Fading(levels[level - 1])
    return replace(fading, chances=chances)


def from_her_record(first_tries: Iterable[Outcome]) -> Fading:
    """The level that these first tries in games lead to, the oldest first.

    The record does not say whether a glow came late, so at the most help a glow counts for nothing.
    """
    fading = Fading()
    for outcome in first_tries:
        if outcome is not Outcome.SHOWN or fading.level is not Help.AT_ONCE:
            fading = after_a_chance(fading, alone=outcome is Outcome.ALONE)
    return fading


def is_more_help(level: Help, than: Help) -> bool:
    levels = list(Help)
    return levels.index(level) < levels.index(than)
