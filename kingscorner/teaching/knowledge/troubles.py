"""What trips her up: a kind of mistake, or a step of the ladder. A few slips name nothing."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from kingscorner.game.cards import Rank
from kingscorner.records import Answering, Attempt, Outcome, Skill
from kingscorner.teaching.knowledge.skills import (
    ENOUGH_TRIES,
    GROWING_FROM,
    HALF_LIFE,
    TRIES_READ,
    Verdict,
    is_secure,
    unaided,
)
from kingscorner.teaching.knowledge.tally import HALF_LIVES_KEPT, Tally, tally
from kingscorner.teaching.leaning import leans_on_help

STEPS: tuple[Rank, ...] = tuple(rank for rank in reversed(Rank) if rank is not Rank.ACE)
STEP_HALF_LIFE = 16
ENOUGH_AT_A_STEP = 5
STEP_MARGIN = 0.1  # by which a step must surely be worse than her others
ENOUGH_TO_NAME_A_STEP = 8
_BY_COUNTING_SHAPES = (Answering.AMOUNT, Answering.ONE_FEWER)  # so she need not know the step


class Mistake(StrEnum):
    COUNTS_UP = "counts_up"
    WRONG_NUMBER = "wrong_number"
    SAME_COLOR = "same_color"
    OVERLOOKS = "overlooks"
    STOPS_EARLY = "stops_early"


# How each is recorded, and the share of that skill's tries beyond which it is a habit.
_SIGNS = {
    Mistake.COUNTS_UP: (Skill.COUNTING, Outcome.COUNTED_UP, 0.05),
    Mistake.WRONG_NUMBER: (Skill.COUNTING, Outcome.WRONG_NUMBER, 0.15),
    Mistake.SAME_COLOR: (Skill.COLORS, Outcome.SAME_COLOR, 0.08),
    Mistake.OVERLOOKS: (Skill.COUNTING, Outcome.MISSED, 0.12),
    Mistake.STOPS_EARLY: (Skill.PLANNING, Outcome.MISSED, 0.12),
}
_MISTAKE_OF: dict[tuple[Skill | Answering, Outcome], Mistake] = {
    (skill, outcome): mistake for mistake, (skill, outcome, _) in _SIGNS.items()
}


@dataclass(frozen=True)
class RungStanding:
    """How she does at counting down from this rung of the ladder."""

    rank: Rank
    verdict: Verdict  # HARD only where it stands out from her other steps, or is mostly missed
    tries: int  # unaided
    right: int
    stands_out: bool = False
    counted_up: int = 0  # besides those tries, in the same stretch; no step is blamed for them
    waited: int = 0  # for the glow or a hint, where she could have tried

    @property
    def share(self) -> float:
        """Of her chances, those that she got right alone."""
        return self.right / (self.tries + self.waited or 1)

    @property
    def all_tries(self) -> int:
        return self.tries + self.counted_up


Trouble = Mistake | Rank


def troubles(newest_first: Sequence[Attempt]) -> list[Trouble]:
    """All that the report names, in the order to work on it. A rank is the step down from it."""
    found = _habits(newest_first)
    steps = [rung.rank for rung in steps_that_stand_out(newest_first)]
    # A weak step also shows as wrong numbers or overlooked cards, so it is named before those.
    basic = [habit for habit in found if habit in (Mistake.COUNTS_UP, Mistake.SAME_COLOR)]
    return [*basic, *steps, *(habit for habit in found if habit not in basic)]


def steps_that_stand_out(newest_first: Sequence[Attempt]) -> list[RungStanding]:
    """The worst first."""
    rungs = [rung for rung in rung_standings(newest_first) if rung.stands_out]
    return sorted(rungs, key=lambda rung: rung.share)


def _habits(newest_first: Sequence[Attempt]) -> list[Mistake]:
    """The mistakes that she makes too often for bad luck, the most frequent first."""
    shares = {mistake: _share_of_a_habit(newest_first, mistake) for mistake in _SIGNS}
    return sorted(filter(shares.get, shares), key=shares.__getitem__, reverse=True)


def _share_of_a_habit(newest_first: Sequence[Attempt], mistake: Mistake) -> float:
    """Of her tries at that skill; 0 if it is no habit."""
    skill, outcome, limit = _SIGNS[mistake]
    made = tally((a.outcome is outcome for a in unaided(newest_first, skill)), HALF_LIFE)
    return made.share if made.tries >= ENOUGH_TRIES and made.surely_above > limit else 0


def mistakes(newest_first: Sequence[Attempt]) -> Counter[Mistake]:
    """Each kind among her latest unaided tries, habit or not."""
    latest = (a for skill in Skill for a in unaided(newest_first, skill)[:TRIES_READ])
    return Counter(kind for a in latest if (kind := _MISTAKE_OF.get((a.skill, a.outcome))))


def chances_for(newest_first: Sequence[Attempt], mistake: Mistake) -> int:
    """The tries among which `mistakes` counts it."""
    skill, _, _ = _SIGNS[mistake]
    return min(len(unaided(newest_first, skill)), TRIES_READ)


def rung_standings(newest_first: Sequence[Attempt]) -> list[RungStanding]:
    """From the king down. Counting up is about direction, so no step is blamed for it."""
    chances: dict[Rank, list[Attempt]] = {rank: [] for rank in STEPS}
    upward = Counter[Rank]()
    counts_up = _share_of_a_habit(newest_first, Mistake.COUNTS_UP) > 0
    for attempt in newest_first:
        step = None if attempt.skill in _BY_COUNTING_SHAPES else attempt.step
        if step and attempt.had_a_chance and len(chances[step]) < STEP_HALF_LIFE * HALF_LIVES_KEPT:
            if _bears_on_its_step(attempt, counts_up):
                chances[step].append(attempt)
            else:
                upward[step] += 1
    missed = {
        rank: tally((not attempt.was_right_alone for attempt in here), STEP_HALF_LIFE)
        for rank, here in chances.items()
    }
    # In her first few chances, a child who leans may not yet have needed to.
    may_lean = sum(map(len, chances.values())) < ENOUGH_TRIES or leans_on_help(newest_first)
    return [_rung(rank, chances[rank], missed, upward[rank], may_lean) for rank in STEPS]


def _bears_on_its_step(attempt: Attempt, counts_up: bool) -> bool:
    """One up is among an ask's three choices, so it may be a guess, unless it is her habit."""
    may_be_a_guess = isinstance(attempt.skill, Answering) and not counts_up
    return may_be_a_guess or attempt.outcome is not Outcome.COUNTED_UP


def _rung(
    rank: Rank, chances: list[Attempt], missed: dict[Rank, Tally], upward: int, may_lean: bool
) -> RungStanding:
    here, others = missed[rank], [missed[other] for other in STEPS if other is not rank]
    tries = sum(attempt.is_unaided for attempt in chances)
    right = sum(attempt.was_right_alone for attempt in chances)
    elsewhere = sum(t.share * t.weight for t in others) / (sum(t.weight for t in others) or 1)
    stands_out = (
        sum(t.tries for t in missed.values()) >= ENOUGH_TRIES
        and min(here.tries, sum(t.tries for t in others)) >= ENOUGH_TO_NAME_A_STEP
        and here.surely_above > elsewhere + STEP_MARGIN
    )
    if tries < ENOUGH_AT_A_STEP and not stands_out:
        verdict = Verdict.TOO_EARLY
    elif stands_out or here.surely_above > 1 - GROWING_FROM:
        verdict = Verdict.HARD
    else:
        is_sure = is_secure(replace(here, share=1 - here.share), may_lean)
        verdict = Verdict.SECURE if is_sure else Verdict.GROWING
    return RungStanding(rank, verdict, tries, right, stands_out, upward, len(chances) - tries)
