"""The order of children in a list that a grown-up reads."""

from collections.abc import Iterable

from kingscorner.records import Player
from kingscorner.services import names


def by_nickname(children: Iterable[Player]) -> list[Player]:
    return sorted(children, key=lambda child: names.alphabetical(child.nickname or ""))
