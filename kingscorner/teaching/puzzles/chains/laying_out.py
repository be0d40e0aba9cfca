"""From a plan to a table. It is built from its solution, and then the engine proves it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from kingscorner.game import planning
from kingscorner.game.cards import Card, Cards, Color
from kingscorner.game.piles import CORNERS, NO_PILES, SIDES
from kingscorner.game.position import Position
from kingscorner.game.rules import Rules
from kingscorner.teaching.puzzles.chains.grades import Grade, Plan, plan_for

_PILE_SIZES = (1, 1, 1, 2, 2, 3)
_SUITS_OF_A_COLOR = 2


class _Kind(NamedTuple):
    """All that matters about a card."""

    rung: int  # from the king down
    is_red: bool

    def down(self, steps: int) -> "_Kind":
        return _Kind(self.rung + steps, self.is_red ^ (steps % 2 == 1))


class _Piece(NamedTuple):
    """A letter of the plan: one card of her hand, or one pile."""

    letter: str
    first: _Kind
    size: int

    @property
    def kinds(self) -> list[_Kind]:
        return [self.first.down(steps) for steps in range(self.size)]

    @property
    def wants(self) -> _Kind:
        return self.first.down(self.size)


def lay_out(grade: Grade, rules: Rules, rng: Random) -> Position:
    """A table on which she can go out, in just as many moves as the grade says."""
    while True:
        if pieces := _pieces_for(plan_for(grade, rng), rules, rng):
            position = _with_cards(pieces, rules, rng)
            if len(planning.way_out(position.view) or ()) == grade.moves:
                return position


def _pieces_for(plan: Plan, rules: Rules, rng: Random) -> list[_Piece] | None:
    """None if the ladder has no room to keep its runs apart."""
    placed: list[_Piece] = []
    for run in plan:
        sizes = [1 if letter.islower() else rng.choice(_PILE_SIZES) for letter in run]
        for first in _starts(run, sizes, placed, rules, rng):
            pieces = list(_running_down(first, run, sizes))
            # The twins' runs are meant to fit each other.
            is_apart = "t" in run or _are_apart(pieces, placed, rules)
            if is_apart and _deck_has([*placed, *pieces], rules):
                placed += pieces
                break
        else:
            return None
    return placed


def _starts(
    run: str, sizes: Sequence[int], placed: Sequence[_Piece], rules: Rules, rng: Random
) -> list[_Kind]:
    rungs = range(1) if run[0] in "kKC" else range(1, len(rules.ladder))
    starts = [_Kind(rung, is_red) for rung in rungs for is_red in (True, False)]
    if "t" in run:
        twin = next(piece.first for piece in placed if piece.letter == "T")
        return [first for first in starts if first.down(sum(sizes[: run.index("t")])) == twin]
    return rng.sample(starts, len(starts))


def _running_down(first: _Kind, run: str, sizes: Sequence[int]) -> Iterator[_Piece]:
    for letter, size in zip(run, sizes, strict=True):
        yield _Piece(letter, first, size)
        first = first.down(size)


def _are_apart(some: Sequence[_Piece], others: Sequence[_Piece], rules: Rules) -> bool:
    """A fit that the plan did not mean could open a shorter way."""

    def fits(movers: Sequence[_Piece], hosts: Sequence[_Piece]) -> bool:
        wanted = {host.wants for host in hosts}
        return any(m.first in wanted for m in movers if m.letter.islower() or rules.has_pile_moves)

    return not (fits(some, others) or fits(others, some))


def _deck_has(pieces: Sequence[_Piece], rules: Rules) -> bool:
    needed = Counter(kind for piece in pieces for kind in piece.kinds)
    return max(needed.values()) <= _SUITS_OF_A_COLOR and max(needed).rung < len(rules.ladder)


def _with_cards(pieces: Sequence[_Piece], rules: Rules, rng: Random) -> Position:
    unused = rng.sample(rules.deck, len(rules.deck))

    def take(kind: _Kind) -> Card:
        rank, color = rules.ladder[kind.rung], Color.RED if kind.is_red else Color.BLACK
        card = next(card for card in unused if card.rank is rank and card.color is color)
        unused.remove(card)
        return card

    def taken(letters: str) -> list[Cards]:
        return [tuple(map(take, piece.kinds)) for piece in pieces if piece.letter in letters]

    piles = dict(NO_PILES)
    for places, letters in ((SIDES, "PKT"), (CORNERS, "C")):
        piles.update(zip(rng.sample(places, len(places)), taken(letters), strict=False))
    hand = tuple(card for (card,) in taken("ckt"))
    return Position(rules, piles, (hand, tuple(unused[:2])), tuple(unused[2:4]))
