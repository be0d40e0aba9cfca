"""How far her right tries lean toward her later plays, in standard deviations of luck."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import product
from math import sqrt
from typing import NamedTuple

from kingscorner.teaching.report.tries import Setting, Try

# How much two tries resemble each other for sharing a play, and for sharing a day. They allow
# for a child who is right from 60% to 90% of the time by the play, and 50% to 95% by the day.
WITHIN_A_PLAY, WITHIN_A_DAY = 0.04, 0.085

IsFair = Callable[[Setting, Setting], bool]
"""Whether a try in the first setting may be compared with a later one in the second."""


class Played(NamedTuple):
    """One game or round."""

    day: int
    tries: Sequence[Try]
    is_a_game: bool = True


@dataclass(frozen=True)
class Score:
    right: int = 0
    tries: int = 0

    @property
    def percent(self) -> int:
        """Rounded down, so that 100 means every one."""
        return 100 * self.right // (self.tries or 1)


class Slope(NamedTuple):
    deviations: float
    earlier: Score  # the tries that serve mostly as the earlier one of a pair
    later: Score


def slope(plays: Sequence[Played], is_fair: IsFair) -> Slope:
    """Mantel's test for trend, taken over the pairs of tries that it is fair to compare."""
    weights = _weights(plays, is_fair)
    by_play = [
        [(weights[each.setting][number], each.is_right) for each in play.tries]
        for number, play in enumerate(plays)
    ]
    tries = [each for some in by_play for each in some]
    earlier = [is_right for weight, is_right in tries if weight < 0]
    later = [is_right for weight, is_right in tries if weight > 0]

    of_plays, of_days = [sum(weight for weight, _ in some) for some in by_play], Counter[int]()
    for play, weight in zip(plays, of_plays, strict=True):
        of_days[play.day] += weight
    squares = sum(weight**2 for weight, _ in tries)
    share = sum(weight**2 for weight, is_right in tries if is_right) / (squares or 1)
    moods = WITHIN_A_PLAY * sum(weight**2 for weight in of_plays)
    moods += WITHIN_A_DAY * sum(weight**2 for weight in of_days.values())
    luck = sqrt(share * (1 - share) * (squares + moods))
    deviations = sum(weight for weight, is_right in tries if is_right) / luck if luck else 0
    return Slope(deviations, Score(sum(earlier), len(earlier)), Score(sum(later), len(later)))


def _weights(plays: Sequence[Played], is_fair: IsFair) -> dict[Setting, list[int]]:
    """By setting and play. A pair counts for its later try, and as much against its earlier one."""
    counts: dict[Setting, Counter[int]] = defaultdict(Counter)
    for number, play in enumerate(plays):
        for each in play.tries:
            counts[each.setting][number] += 1
    weights = {setting: [0] * len(plays) for setting in counts}
    for earlier, later in product(counts, repeat=2):
        if is_fair(earlier, later):
            against, toward = weights[earlier], weights[later]
            pairs = product(counts[earlier].items(), counts[later].items())
            for (then, some), (now, more) in pairs:
                if (apart := now - then) > 0:
                    against[then] -= more * apart
                    toward[now] += some * apart
    return weights
