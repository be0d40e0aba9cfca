"""A child who leans on help may answer only when she is sure, and so never be seen to slip."""

from collections.abc import Iterable, Iterator, Sequence

from kingscorner.records import Attempt

A_WAIT_LINGERS, LONGEST_LINGER = 20, 80  # in chances taken without waiting


def leaning(oldest_first: Iterable[Attempt]) -> Iterator[bool]:
    """After each attempt, whether she has lately waited or asked where she could have tried."""
    lingering = 0
    for attempt in oldest_first:
        if attempt.is_unaided:
            lingering = max(0, lingering - 1)
        elif attempt.had_a_chance:
            lingering = min(LONGEST_LINGER, lingering + A_WAIT_LINGERS)
        yield lingering > 0


def leans_on_help(newest_first: Sequence[Attempt]) -> bool:
    return [False, *leaning(reversed(newest_first))][-1]
