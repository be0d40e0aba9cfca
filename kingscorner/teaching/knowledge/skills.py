"""A verdict on each skill, from her chances to do it by herself."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from kingscorner.records import Answering, Attempt, Skill
from kingscorner.teaching.knowledge.tally import HALF_LIVES_KEPT, Tally, tally
from kingscorner.teaching.leaning import leans_on_help

RECENT_ATTEMPTS = 1200  # of all kinds: some thirty full-size games. Older ones are not read.
HALF_LIFE = 30
TRIES_READ = HALF_LIFE * HALF_LIVES_KEPT  # of each skill
ENOUGH_TRIES = 20
SECURE_FROM = 0.85
GROWING_FROM = 0.6
BEYOND_LUCK = 0.8  # what the share of a child who leans must surely be above


class Verdict(StrEnum):
    TOO_EARLY = "too_early"
    HARD = "hard"
    GROWING = "growing"
    SECURE = "secure"


@dataclass(frozen=True)
class Standing:
    verdict: Verdict
    tries: int  # unaided
    rate: float  # the share of her chances that she got right alone; recent ones weigh more


def standings(newest_first: Sequence[Attempt]) -> dict[Skill, Standing]:
    chances = [attempt for attempt in newest_first if attempt.had_a_chance]
    leans = leans_on_help(chances)
    found = {skill: _standing([a for a in chances if a.skill is skill], leans) for skill in Skill}
    # A refused move is held against counting, not planning, so guessing leaves only lucky plans.
    counting, planning = found[Skill.COUNTING], found[Skill.PLANNING]
    if counting.rate < GROWING_FROM and planning.verdict in (Verdict.GROWING, Verdict.SECURE):
        found[Skill.PLANNING] = replace(planning, verdict=Verdict.TOO_EARLY)
    return found


def answers(newest_first: Sequence[Attempt]) -> tuple[int, int]:
    """Her latest unaided answers that were right, and all. One in three would be luck."""
    latest = unaided(newest_first, Answering.NEXT_NUMBER)[:TRIES_READ]
    return sum(attempt.outcome.is_right for attempt in latest), len(latest)


def unaided(attempts: Sequence[Attempt], skill: Skill | Answering) -> list[Attempt]:
    return [attempt for attempt in attempts if attempt.is_unaided and attempt.skill is skill]


def is_secure(right_alone: Tally, leans: bool) -> bool:
    is_beyond_luck = right_alone.surely_above >= BEYOND_LUCK
    return right_alone.share >= SECURE_FROM and (is_beyond_luck or not leans)


def _standing(chances: list[Attempt], leans: bool) -> Standing:
    right = tally((attempt.was_right_alone for attempt in chances), HALF_LIFE)
    tries = min(sum(attempt.is_unaided for attempt in chances), TRIES_READ)
    if tries < ENOUGH_TRIES:
        verdict = Verdict.TOO_EARLY
    elif is_secure(right, leans):
        verdict = Verdict.SECURE
    else:
        verdict = Verdict.GROWING if right.share >= GROWING_FROM else Verdict.HARD
    return Standing(verdict, tries, right.share)
