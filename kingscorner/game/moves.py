"""Moves: which are legal, which are useful, and what they do to the table."""

from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from kingscorner.game.cards import Card, Cards, Rank
from kingscorner.game.piles import CORNERS, PILES, SIDES, Pile
from kingscorner.game.rules import Rules
from kingscorner.game.view import View


class Move(NamedTuple):
    """A card from the hand, or a side pile, going onto a pile."""

    pick: Card | Pile
    to: Pile

    @property
    def is_from_hand(self) -> bool:
        return isinstance(self.pick, Card)

    @property
    def plays_a_king(self) -> bool:
        """From the hand."""
        return isinstance(self.pick, Card) and self.pick.is_king

    def __str__(self) -> str:
        return f"{self.pick}>{self.to}"

    def __repr__(self) -> str:
        return str(self)


class Refusal(Enum):
    WRONG_NUMBER = auto()
    COUNTED_UP = auto()
    SAME_COLOR = auto()
    WRONG_SUIT = auto()
    NOTHING_ON_AN_ACE = auto()
    KING_NEEDS_A_CORNER = auto()
    CORNER_NEEDS_A_KING = auto()
    NO_SPACES = auto()
    NO_PILE_MOVES = auto()
    CORNERS_STAY = auto()
    PILE_INTO_A_SPACE = auto()
    MIXED_SUITS = auto()
    NOTHING_TO_MOVE = auto()
    HAND_IS_OVER = auto()


def misfit(view: View, card: Card, to: Pile) -> Refusal | None:
    """Why this card may not lie on that pile, or None if it fits."""
    pile = view.piles[to]
    return _misfit(view.rules, card, pile[-1] if pile else None, to.is_corner)


def _misfit(rules: Rules, card: Card, last: Card | None, in_corner: bool) -> Refusal | None:
    if card.rank is Rank.KING:
        return None if in_corner and last is None else Refusal.KING_NEEDS_A_CORNER
    if last is None:
        if in_corner:
            return Refusal.CORNER_NEEDS_A_KING
        return None if rules.has_pile_moves else Refusal.NO_SPACES
    if last.rank is Rank.ACE:
        return Refusal.NOTHING_ON_AN_ACE
    if card.rank is not rules.below[last.rank]:
        counted_up = rules.below.get(card.rank) is last.rank
        return Refusal.COUNTED_UP if counted_up else Refusal.WRONG_NUMBER
    if rules.samesuit and in_corner:
        return None if card.suit is last.suit else Refusal.WRONG_SUIT
    return Refusal.SAME_COLOR if card.color is last.color else None


@lru_cache(maxsize=4096)
def cards_that_follow(rules: Rules, last: Card | None, in_corner: bool) -> frozenset[Card]:
    """The cards that may lie on `last`, or start a pile. Searches ask this all the time."""
    return frozenset(card for card in rules.deck if not _misfit(rules, card, last, in_corner))


@lru_cache(maxsize=256)
def _followers(rules: Rules, in_corner: bool) -> dict[Cards, frozenset[Card]]:
    """By the end of a pile: its last card, or none."""
    ends: dict[Cards, Card | None] = {(): None, **{(card,): card for card in rules.deck}}
    return {end: cards_that_follow(rules, last, in_corner) for end, last in ends.items()}


def wanted_cards(view: View) -> dict[Pile, frozenset[Card]]:
    """For each pile, the cards of the whole deck that fit it."""
    followers = _followers(view.rules, False), _followers(view.rules, True)
    return {to: followers[to.is_corner][pile[-1:]] for to, pile in view.piles.items()}


def moving_cards(view: View, move: Move) -> Cards:
    """The cards that a move carries. With `runs`, the target decides where a pile splits."""
    if isinstance(move.pick, Card):
        return (move.pick,) if move.pick in view.hand else ()
    source, target = view.piles[move.pick], view.piles[move.to]
    if view.rules.runs and target:
        wanted = view.rules.below.get(target[-1].rank)
        for start, card in enumerate(source):
            if card.rank is wanted:
                return source[start:]
    return source


def refusal(view: View, move: Move) -> Refusal | None:
    """Why this move is not allowed, or None if it is."""
    cards = moving_cards(view, move)
    if not cards or move.pick is move.to:
        return Refusal.NOTHING_TO_MOVE
    if isinstance(move.pick, Pile):
        if move.pick.is_corner:
            return Refusal.CORNERS_STAY
        if not view.rules.has_pile_moves:
            return Refusal.NO_PILE_MOVES
        if not move.to.is_corner and not view.piles[move.to]:
            return Refusal.PILE_INTO_A_SPACE
    reason = misfit(view, cards[0], move.to)
    if reason is None and view.rules.samesuit and move.to.is_corner and len(cards) > 1:
        return Refusal.MIXED_SUITS
    return reason


def legal_moves(view: View) -> list[Move]:
    if not view.hand:
        return []  # Playing the last card wins at once.
    wanted = wanted_cards(view)
    playable = frozenset[Card]().union(*wanted.values())
    cards = [card for card in view.hand if card in playable]
    moves = [Move(card, to) for card in cards for to in PILES if card in wanted[to]]
    if view.rules.has_pile_moves:
        sides = [side for side in SIDES if not playable.isdisjoint(view.piles[side])]
        likely = (
            Move(side, to)
            for side in sides
            for to in PILES
            if not wanted[to].isdisjoint(view.piles[side])
        )
        moves += [move for move in likely if refusal(view, move) is None]
    return moves


def is_useful(view: View, move: Move) -> bool:
    """Whether a legal move gains anything. With `runs`, the others can repeat forever."""
    if isinstance(move.pick, Card):
        return True
    source = view.piles[move.pick]
    left_behind = source[: -len(moving_cards(view, move))]
    if not left_behind:
        return True
    if not view.rules.samesuit:
        return False
    if move.to.is_corner:
        return True
    uncovered, covered = left_behind[-1], view.piles[move.to][-1]
    return _fits_a_corner(view, uncovered) and not _fits_a_corner(view, covered)


def _fits_a_corner(view: View, card: Card) -> bool:
    return any(misfit(view, card, corner) is None for corner in CORNERS)


def useful_moves(view: View) -> list[Move]:
    return [move for move in legal_moves(view) if is_useful(view, move)]


def after(view: View, move: Move) -> View:
    """What the seat sees after a move that is known to be legal."""
    cards = moving_cards(view, move)
    piles, hand = dict(view.piles), view.hand
    if isinstance(move.pick, Card):
        hand = tuple(card for card in hand if card != move.pick)
    else:
        piles[move.pick] = piles[move.pick][: -len(cards)]
    piles[move.to] += cards
    return view._replace(piles=piles, hand=hand, has_moved=True)
