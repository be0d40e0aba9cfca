"""What Owl says about a move: why it works, or why it does not."""

from dataclasses import replace

from kingscorner.game.cards import Card
from kingscorner.game.moves import Move, Refusal, refusal
from kingscorner.game.piles import CORNERS, Pile
from kingscorner.game.view import View
from kingscorner.speech.lines import explaining, lessons, names, refusals, table
from kingscorner.teaching.steps import Step
from kingscorner.teaching.turn import close_ups, hints, next_down
from kingscorner.teaching.turn.state import Turn

_OF_THE_NUMBER = (Refusal.WRONG_NUMBER, Refusal.COUNTED_UP)
HAVE_A_CLOSE_UP = (*_OF_THE_NUMBER, Refusal.SAME_COLOR, Refusal.WRONG_SUIT)


def praised(turn: Turn, move: Move) -> Step:
    """For what she had to think about."""
    if turn.is_about_color:
        return Step(lessons.COLOR_FITS(color=turn.view.piles[move.to][-1].color))
    return on_a_move(turn.view, move)


def on_a_move(view: View, move: Move) -> Step:
    if not isinstance(move.pick, Card):
        return Step(table.PILE_MOVED if hints.is_whole_pile(view, move) else table.PART_MOVED)
    if pile := view.piles[move.to]:
        return next_down.praised(view.rules, pile[-1].rank)
    return Step(table.KING_PLACED if move.to.is_corner else table.SPACE_FILLED)


def on_a_refusal(view: View, move: Move, reason: Refusal) -> list[Step]:
    pile = view.piles[move.to]
    match reason:
        case Refusal.SAME_COLOR:
            steps = [Step(refusals.SAME_COLOR(color=pile[-1].color))]
        case Refusal.WRONG_SUIT:
            steps = [Step(refusals.WRONG_SUIT(suit=pile[-1].suit))]
        case Refusal.WRONG_NUMBER | Refusal.COUNTED_UP:
            steps = [next_down.told(view.rules, pile[-1].rank)]
            if view.rules.counts_on_from(pile[-1].rank):
                steps.insert(0, Step(refusals.REASONS[reason]))
        case Refusal.NOTHING_ON_AN_ACE:
            steps = [Step(refusals.REASONS[reason])]
        case Refusal.KING_NEEDS_A_CORNER:
            empty = tuple(corner for corner in CORNERS if not view.piles[corner])
            return [Step(refusals.REASONS[reason], spots=empty)]
        case _:
            return [Step(refusals.REASONS[reason])]
    return [replace(step, spots=(move.to,)) for step in steps]


def on_a_spoiled_plan(turn: Turn, move: Move) -> list[Step]:
    """The move is legal, but a puzzle's goal would be out of reach."""
    steps = [Step(lessons.ANOTHER_WAY)]
    if turn.goal and move.pick in turn.goal.cards:
        if not (turn.view.piles[move.to] or move.to.is_corner):
            steps.append(Step(lessons.SAVE_THE_SPACE, spots=(move.to,)))
        elif any(good.to is move.to and not good.is_from_hand for good in turn.good_moves):
            steps.append(Step(lessons.SAVE_THE_CARD, spots=(move.to,)))
    return steps


def on_a_second_miss(turn: Turn, move: Move) -> list[Step]:
    """Words did not help, so Owl shows what the pile needs. Finding it is left to her."""
    view, is_the_number = turn.view, refusal(turn.view, move) in _OF_THE_NUMBER
    explain = close_ups.of_the_number if is_the_number else close_ups.of_the_color
    steps = explain(view, move.to, turn.lead_card(move))
    if there := [good for good in turn.good_moves if good.to is move.to]:
        steps = hints.then_the_card(view, move.to, steps)
        is_in_hand = any(good.is_from_hand for good in there)
        then = [] if is_in_hand else hints.where_on_the_table(view, there[0])
    else:
        steps, then = hints.then_the_card(view, move.to, steps, names.CARD), _instead(turn, move.to)
    return [*(replace(step, spots=(move.to,)) for step in steps), *then]


def _instead(turn: Turn, to: Pile) -> list[Step]:
    """She must not be left hunting for a card that she does not have."""
    is_held = close_ups.card_for(turn.view, to) in turn.view.hand  # a puzzle needs it later
    steps = [] if is_held else [Step(explaining.NOT_IN_HER_HAND)]
    return steps + ([Step(explaining.TRY_ANOTHER_PLACE)] if turn.good_moves else shown(turn))


def shown(turn: Turn) -> list[Step]:
    """The last hint, for a child who is not to be left guessing."""
    if turn.decision.never_glows or not (turn.good_moves or turn.may_draw):
        return []
    return hints.in_a_turn(turn)[-1]
