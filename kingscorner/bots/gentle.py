"""The gentle bot: it goes easy by stopping early, as far as its dial says.

From zero up, the dial is the chance of going on after each card. Below zero the bot plays
one card at most, and minus the dial is the chance that it just takes a card instead.
"""

from random import Random

from kingscorner.game.moves import Move, after
from kingscorner.game.planning import ranked_moves
from kingscorner.game.view import View

EASIEST, FIRST_DIAL, HARDEST = -0.8, 0.2, 1.0


def plan_turn(view: View, rng: Random, dial: float) -> list[Move]:
    if view.stock_size and rng.random() < -dial:
        return []
    turn: list[Move] = []
    while move := _noticed_move(view, rng, max(dial, 0)):
        turn.append(move)
        view = after(view, move)
        if move.is_from_hand and rng.random() >= dial:
            break
    return turn


def _noticed_move(view: View, rng: Random, alertness: float) -> Move | None:
    moves = ranked_moves(view)
    card_moves = [move for move in moves if move.is_from_hand]
    pile_moves = [move for move in moves if not move.is_from_hand]
    if pile_moves and rng.random() < alertness**2:
        return pile_moves[0]
    if card_moves:
        return card_moves[0]
    return pile_moves[0] if pile_moves and view.passing_would_stall else None
