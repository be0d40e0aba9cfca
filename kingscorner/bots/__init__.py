"""The bots. Each is handed its own seat's view, so none can peek."""

from enum import StrEnum
from random import Random

from kingscorner.bots import clever, gentle, steady, thrifty
from kingscorner.game.moves import Move
from kingscorner.game.view import View


class Bot(StrEnum):
    """The weakest first. A value is stored."""

    GENTLE = "gentle"
    STEADY = "steady"
    THRIFTY = "thrifty"
    CLEVER = "clever"


def plan_turn(bot: Bot, view: View, rng: Random, dial: float = gentle.FIRST_DIAL) -> list[Move]:
    """The moves of a whole turn. Unless they empty the hand, the bot then draws or passes."""
    match bot:
        case Bot.GENTLE:
            return gentle.plan_turn(view, rng, dial)
        case Bot.STEADY:
            return steady.plan_turn(view)
        case Bot.THRIFTY:
            return thrifty.plan_turn(view)
        case Bot.CLEVER:
            return clever.plan_turn(view)
