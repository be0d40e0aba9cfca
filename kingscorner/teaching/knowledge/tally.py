"""How often something happened, with recent tries weighing more than old ones."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice
from math import sqrt

HALF_LIVES_KEPT = 4


@dataclass(frozen=True)
class Tally:
    tries: int = 0
    weight: float = 0
    share: float = 0  # of the weight

    @property
    def surely_above(self) -> float:
        """A share that luck is unlikely to explain: Wilson's lower bound, at two deviations."""
        if not self.tries:
            return 0
        n, share = self.weight, self.share
        return (n * share + 2 - 2 * sqrt(n * share * (1 - share) + 1)) / (n + 4)


def tally(newest_first: Iterable[bool], half_life: int) -> Tally:
    """A try counts half as much once `half_life` newer ones have been made."""
    kept = list(islice(newest_first, half_life * HALF_LIVES_KEPT))
    weights = [0.5 ** (age / half_life) for age in range(len(kept))]
    if not kept:
        return Tally()
    happened = sum(weight for weight, it_did in zip(weights, kept, strict=True) if it_did)
    return Tally(len(kept), sum(weights), happened / sum(weights))
