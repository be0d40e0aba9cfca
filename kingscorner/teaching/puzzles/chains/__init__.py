"""Card chains: puzzles without end, in which she plays all her cards in one turn.

`grades` plans one, `laying_out` finds cards for the plan, and `climb` follows how she does.
"""

from collections.abc import Collection

from kingscorner.game.rules import Variant
from kingscorner.language.text import _

WAY_OUT = "way-out"  # the topic of their rounds
TITLE, PICTURE = _("Card chains"), "lessons/way-out"


def game_for(met: Collection[str]) -> Variant:
    """Whose rules her chains follow, given the topics of the games and lessons that she has met."""
    if Variant.FULL in met or (Variant.EASY in met and "move-a-pile" in met):
        return Variant.FULL
    return Variant.EASY if Variant.EASY in met else Variant.LITTLE
