"""A sitting: three games or rounds, which she sees as stepping stones, and then a goodbye.

It is read from when she played, so nothing is stored, and nothing is lost if she stops early.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from kingscorner.records import Kind, Play

STONES = 3
BREAK_SECONDS = 30 * 60  # with no move, after which the next sitting begins

MovesBetween = Callable[[int, int], Iterable[int]]
"""The times of her moves, after one moment and before another."""


@dataclass(frozen=True)
class Sitting:
    finished: Sequence[Play] = ()  # the oldest first
    is_a_return: bool = False  # she has played before, and not yet in this sitting
    last_time: Sequence[Play] = ()  # what she finished when she last finished anything

    @property
    def stones(self) -> Sequence[Play]:
        """If she goes on, no new row appears that she would want to fill."""
        return self.finished[-STONES:]

    @property
    def is_over(self) -> bool:
        return len(self.finished) >= STONES

    @property
    def has_just_ended(self) -> bool:
        return len(self.finished) == STONES


def sitting_at(now: int, latest: Sequence[Play], moves_between: MovesBetween) -> Sitting:
    begun = [play for play in latest if play.is_begun]
    runs = _runs(now, begun, moves_between)
    this = next(runs)
    last_time = next(filter(None, map(_stones, runs)), [])
    # Her moves as a visitor are in no play of hers.
    is_a_return = bool(begun) and not (this or any(moves_between(now - BREAK_SECONDS, now + 1)))
    return Sitting(_stones(this), is_a_return, last_time)


def _runs(now: int, latest: Iterable[Play], moves_between: MovesBetween) -> Iterator[list[Play]]:
    """The plays between one break and the next. The first run reaches to now, and may be empty."""
    run: list[Play] = []
    for play in latest:
        if _has_a_break(play.played_at, run[-1].played_at if run else now, moves_between):
            yield run
            run = []
        run.append(play)
    yield run


def _has_a_break(start: int, end: int, moves_between: MovesBetween) -> bool:
    """Between the last taps of two plays. Only a long gap is worth reading move by move."""
    if end - start < BREAK_SECONDS:
        return False
    moments = sorted([start, *moves_between(start, end), end])
    return any(later - earlier >= BREAK_SECONDS for earlier, later in pairwise(moments))


def _stones(run: list[Play]) -> list[Play]:
    """A second try at a tricky turn is one move, and belongs to its game."""
    return [play for play in reversed(run) if play.is_finished and play.kind is not Kind.RETRY]
