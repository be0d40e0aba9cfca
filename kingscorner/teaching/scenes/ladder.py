"""The ladder, as it is drawn."""

from typing import NamedTuple

from kingscorner.game.cards import Rank
from kingscorner.teaching.turn import Ask


class Ladder(NamedTuple):
    rungs: tuple[Rank, ...]
    asked: Rank | None = None  # it shows a question mark until she has answered
    blank: frozenset[Rank] = frozenset()  # or the answer would be the one number not there
    has_an_ace: bool = True  # in a count, the lowest rung is just one

    def asking(self, ask: Ask | None) -> "Ladder":
        if ask is None:
            return self
        below = frozenset(rank for rank in self.rungs if rank < ask.answer)
        return self._replace(asked=ask.answer, blank=self.blank | below)
