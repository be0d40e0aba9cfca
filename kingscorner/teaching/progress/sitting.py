"""A sitting: three games or rounds, which she sees as stepping stones, and then a goodbye.

It is read from when she played, so nothing is stored, and nothing is lost if she stops early.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from kingscorner.records import Kind, Play

STONES = 3
BREAK_SECONDS = 30 * 60  # with no move, after which the next sitting begins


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


def sitting_at(now: int, latest: Sequence[Play]) -> Sitting:
    begun = [play for play in latest if play.is_begun]
    this, *earlier = _runs(now, begun)
    last_time = next(filter(None, map(_stones, earlier)), [])
    return Sitting(_stones(this), bool(begun and not this), last_time)


def _runs(now: int, latest: Iterable[Play]) -> Iterator[list[Play]]:
    """The plays between one break and the next. The first run reaches to now, and may be empty."""
    run: list[Play] = []
    for play in latest:
        if (run[-1].played_at if run else now) - play.played_at >= BREAK_SECONDS:
            yield run
            run = []
        run.append(play)
    yield run


def _stones(run: list[Play]) -> list[Play]:
    """A second try at a tricky turn is one move, and belongs to its game."""
    return [play for play in reversed(run) if play.is_finished and play.kind is not Kind.RETRY]
