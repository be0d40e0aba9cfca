"""Hints. Each says a little more about the same move, and the last one shows it."""

from dataclasses import replace

from kingscorner.game.cards import Card, Rank
from kingscorner.game.moves import Move, moving_cards, useful_moves
from kingscorner.game.piles import PILES
from kingscorner.game.rules import Rules
from kingscorner.game.view import View
from kingscorner.speech.lines import hints as say
from kingscorner.speech.lines import refusals, table
from kingscorner.speech.phrase import count_down
from kingscorner.teaching.steps import STOCK, Step, on_the_ladder

Hint = list[Step]


def hints_for(view: View, move: Move | None) -> list[Hint]:
    """The hints that lead to a move, or to the deck when there is none."""
    if move is None:
        return _to_the_deck(view)
    card = moving_cards(view, move)[0]
    if view.piles[move.to]:
        hints = _to_a_pile(view, move, card)
    elif move.to.is_corner:
        find = [Step(say.FIND_A_KING), *where_on_the_table(view, move)]
        hints = [[Step(say.LOOK_AT_A_CORNER)], find]
    else:
        hints = [[Step(say.LOOK_AT_A_SPACE)], [Step(say.FILL_A_SPACE)]]
    hints.append([show(view, move)])
    return [[replace(step, spots=(move.to,)) for step in hint] for hint in hints]


def show(view: View, move: Move) -> Step:
    line: str
    if isinstance(move.pick, Card):
        line = (say.SHOW_WITH_SUIT if suit_matters(view, move) else say.SHOW)(card=move.pick)
    else:
        line = say.SHOW_PILE if is_whole_pile(view, move) else say.SHOW_PART
    return Step(line, gesture=(str(move.pick), move.to))


def count_to_a_question(rules: Rules, last: Rank) -> Hint:
    ranks = count_down(rules, last)
    question = Step(say.WHAT_COMES_NEXT, ask=rules.below[last])
    return [on_the_ladder(say.COUNT(ranks=ranks), *ranks), question]


def is_whole_pile(view: View, move: Move) -> bool:
    return not isinstance(move.pick, Card) and moving_cards(view, move) == view.piles[move.pick]


def suit_matters(view: View, move: Move) -> bool:
    return view.rules.samesuit and move.to.is_corner and bool(view.piles[move.to])


def _to_a_pile(view: View, move: Move, card: Card) -> list[Hint]:
    last = view.piles[move.to][-1]
    step = (last.rank, card.rank)
    name = say.NAME_WITH_SUIT if suit_matters(view, move) else say.NAME
    return [
        [on_the_ladder(say.LOOK(card=last), last.rank)],
        count_to_a_question(view.rules, last.rank),
        [
            on_the_ladder(refusals.COMES_AFTER(step=step), *step),
            Step(name(card=card)),
            *where_on_the_table(view, move),
        ],
    ]


def where_on_the_table(view: View, move: Move) -> Hint:
    if isinstance(move.pick, Card):
        return []
    return [Step(say.FIND_A_FIRST_CARD if is_whole_pile(view, move) else say.FIND_A_PART)]


def _to_the_deck(view: View) -> list[Hint]:
    if useful_moves(view):  # a puzzle that asks for a draw although a card fits
        return [[Step(end_of_turn(view, nothing_fits=False), gesture=(STOCK, STOCK))]]
    return [
        [Step(say.LOOK_AT_EACH_PILE, spots=tuple(pile for pile in PILES if view.piles[pile]))],
        [Step(end_of_turn(view, nothing_fits=True), gesture=(STOCK, STOCK))],
    ]


def end_of_turn(view: View, *, nothing_fits: bool) -> str:
    if view.stock_size:
        return table.NOTHING_FITS if nothing_fits else table.NOW_TAKE_A_CARD
    return table.NOTHING_FITS_PASS if nothing_fits else table.NOW_PASS
