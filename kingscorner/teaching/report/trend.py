"""Whether she is getting better. A parent may look after every play, so a claim takes a lot.

The bars were set on simulated children; scripts/benchmarks/trend.py tries them on others.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from math import sqrt

from kingscorner.records import Outcome
from kingscorner.teaching.knowledge.skills import HALF_LIFE, is_secure
from kingscorner.teaching.knowledge.tally import tally
from kingscorner.teaching.report.slope import IsFair, Played, Score, Slope, slope
from kingscorner.teaching.report.tries import Form, Try, is_alike, is_no_easier

PLAYS_READ, GAMES_READ = 40, 20  # whichever comes first
ENOUGH_PLAYS = 5
ENOUGH_TO_COMPARE = 15  # tries, on each side
# In standard deviations. Each look is another chance for luck, so the bar rises with her plays.
LOWEST_BAR, HIGHEST_BAR, RISES_AFTER = 2.6, 3.1, 22
SMALLEST_CHANGE = 5  # in points, or the figures would not bear the claim out
MUCH_THE_SAME = 10  # points
BEYOND_GUESSING = 70  # percent; a harder question may have fewer wrong answers
NEAR_THE_TOP = 0.9
A_HABIT, AT_ONE_STEP = 0.4, 0.35  # of her slips
A_WEAK_STEP = 2.5  # times as many slips a try as elsewhere


class Direction(StrEnum):
    TOO_EARLY = "too_early"
    BETTER = "better"
    AT_THE_TOP = "at_the_top"  # with little room to improve
    WORSE = "worse"
    UNSURE = "unsure"  # the figures differ, but luck could explain it
    SAME = "same"


@dataclass(frozen=True)
class Trend:
    direction: Direction = Direction.TOO_EARLY
    earlier: Score = field(default_factory=Score)
    later: Score = field(default_factory=Score)


def trend(oldest_first: Sequence[Played]) -> Trend:
    plays = _latest(oldest_first)
    overall = slope(_without_waits(plays), is_no_easier)
    if sum(bool(play.tries) for play in plays) < ENOUGH_PLAYS or not _is_enough(overall):
        return Trend()
    if gain := _gain(plays):
        return Trend(Direction.BETTER, gain.earlier, gain.later)
    if _is_at_the_top(plays):
        return Trend(Direction.AT_THE_TOP, overall.earlier, overall.later)
    if loss := _gain(plays[::-1]):
        return Trend(Direction.WORSE, loss.later, loss.earlier)
    is_the_same = abs(overall.later.percent - overall.earlier.percent) < MUCH_THE_SAME
    return Trend(Direction.SAME if is_the_same else Direction.UNSURE, *overall[1:])


def _latest(oldest_first: Sequence[Played]) -> Sequence[Played]:
    plays = oldest_first[-PLAYS_READ:]
    games = [number for number, play in enumerate(plays) if play.is_a_game]
    return plays[games[-GAMES_READ] :] if len(games) > GAMES_READ else plays


def _gain(plays: Sequence[Played]) -> Slope | None:
    if not _has_one_trouble([each for play in plays for each in play.tries]):
        bar = min(HIGHEST_BAR, LOWEST_BAR * sqrt(max(1, len(plays) / RISES_AFTER)))
        onward = _past(bar, plays, is_no_easier)
        if onward and onward.later.percent >= BEYOND_GUESSING:
            return onward
    # A round comes again when it went badly, and stops when it goes well, which flatters her.
    return _past(HIGHEST_BAR, plays, is_alike)


def _past(bar: float, plays: Sequence[Played], is_fair: IsFair) -> Slope | None:
    """With her waits as misses, and without them: waiting more is no gain, and nor is hurrying."""

    def is_past(found: Slope) -> bool:
        change = found.later.percent - found.earlier.percent
        return found.deviations >= bar and change >= SMALLEST_CHANGE and _is_enough(found)

    found = slope(plays, is_fair)
    return found if is_past(found) and is_past(slope(_without_waits(plays), is_fair)) else None


def _has_one_trouble(tries: Sequence[Try]) -> bool:
    """For such a child, a harder question is easier whenever it does not touch her trouble."""
    made = [each for each in tries if each.outcome]
    slips = [each for each in made if not each.is_right]
    kinds = Counter(slip.outcome for slip in slips)
    if max(kinds[Outcome.COUNTED_UP], kinds[Outcome.SAME_COLOR]) >= A_HABIT * len(slips):
        return True
    met = Counter(each.step for each in made)
    return any(
        here >= AT_ONE_STEP * len(slips)
        and here * (len(made) - met[step]) > A_WEAK_STEP * (len(slips) - here) * met[step]
        for step, here in Counter(slip.step for slip in slips if slip.step).items()
    )


def _is_at_the_top(plays: Sequence[Played]) -> bool:
    """In her games. One who follows the glow may still answer Owl well, and has far to go."""
    moves = [each for play in plays for each in play.tries if each.setting.form >= Form.LITTLE]
    right = tally((move.is_right for move in reversed(moves)), HALF_LIFE)
    return right.share >= NEAR_THE_TOP and is_secure(right, leans=True)


def _is_enough(found: Slope) -> bool:
    return min(found.earlier.tries, found.later.tries) >= ENOUGH_TO_COMPARE


def _without_waits(plays: Sequence[Played]) -> list[Played]:
    return [play._replace(tries=[each for each in play.tries if each.outcome]) for play in plays]
