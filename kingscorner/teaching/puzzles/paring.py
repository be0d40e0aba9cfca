"""A lesson's table shows only what its question needs."""

from collections.abc import Sequence
from dataclasses import replace

from kingscorner.game.cards import Rank
from kingscorner.game.piles import CORNERS, SIDES, Pile
from kingscorner.game.position import Position
from kingscorner.speech.lines import lessons as say
from kingscorner.teaching.scenes.table import TableScene
from kingscorner.teaching.steps import STOCK, Step
from kingscorner.teaching.turn import Goal


def pared_down(scene: TableScene, start: Position, goal: Goal, intro: Sequence[Step]) -> TableScene:
    """It goes by the start, so that nothing comes or goes as she plays."""
    may_move = [*start.hand, *(card for side in SIDES for card in start.piles[side])]
    in_corners = [card for corner in CORNERS for card in start.piles[corner]]
    needed: set[Pile | str] = {pile for pile, cards in start.piles.items() if cards}
    if any(card.is_king for card in may_move):
        needed.update(CORNERS)
    if start.rules.has_pile_moves:
        needed.update(SIDES)
    # Were the deck there only when nothing fits, it would be the answer.
    if goal.draw or goal.holds_back or any(step.line == say.PLAY_OR_TAKE for step in intro):
        needed.add(STOCK)
    has_several_moves = len(goal.cards) > 1 or start.rules.has_pile_moves
    return replace(
        scene,
        opponents=(),
        left_out=frozenset({*Pile, STOCK} - needed),
        has_picture_rungs=any(card.rank > Rank.TEN for card in (*may_move, *in_corners)),
        can_undo=scene.can_undo if has_several_moves else None,
    )
