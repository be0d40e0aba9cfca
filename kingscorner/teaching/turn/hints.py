"""Hints. Each says a little more about the same move, and the last one shows it."""

from dataclasses import replace

from kingscorner.game import planning
from kingscorner.game.cards import Card
from kingscorner.game.moves import Move, moving_cards, useful_moves
from kingscorner.game.piles import PILES, Pile
from kingscorner.game.view import View
from kingscorner.speech.lines import counting, lessons, table
from kingscorner.speech.lines import hints as say
from kingscorner.speech.phrase import Phrase
from kingscorner.teaching.steps import STOCK, Step, on_the_ladder
from kingscorner.teaching.turn import close_ups, next_down
from kingscorner.teaching.turn.state import Turn

Hint = list[Step]


def in_a_turn(turn: Turn, *, with_close_up: bool = False) -> list[Hint]:
    if turn.is_keeping_a_king:
        return [[Step(to_end(turn), gesture=(STOCK, STOCK))]]
    if turn.is_about_color and turn.best_move:
        return _to_the_color(turn.view, turn.best_move)
    in_order = hints_for(turn.view, turn.best_move, with_close_up=with_close_up)
    if which := _which_for_the_space(turn):
        in_order[1] = [which]
    return in_order


def _which_for_the_space(turn: Turn) -> Step | None:
    """Any card fits a space, but in a puzzle, some would leave another over."""
    view, move = turn.goal_view, turn.best_move
    if not (turn.goal and move) or move.to.is_corner or view.piles[move.to]:
        return None
    if all(Move(card, move.to) in turn.good_moves for card in view.hand):
        return None
    way = planning.way_out(view) or ()
    helps = any(later.to is move.to and not later.is_from_hand for later in way)
    return Step(say.HELP_A_PILE if helps else say.HIGHEST_FIRST, spots=(move.to,))


def hints_for(view: View, move: Move | None, *, with_close_up: bool = False) -> list[Hint]:
    """The hints that lead to a move, or to the deck when there is none."""
    if move is None:
        return _to_the_deck(view)
    if view.piles[move.to]:
        hints = _to_a_pile(view, move, with_close_up=with_close_up)
    elif move.to.is_corner:
        find = [Step(say.FIND_A_KING), *where_on_the_table(view, move)]
        hints = [[Step(say.LOOK_AT_A_CORNER)], find]
    else:
        hints = [[Step(say.LOOK_AT_A_SPACE)], [Step(say.FILL_A_SPACE)]]
    hints.append([show(view, move)])
    return [[replace(step, spots=(move.to,)) for step in hint] for hint in hints]


def look(view: View, to: Pile) -> Step:
    last = view.piles[to][-1]
    return replace(on_the_ladder(say.LOOK(card=last), last.rank), spots=(to,))


def show(view: View, move: Move) -> Step:
    line: str
    if isinstance(move.pick, Card):
        line = say.SHOW(card=move.pick)
    else:
        line = say.SHOW_PILE if is_whole_pile(view, move) else say.SHOW_PART
    return Step(line, gesture=(str(move.pick), move.to))


def is_whole_pile(view: View, move: Move) -> bool:
    return not isinstance(move.pick, Card) and moving_cards(view, move) == view.piles[move.pick]


def which_color(view: View, to: Pile) -> Step:
    last = view.piles[to][-1]
    if view.rules.samesuit and to.is_corner:
        return Step(counting.WHICH_SUIT(suit=last.suit))
    return Step(counting.WHICH_COLOR(color=last.color))


def then_the_card(view: View, to: Pile, steps: list[Step], phrase: Phrase = say.NAME) -> Hint:
    """Once the number is explained, Owl names the card, and a close-up turns into it."""
    by_suit = view.rules.samesuit and to.is_corner
    name = which_color(view, to) if by_suit else Step(phrase(card=close_ups.card_for(view, to)))
    close_up = steps[-1].close_up
    return [*steps, replace(name, close_up=close_up and replace(close_up, beat="fits"))]


def _to_the_color(view: View, move: Move) -> list[Hint]:
    """Where no number could be wrong, there is nothing to count."""
    name = then_the_card(view, move.to, [Step(lessons.SWAP_COLORS)])
    hints = [[which_color(view, move.to)], name, [show(view, move)]]
    return [[replace(step, spots=(move.to,)) for step in hint] for hint in hints]


def _to_a_pile(view: View, move: Move, *, with_close_up: bool) -> list[Hint]:
    rules, last = view.rules, view.piles[move.to][-1]
    count, is_by_rule = next_down.asked(rules, last.rank), not rules.counts_on_from(last.rank)
    if is_by_rule:
        count.append(which_color(view, move.to))
    if with_close_up or is_by_rule:
        number = close_ups.of_the_number(view, move.to)
    else:
        number = [next_down.told(rules, last.rank)]
    return [
        [look(view, move.to)],
        count,
        [*then_the_card(view, move.to, number), *where_on_the_table(view, move)],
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


def to_end(turn: Turn) -> str:
    """What to do when no good move is left."""
    if turn.is_keeping_a_king and turn.view.stock_size:
        return lessons.KEEP_IT_AND_TAKE_A_CARD if turn.goal else table.PLAY_OR_KEEP_THE_KING
    return end_of_turn(turn.view, nothing_fits=not turn.moves)


def end_of_turn(view: View, *, nothing_fits: bool) -> str:
    if view.stock_size:
        return table.NOTHING_FITS if nothing_fits else table.NOW_TAKE_A_CARD
    return table.NOTHING_FITS_PASS if nothing_fits else table.NOW_PASS
