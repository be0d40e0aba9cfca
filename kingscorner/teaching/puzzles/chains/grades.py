"""What makes one card chain harder than another.

A plan is the table as the turn will leave it. Each word is one run, from its first card down:

    c  a card from her hand         k  a king from her hand
    P  a side pile                  K  a side pile that begins with a king
    C  a corner, already started    T  a side pile, and t its first card's twin in her hand

So in "PP cP c" one pile moves onto another. A card fills the space, which lets a third pile move,
and her last card fills that space. A run that begins with `c` needs a space, and a plan has just
as many as piles that move. So every move is needed, and a wasted space leaves a card over.
"""

from dataclasses import dataclass
from random import Random

from kingscorner.game.piles import SIDES
from kingscorner.game.rules import Variant

Plan = list[str]

# How the first space comes about.
_AT_ONCE = ("PP", "CP", "K")
_AFTER_A_CARD = ("PcP", "CcP", "kP")
_EITHER_WAY = (*_AT_ONCE, *_AFTER_A_CARD)
_PAST_A_BAIT = ("PT", "CT", "PcT")  # her twin fits too, but it would take the pile's place


@dataclass(frozen=True)
class Grade:
    moves: int
    openings: tuple[str, ...] = ("Pc", "k")
    in_spaces: str = ""


GRADES = (
    # She finds the cards that fit, and their order.
    Grade(2),
    Grade(3),
    Grade(4),
    # One card fits nowhere, so a pile must make room for it.
    Grade(3, _AT_ONCE, "c"),
    Grade(4, _AFTER_A_CARD, "c"),
    # The space must go to the card that the others can follow,
    Grade(5, _EITHER_WAY, "cc"),
    # or to the one that lets another pile move.
    Grade(5, _EITHER_WAY, "cP c"),
    Grade(6, _EITHER_WAY, "ccP c"),
    Grade(7, _EITHER_WAY, "cP cc"),  # and not to the tempting run
    # A card that fits is better played later.
    Grade(7, _PAST_A_BAIT, "ct"),
    # And all of these together.
    Grade(8, _PAST_A_BAIT, "ct cP"),
    Grade(9, _PAST_A_BAIT, "ct ccP"),
    Grade(10, _PAST_A_BAIT, "ct ccP cP"),
    Grade(12, _PAST_A_BAIT, "ctc cccP ccP"),
)


def grades_for(game: Variant) -> tuple[Grade, ...]:
    """Only the full game has piles that move."""
    return tuple(grade for grade in GRADES if game is Variant.FULL or not grade.in_spaces)


def plan_for(grade: Grade, rng: Random) -> Plan:
    """Its runs, beside piles that stay, and then more cards until the chain is long enough."""
    knot = grade.in_spaces.split()
    fitting = [run for run in grade.openings if _moves_in([run, *knot]) <= grade.moves]
    plan = [rng.choice(fitting), *knot]
    plan += ["P"] * (len(SIDES) - sum(piece in "PKT" for run in plan for piece in run))
    plan += ["C"] * (rng.random() < 1 / 3)
    while _moves_in(plan) < grade.moves:
        # A card that is alone in its space stays so, or she would have a harder grade's choice.
        place = rng.choice([*(n for n, run in enumerate(plan) if run != "c"), None])
        if place is None:
            plan.append("k")
        else:
            plan[place] += "c"
    return plan


def _moves_in(plan: Plan) -> int:
    return sum(len(run) - (run[0] in "PC") for run in plan)
