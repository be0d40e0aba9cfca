"""Cards, and the names they go by in notation and in speech."""

from collections.abc import Iterable
from enum import IntEnum, StrEnum
from functools import cached_property
from typing import NamedTuple


class Color(StrEnum):
    RED = "red"
    BLACK = "black"

    @property
    def other(self) -> "Color":
        return Color.BLACK if self is Color.RED else Color.RED


class Suit(StrEnum):
    SPADES = "S"
    HEARTS = "H"
    DIAMONDS = "D"
    CLUBS = "C"

    @cached_property
    def color(self) -> Color:
        return Color.RED if self in "HD" else Color.BLACK

    @property
    def word(self) -> str:
        return self.name.lower()


class Rank(IntEnum):
    ACE = 1
    TWO = 2
    THREE = 3
    FOUR = 4
    FIVE = 5
    SIX = 6
    SEVEN = 7
    EIGHT = 8
    NINE = 9
    TEN = 10
    JACK = 11
    QUEEN = 12
    KING = 13

    @cached_property
    def label(self) -> str:
        """What is printed on the card."""
        return str(self.value) if 2 <= self <= 10 else self.name[0]

    @property
    def word(self) -> str:
        return self.name.lower()


class Card(NamedTuple):
    rank: Rank
    suit: Suit

    @property
    def color(self) -> Color:
        return self.suit.color

    @property
    def is_king(self) -> bool:
        return self.rank is Rank.KING

    def __str__(self) -> str:
        return self.rank.label + self.suit

    def __repr__(self) -> str:
        return str(self)


Cards = tuple[Card, ...]

CARDS: dict[str, Card] = {
    str(card): card for card in (Card(rank, suit) for suit in Suit for rank in Rank)
}
"""All 52, by code: `CARDS["6H"]`."""


def high_to_low(cards: Iterable[Card]) -> Cards:
    """The order of a hand, with the reds of a rank together."""
    return tuple(sorted(cards, key=lambda card: (-card.rank, card.color, card.suit)))
