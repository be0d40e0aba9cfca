"""What Owl says about a move: why it works, or why it does not."""

from dataclasses import replace

from kingscorner.game.cards import Card
from kingscorner.game.moves import Move, Refusal
from kingscorner.game.piles import CORNERS
from kingscorner.game.view import View
from kingscorner.speech.lines import refusals, table
from kingscorner.teaching.steps import Step, on_the_ladder
from kingscorner.teaching.turn.hints import is_whole_pile


def on_a_move(view: View, move: Move) -> Step:
    if not isinstance(move.pick, Card):
        return Step(table.PILE_MOVED if is_whole_pile(view, move) else table.PART_MOVED)
    if pile := view.piles[move.to]:
        step = (pile[-1].rank, move.pick.rank)
        return on_the_ladder(table.FITS(step=step), *step)
    return Step(table.KING_PLACED if move.to.is_corner else table.SPACE_FILLED)


def on_a_refusal(view: View, move: Move, reason: Refusal) -> list[Step]:
    pile = view.piles[move.to]
    match reason:
        case Refusal.SAME_COLOR:
            steps = [Step(refusals.SAME_COLOR(color=pile[-1].color))]
        case Refusal.WRONG_SUIT:
            steps = [Step(refusals.WRONG_SUIT(suit=pile[-1].suit))]
        case Refusal.WRONG_NUMBER | Refusal.COUNTED_UP:
            step = (pile[-1].rank, view.rules.below[pile[-1].rank])
            comes_after = on_the_ladder(refusals.COMES_AFTER(step=step), *step)
            steps = [Step(refusals.REASONS[reason]), comes_after]
        case Refusal.KING_NEEDS_A_CORNER:
            empty = tuple(corner for corner in CORNERS if not view.piles[corner])
            return [Step(refusals.REASONS[reason], spots=empty)]
        case _:
            return [Step(refusals.REASONS[reason])]
    return [replace(step, spots=(move.to,)) for step in steps]
