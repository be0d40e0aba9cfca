"""Simulated children at a card chain. They know what fits, but not which way leads out."""

from dataclasses import dataclass
from random import Random

from kingscorner.game.moves import Move, after, useful_moves
from kingscorner.game.view import View
from kingscorner.teaching.simulation.pupils import GlowFollower, Pupil
from kingscorner.teaching.turn import Button, Tap, Turn


@dataclass(frozen=True)
class Planner:
    """She makes the plainest move, unless she sees it lead to a dead end."""

    name: str
    foresight: float  # the chance that she looks one move further ahead, again and again
    sees_piles: float  # the chance that she notices a pile that can move
    slips: float

    def tap(self, turn: Turn, rng: Random) -> Tap:
        decision = turn.decision
        if decision.ask:
            return Pupil(self.slips).tap(turn, rng)
        if decision.is_lit or decision.hints:
            return GlowFollower().tap(turn, rng)
        if rng.random() < self.slips:
            return Pupil(slips=1).tap(turn, rng)
        depth = 0
        while depth < len(turn.view.hand) * 2 and rng.random() < self.foresight:
            depth += 1
        noticed = useful_moves(turn.view)
        if rng.random() >= self.sees_piles:
            noticed = [move for move in noticed if move.is_from_hand]
        rng.shuffle(noticed)
        noticed.sort(key=lambda move: _oddness(turn.view, move))
        hopeful = (move for move in noticed if _goes_on(after(turn.view, move), depth))
        return Tap(next(hopeful, Button.HINT), saw_glow=False)


def _oddness(view: View, move: Move) -> int:
    """A card that fits comes to mind first, then a pile, and then a space."""
    if not move.is_from_hand:
        return 1
    return 0 if view.piles[move.to] or move.to.is_corner else 2


def _goes_on(view: View, depth: int) -> bool:
    if not (view.hand and depth):
        return True
    return any(_goes_on(after(view, move), depth - 1) for move in useful_moves(view))


PLANNERS = (
    Planner("beginner", foresight=0.1, sees_piles=0.5, slips=0.07),
    Planner("no planner", foresight=0, sees_piles=0.9, slips=0.03),
    Planner("learner", foresight=0.6, sees_piles=0.9, slips=0.03),
    Planner("planner", foresight=0.85, sees_piles=0.97, slips=0.015),
    Planner("strong", foresight=0.94, sees_piles=0.99, slips=0.005),
)
