"""A bound on the searching that one address can ask for, since anyone may write an address."""

from collections.abc import Hashable

from kingscorner.game import planning
from kingscorner.game.view import View


class Allowance:
    """In positions, remembered or not, so that an address shows the same on every server."""

    def __init__(self, positions: float) -> None:
        self._left = positions
        self._paid_for: set[Hashable] = set()

    def covers(self, view: View) -> bool:
        """Whether this view may be searched. Each is charged once."""
        key = (view.hand, *view.piles.values())
        if key not in self._paid_for and self._left > 0:
            self._left -= planning.effort(view)
            self._paid_for.add(key)
        return key in self._paid_for
