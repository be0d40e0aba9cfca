"""Simulated children, for benchmarks and sample data. They are models, not children."""

from dataclasses import dataclass
from random import Random

from kingscorner.game.moves import Move, after, useful_moves
from kingscorner.game.planning import but_for_kings_worth_keeping
from kingscorner.game.view import View


@dataclass(frozen=True)
class SimulatedChild:
    """A player who never makes a wrong move, but overlooks right ones."""

    name: str
    sees_a_card: float
    sees_a_pile_move: float
    keeps_her_kings: bool = False  # as the lesson on holding back taught her

    def choose(self, view: View, rng: Random) -> Move | None:
        """Her next move, or None when she ends her turn."""
        moves = but_for_kings_worth_keeping(view) if self.keeps_her_kings else useful_moves(view)
        card_moves = [move for move in moves if move.is_from_hand]
        pile_moves = [move for move in moves if not move.is_from_hand]
        if pile_moves and rng.random() < self.sees_a_pile_move:
            return rng.choice(pile_moves)
        if card_moves and (view.passing_would_stall or rng.random() < self.sees_a_card):
            return rng.choice(card_moves)
        return None

    def plan_turn(self, view: View, rng: Random) -> list[Move]:
        turn: list[Move] = []
        while move := self.choose(view, rng):
            turn.append(move)
            view = after(view, move)
        return turn


NOVICE = SimulatedChild("novice", sees_a_card=0.6, sees_a_pile_move=0.1)
LEARNER = SimulatedChild("learner", sees_a_card=0.85, sees_a_pile_move=0.5)
EXPERT = SimulatedChild("expert", sees_a_card=1, sees_a_pile_move=1)
"""Also called play-everything."""
