"""The eight piles around the deck, named by the compass."""

from collections.abc import Mapping
from enum import StrEnum
from functools import cached_property

from kingscorner.game.cards import Cards


class Pile(StrEnum):
    N = "n"
    E = "e"
    S = "s"
    W = "w"
    NE = "ne"
    SE = "se"
    SW = "sw"
    NW = "nw"

    @cached_property
    def is_corner(self) -> bool:
        return len(self) == 2


SIDES = (Pile.N, Pile.E, Pile.S, Pile.W)
CORNERS = (Pile.NE, Pile.SE, Pile.SW, Pile.NW)
PILES = SIDES + CORNERS

Piles = Mapping[Pile, Cards]
"""Every pile, each from its first card to its last."""

NO_PILES: Piles = dict.fromkeys(PILES, ())
