"""Owl asks "What comes next?", and she answers with one of three big numbers."""

from dataclasses import replace
from random import Random

from kingscorner.game.cards import Rank
from kingscorner.game.piles import Pile
from kingscorner.game.rules import Rules
from kingscorner.game.view import View
from kingscorner.speech.lines import counting as say
from kingscorner.speech.lines import explaining
from kingscorner.speech.lines.hints import WHAT_COMES_NEXT
from kingscorner.teaching.steps import OWL, Sound, Step, number_place
from kingscorner.teaching.turn import close_ups, hints, next_down
from kingscorner.teaching.turn.state import Ask, Turn


def choices_after(rules: Rules, rank: Rank, rng: Random) -> tuple[Rank, ...]:
    """The answer and her likely mistakes: one up and two down, or at an end, the same again.

    They are shuffled, since in order the answer would always lie in the middle.
    """
    near = [Rank(n) for n in (rank - 1, rank + 1, rank - 2, rank) if n in rules.ladder]
    return tuple(rng.sample(near[:3], 3))


def about(view: View, pile: Pile) -> Ask:
    rank = view.piles[pile][-1].rank
    rng = Random(f"{view.piles} {view.hand}")  # a replayed demo must show the same order
    return Ask(view.rules.below[rank], choices_after(view.rules, rank, rng), pile)


def before(rules: Rules, ask: Ask) -> Rank:
    """The rank that she is to count on from."""
    return rules.ladder[rules.ladder.index(ask.answer) - 1]


def question(rules: Rules, ask: Ask) -> list[Step]:
    return _at_its_pile(ask, next_down.asked(rules, before(rules, ask)))


def once_more(rules: Rules, ask: Ask) -> list[Step]:
    again = say.COUNT_AGAIN[(ask.wrong_tries - 1) % len(say.COUNT_AGAIN)]
    return [Step(again), *question(rules, ask)]


def as_it_stands(view: View, ask: Ask) -> list[Step]:
    """Each wrong answer changes the teaching: another count, a close-up, and then the number."""
    if not (ask.wrong_tries and ask.pile):
        return question(view.rules, ask)
    if ask.wrong_tries == 1:
        return once_more(view.rules, ask)
    if ask.wrong_tries % 2:
        return [Step(say.TAP_THIS_NUMBER, gesture=(number_place(ask.answer),) * 2)]
    steps = close_ups.of_the_number(view, ask.pile)
    is_a_number = before(view.rules, ask) <= Rank.TEN
    line = explaining.FIND_THAT_NUMBER if is_a_number else WHAT_COMES_NEXT
    return [*steps, Step(line, close_up=steps[-1].close_up)]


def yes(rules: Rules, ask: Ask) -> Step:
    return replace(next_down.praised(rules, before(rules, ask)), sound=Sound.RIGHT, cheers=(OWL,))


def the_answer(rules: Rules, ask: Ask) -> list[Step]:
    return _at_its_pile(ask, [next_down.told(rules, before(rules, ask))])


def on_the_bulb(turn: Turn, ask: Ask) -> list[Step]:
    if turn.needs_close_ups and ask.pile:
        return close_ups.of_the_number(turn.view, ask.pile)
    return the_answer(turn.view.rules, ask)


def on_a_right_answer(turn: Turn, ask: Ask) -> list[Step]:
    return [*_at_its_pile(ask, [yes(turn.view.rules, ask)]), *which_card(turn)]


def which_card(turn: Turn) -> list[Step]:
    """In a hint, a right answer leaves the color for her to work out."""
    if not (turn.decision.hints and (move := turn.best_move)):
        return []
    view = turn.view
    find = hints.where_on_the_table(view, move) or [Step(say.FIND_THAT_CARD)]
    return [replace(step, spots=(move.to,)) for step in (hints.which_color(view, move.to), *find)]


def _at_its_pile(ask: Ask, steps: list[Step]) -> list[Step]:
    return [replace(step, spots=(ask.pile,)) for step in steps] if ask.pile else steps
