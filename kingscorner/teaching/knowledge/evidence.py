"""Which small skills an attempt bears on."""

from collections.abc import Collection, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from kingscorner.game.cards import Rank
from kingscorner.records import Answering, Attempt, Feat, Outcome, Skill
from kingscorner.records import SmallSkill as S
from kingscorner.teaching.leaning import leaning

# No attempt bears on these, so her stars in their lessons speak for them.
KNOWN_BY_STARS = (S.GOING_OUT, S.REAL_CARDS, S.DEALING, S.CHECKING)
# Not every wait counts against these, so their runs prove nothing of a child who waits.
BLIND_TO_WAITING = (S.COLOR, S.LOOKING, S.BOTH_AT_ONCE)

_OF_A_FEAT = {Feat.KING: S.KINGS, Feat.PILE: S.PILES}


class Evidence(NamedTuple):
    skill: S
    is_right: bool  # and by herself
    age: int  # the place of its attempt, from the newest
    is_leaning: bool  # on help, at the time


def evidence_in(newest_first: Sequence[Attempt], but_for: Collection[Rank]) -> Iterator[Evidence]:
    """The oldest first. Where she could have gone without help, taking it counts as a miss.

    `but_for` are steps that trip her up by themselves, and so say nothing of the rest.
    """
    has_counted = False
    ages = reversed(range(len(newest_first)))
    for age, is_leaning in zip(ages, leaning(reversed(newest_first)), strict=True):
        attempt = newest_first[age]
        is_right = attempt.was_right_alone
        if attempt.had_a_chance and attempt.step not in but_for:
            for skill in _skills_of(attempt):
                yield Evidence(skill, is_right, age, is_leaning)
            if attempt.skill is Skill.COLORS and is_right and has_counted:
                yield Evidence(S.BOTH_AT_ONCE, is_right, age, is_leaning)
        # A move's attempt at the color follows its attempt at the number.
        has_counted = attempt.skill is Skill.COUNTING and is_right


@cache
def _skills_of(attempt: Attempt) -> tuple[S, ...]:
    step, outcome = attempt.step or Rank.ACE, attempt.outcome
    match attempt.skill:
        case Answering.AMOUNT:
            return (S.NUMBERS_TO_5 if step <= Rank.FIVE else S.NUMBERS_TO_10,)
        case Answering.ONE_FEWER:
            return (S.ONE_FEWER,)
        case Answering.COUNT_DOWN | Answering.NEXT_NUMBER:  # both come after a run-up
            return (counting_down_from(step),)
        case Skill.COLORS if outcome is Outcome.SAME_COLOR:
            return (S.COLOR, S.BOTH_AT_ONCE)
        case Skill.COLORS:  # waiting may be for the number's sake
            return (S.COLOR,) if outcome is Outcome.ALONE else ()
        case Skill.COUNTING:
            skills = [S.NEXT_NUMBER if step <= Rank.FIVE else counting_down_from(step)]
            skills += [S.LOOKING] * (outcome in (Outcome.ALONE, Outcome.MISSED))
            skills += [S.BOTH_AT_ONCE] * (outcome is not Outcome.ALONE and step <= Rank.FIVE)
            return tuple(skills)
    return (_OF_A_FEAT[attempt.feat] if attempt.feat else S.SEVERAL_CARDS,)


def counting_down_from(step: Rank) -> S:
    if step > Rank.TEN:
        return S.PICTURE_CARDS
    if step > Rank.FIVE:
        return S.DOWN_FROM_10
    return S.DOWN_FROM_5 if step > Rank.THREE else S.DOWN_FROM_3
