"""The talking ladder: she taps the last card of a real pile, and works out what fits on it."""

from dataclasses import dataclass
from random import Random

from kingscorner.game.cards import Card, Cards, Color, Rank, Suit
from kingscorner.game.moves import Refusal
from kingscorner.game.rules import Rules
from kingscorner.speech.lines import ace, counting, hints, names, refusals
from kingscorner.speech.lines import kitchen as say
from kingscorner.teaching.steps import Step, on_the_ladder, rung_place
from kingscorner.teaching.turn import Ask, asking, next_down

CORNER, SPACE = "corner", "space"  # the rungs for a place with no card
TRIES = 2  # and then Owl tells her
KINGS = tuple(Card(Rank.KING, suit) for suit in Suit)


@dataclass(frozen=True)
class Help:
    """What lies under the ladder."""

    picture: str  # a macro of templates/kitchen/ladder.html
    steps: list[Step]
    rank: Rank | None = None  # of the pile's last card
    color: Color | None = None
    ask: Ask | None = None
    fits: Cards = ()


def of_a_color(rank: Rank, color: Color) -> Cards:
    return tuple(Card(rank, suit) for suit in Suit if suit.color is color)


def waiting(rules: Rules) -> Help:
    spaces = [Step(say.FOR_A_SPACE, spots=(SPACE,))] if rules.has_pile_moves else []
    return Help("waiting", [Step(say.FIND_THE_LAST_CARD), *spaces, Step(say.WHEN_IT_IS_OVER)])


def for_an_empty_corner() -> Help:
    step = on_the_ladder(refusals.REASONS[Refusal.CORNER_NEEDS_A_KING], Rank.KING)
    return Help("corner", [step, Step(say.ANOTHER_PILE)], fits=KINGS)


def for_a_space(rules: Rules) -> Help:
    lines = hints.FILL_A_SPACE, refusals.REASONS[Refusal.PILE_INTO_A_SPACE], say.ANOTHER_PILE
    fits = tuple(card for card in rules.deck if not card.is_king)
    return Help("space", [Step(line) for line in lines], fits=fits)


def for_a_pile(rules: Rules, rank: Rank, color: Color | None, answers: tuple[Rank, ...]) -> Help:
    if rank not in rules.below:
        nothing = Step(refusals.REASONS[Refusal.NOTHING_ON_AN_ACE])
        return Help("ace", [nothing, Step(say.ANOTHER_PILE)], rank)
    if color is None:
        name = Step(names.RUNG(rank=rank), spots=(rung_place(rank),))
        return Help("color", [name, Step(say.RED_OR_BLACK)], rank)
    fits = of_a_color(rules.below[rank], color.other)
    if not rules.counts_on_from(rank):
        return Help("fits", [next_down.told(rules, rank), *_name(fits[0])], rank, color, fits=fits)
    # The same order after a reload or a wrong answer, so that no number moves under her finger.
    choices = asking.choices_after(rules, rank, Random(f"{rank.word} {color}"))
    ask = Ask(rules.below[rank], choices, tried=frozenset(answers), wrong_tries=len(answers))
    if ask.answer in answers or len(ask.tried) >= TRIES:
        told = [asking.yes(rules, ask)] if ask.answer in answers else asking.the_answer(rules, ask)
        return Help("fits", [*told, *_name(fits[0])], rank, color, fits=fits)
    question = asking.once_more(rules, ask) if answers else asking.question(rules, ask)
    return Help("ask", [*question, Step(counting.TAP_THE_NEXT_NUMBER)], rank, color, ask)


def _name(card: Card) -> list[Step]:
    its_letter = [Step(ace.IS_ONE)] if card.rank is Rank.ACE else []
    return [on_the_ladder(hints.NAME(card=card), card.rank), *its_letter, Step(say.ANOTHER_PILE)]
