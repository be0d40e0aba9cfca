"""A pattern is a puzzle with the cards left open, so that each replay has different ones.

    Pattern("a0", hand="b-1 a-1", base=(3, 10))

is a pile with some card from 3 to 10, and a hand of the next card down in both colors. A card is
`a` or `b` (one color and the other) and then a rank, or a distance from the base. Piles are
separated by spaces and go to random sides; the cards of one pile are joined by commas.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import TypeVar

from kingscorner.game.cards import Card, Cards, Color, Rank
from kingscorner.game.piles import CORNERS, NO_PILES, SIDES
from kingscorner.game.position import Position
from kingscorner.game.rules import Rules, Variant
from kingscorner.teaching.turn import Goal

_NAMED_RANKS = {rank.label: rank for rank in (Rank.ACE, Rank.JACK, Rank.QUEEN, Rank.KING)}

Thing = TypeVar("Thing")


@dataclass(frozen=True)
class Pattern:
    sides: str
    hand: str  # the cards to play; with none, the answer is to take a card
    decoys: str = ""  # more cards in the hand, which fit nowhere
    corners: str = ""
    base: tuple[int, int] = (0, 0)  # its lowest and highest value
    variant: Variant = Variant.EASY
    is_mixed: bool = False  # its highest card never lies first
    holds_back: bool = False  # a king among its decoys is to be kept, and a card taken
    color: Color | None = None  # of `a`, if it is not left open

    @property
    def above_its_base(self) -> int:
        """How far its highest number lies."""
        cards = f"{self.sides} {self.hand} {self.decoys} {self.corners}"
        return max(map(int, re.findall(r"\+(\d)", cards)), default=0)

    def fill_in(self, rng: Random) -> tuple[Position, Goal]:
        rules = Rules(self.variant)
        unused = rng.sample(rules.deck, len(rules.deck))
        base, color_a = rng.randint(*self.base), self.color or rng.choice(list(Color))

        def take(token: str) -> Card:
            color = color_a if token[0] == "a" else color_a.other
            rank = _NAMED_RANKS.get(token[1:]) or base + int(token[1:])
            card = next((c for c in unused if c.rank == rank and c.color is color), None)
            if card is None:
                raise ValueError(f"With a base of {base}, the deck has no card left for {token}.")
            unused.remove(card)
            return card

        def cards(tokens: str) -> Cards:
            return tuple(map(take, tokens.replace(",", " ").split()))

        piles = dict(NO_PILES)
        for places, text in ((SIDES, self.sides), (CORNERS, self.corners)):
            piles.update(zip(rng.sample(places, 4), map(cards, text.split()), strict=False))
        to_play = cards(self.hand)
        hand = to_play + cards(self.decoys)
        rules = _smallest(rules, {card.rank for some in (hand, *piles.values()) for card in some})
        unused = [card for card in unused if card.rank in rules.ladder]
        position = Position(rules, piles, (hand, tuple(unused[:4])), tuple(unused[4:14]))
        must_draw = not to_play or (self.holds_back and bool(self.decoys))
        return position, Goal(to_play, draw=must_draw, holds_back=self.holds_back)


def _smallest(rules: Rules, in_sight: set[Rank]) -> Rules:
    """So that the ladder, and Owl's counts, begin at five or ten where they can."""
    little = Rules(Variant.LITTLE)
    if not rules.has_pile_moves and in_sight <= set(little.ladder):
        return little
    return replace(rules, numbers=max(in_sight) <= Rank.TEN)


def mixed_up(in_order: Sequence[Thing], rng: Random) -> tuple[Thing, ...]:
    """Never with the first one first."""
    first, *others = in_order
    rng.shuffle(others)
    others.insert(rng.randint(1, len(others)), first)
    return tuple(others)
