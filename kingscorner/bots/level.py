"""How the gentle bot finds her level: where it sets its dial, for each game."""

from collections.abc import Mapping
from dataclasses import dataclass

from kingscorner.bots.gentle import EASIEST, FIRST_DIAL, HARDEST
from kingscorner.game.rules import Variant

Dials = Mapping[Variant, float]

# Fitted so that simulated children win two games in three.
FOR_FLAWLESS_PLAY = {Variant.LITTLE: 0.6, Variant.EASY: 0.58, Variant.FULL: 0.85}
FOR_A_MISS_A_MOVE = -0.8

# One loss undoes two wins, so a child who is unlike those comes to win as often.
AFTER_A_WIN, AFTER_A_LOSS = 0.08, -0.16


@dataclass(frozen=True)
class Form:
    """How she has played one game, with or without help."""

    moves: int = 0
    misses: int = 0  # turns that she ended with a good move left

    def after_a_turn(self, moves: int, *, left_one: bool) -> "Form":
        return Form(self.moves + moves, self.misses + left_one)

    def dial_in(self, variant: Variant) -> float | None:
        """That suits such play. None if she never had a move, or played it before release 1.8.0."""
        if not self.moves:
            return EASIEST if self.misses else None
        misses_a_move = self.misses / self.moves
        return max(EASIEST, FOR_FLAWLESS_PLAY[variant] + FOR_A_MISS_A_MOVE * misses_a_move)


def dial_for(dials: Dials, variant: Variant) -> float:
    """A game that is new to her begins where the next smaller one stands."""
    games = list(Variant)
    so_far = reversed(games[: games.index(variant) + 1])
    return next((dials[game] for game in so_far if game in dials), FIRST_DIAL)


def after_a_game(
    dials: Dials, variant: Variant, nth: int, form: Form, *, has_won: bool
) -> dict[Variant, float]:
    """After her nth such game against gentle bots. A shared win counts as a win."""
    dial, suited = dials.get(variant, FIRST_DIAL), form.dial_in(variant)
    if suited is not None:
        dial += (suited - dial) / nth
    dial += AFTER_A_WIN if has_won else AFTER_A_LOSS
    return {**dials, variant: round(min(HARDEST, max(EASIEST, dial)), 2)}
