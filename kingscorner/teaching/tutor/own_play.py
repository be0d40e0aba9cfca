"""How much of the last game she played by herself, which decides her certificate."""

from dataclasses import dataclass, replace

from kingscorner.teaching.turn import Turn
from kingscorner.teaching.turn.ruling import Ruling, TapResult

READY_FROM, WITH_HELP_FROM = 0.8, 0.5  # of her decisions, managed alone
ENOUGH_DECISIONS = 5

_HELP = (TapResult.REFUSED, TapResult.NUDGED, TapResult.HINTED)


@dataclass(frozen=True)
class OwnPlay:
    """Her decisions. A card taken or a space filled could be a guess, and so is neither."""

    alone: int = 0
    helped: int = 0  # by a hint, or after a wrong try

    @property
    def is_enough(self) -> bool:
        """A bad deal offers few moves, and then she must find nearly all of them."""
        decisions = self.alone + self.helped
        needed = WITH_HELP_FROM if decisions >= ENOUGH_DECISIONS else READY_FROM
        return self.alone > 0 and self.alone >= needed * decisions

    def after(self, before: Turn, ruling: Ruling) -> "OwnPlay":
        if ruling.result in _HELP and not (before.decision.hints or before.decision.wrong_tries):
            return replace(self, helped=self.helped + 1)
        if ruling.result is TapResult.MOVED and ruling.was_alone:
            to = ruling.turn.moves[-1].to
            return replace(self, alone=self.alone + bool(to.is_corner or before.view.piles[to]))
        return self
