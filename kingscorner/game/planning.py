"""Looking ahead within one turn."""

from collections.abc import Hashable
from functools import lru_cache
from typing import NamedTuple

from kingscorner.game.cards import Card, Cards, Color, Rank
from kingscorner.game.moves import Move, after, cards_that_follow, useful_moves, wanted_cards
from kingscorner.game.piles import CORNERS, PILES, SIDES
from kingscorner.game.rules import Rules
from kingscorner.game.view import View

SEARCH_LIMIT = 400
"""Positions, not seconds, so that the answer is the same on every computer."""

_KINDS = 2 * Rank.KING


class _Search(NamedTuple):
    moves: tuple[Move, ...] | None
    positions: int  # that it looked at


def likeness(view: View) -> Hashable:
    """Equal for views of one turn that leave the same choices."""
    if view.rules.samesuit:
        return frozenset((pile.is_corner, cards) for pile, cards in view.piles.items() if cards)
    # Which pile took a card does not matter: the same numbers and colors are left showing.
    return view.hand, frozenset(view.piles[side][:1] for side in SIDES)


def ranked_moves(view: View) -> list[Move]:
    """The useful moves, the plainest first: hints and bots both read this list."""

    def order(move: Move) -> tuple[int, int]:
        if not isinstance(move.pick, Card):
            return (2, 0)
        if move.pick.is_king:
            return (0, 0)
        # A space comes last, as it can take a card that fits nowhere else. High cards come
        # first, as lower ones may follow them.
        return (1 if view.piles[move.to] else 3, -move.pick.rank)

    return sorted(useful_moves(view), key=order)


def way_out(view: View, limit: int = SEARCH_LIMIT) -> list[Move] | None:
    """Useful moves that empty the hand in this turn, if the search finds any."""
    moves = _search(view, limit).moves
    return None if moves is None else list(moves)


def effort(view: View) -> int:
    """How many positions `way_out` looks at, so that a caller can bound a series of searches."""
    return _search(view, SEARCH_LIMIT).positions


def _search(view: View, limit: int) -> _Search:
    return _remembered(view.rules, tuple(view.piles[pile] for pile in PILES), view.hand, limit)


@lru_cache(maxsize=2048)  # each hint at a decision, and its table, asks about the same position
def _remembered(rules: Rules, piles: tuple[Cards, ...], hand: Cards, limit: int) -> _Search:
    seen: set[Hashable] = set()

    def search(view: View) -> list[Move] | None:
        if not view.hand:
            return []
        key = likeness(view)
        if key in seen or len(seen) >= limit:
            return None
        seen.add(key)
        if not _has_room(view):
            return None
        for move in _moves_to_try(view):
            rest = search(after(view, move))
            if rest is not None:
                return [move, *rest]
        return None

    moves = search(View(rules, dict(zip(PILES, piles, strict=True)), hand, 0, (), False, 0))
    return _Search(None if moves is None else tuple(moves), len(seen))


def _has_room(view: View) -> bool:
    """Whether there could be a place for the whole hand. Mostly not, and that saves a search.

    Each piece that can move must end in a corner, on another piece, or first on a side.
    """
    rules = view.rules
    hand: list[Cards] = [(card,) for card in view.hand]
    sides = [view.piles[side] for side in SIDES if view.piles[side]]
    corners = [view.piles[corner] for corner in CORNERS if view.piles[corner]]
    if rules.runs:
        sides = [(card,) for cards in sides for card in cards]
    movers, hosts = hand + sides if rules.has_pile_moves else hand, hand + sides
    if rules.samesuit:
        movers = _shut_out_of_corners(view, movers)
    else:
        hosts += corners
    kind_of, wanted_by = _kinds(rules)
    lacking = [0] * _KINDS
    for cards in movers:
        lacking[kind_of[cards[0]]] += 1
    for cards in hosts:
        lacking[wanted_by[cards[-1]]] -= 1
    unplaced = sum(count for count in lacking[1:] if count > 0)
    return unplaced <= (len(SIDES) if rules.has_pile_moves else 0)


@lru_cache(maxsize=256)
def _kinds(rules: Rules) -> tuple[dict[Card, int], dict[Card, int]]:
    """Each card's rank and color as one number, and those of the cards that go on it.

    Zero is for a king, which needs no place, and for what goes on an ace.
    """

    def kind(rank: Rank | None, color: Color) -> int:
        return 0 if rank is None or rank is Rank.KING else 2 * rank + (color is Color.RED)

    return (
        {card: kind(card.rank, card.color) for card in rules.deck},
        {card: kind(rules.below.get(card.rank), card.color.other) for card in rules.deck},
    )


def _shut_out_of_corners(view: View, pieces: list[Cards]) -> list[Cards]:
    """The pieces that cannot reach a same-suit corner, even after the others have."""
    wanted = wanted_cards(view)
    welcome = {card for corner in CORNERS for card in wanted[corner]}
    shut_out = []
    for cards in sorted(pieces, reverse=True):
        if len(cards) == 1 and cards[0] in welcome:
            welcome |= cards_that_follow(view.rules, cards[0], in_corner=True)
        else:
            shut_out.append(cards)
    return shut_out


def _moves_to_try(view: View) -> list[Move]:
    moves = ranked_moves(view)
    if view.rules.samesuit and not any(card.is_king for card in view.hand):
        return moves  # Any other card may do better to wait, for a corner or for a side.
    # Using a place never spoils a way out, so the only question is what goes there.
    return [move for move in moves if move.to is moves[0].to]


def best_move(view: View) -> Move | None:
    """The move to suggest: the start of a way out, or else the plainest useful move."""
    moves = way_out(view) or ranked_moves(view)
    return moves[0] if moves else None


def but_for_kings_worth_keeping(view: View) -> list[Move]:
    """The ranked moves of a player who keeps her kings until she can go out.

    A king is sure of a corner, and once there gives the others a place. Keeping it does not pay
    where it may be counted against her: in a match, with same-suit corners, or in a blocked game.
    """
    moves = ranked_moves(view)
    others = [move for move in moves if not move.plays_a_king]
    may_count = (
        view.rules.target or view.rules.samesuit or (view.passing_would_stall and not others)
    )
    return moves if may_count or others == moves or way_out(view) else others
