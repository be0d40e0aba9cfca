"""The kinds of count, and how each is made."""

from collections.abc import Container
from dataclasses import dataclass
from enum import StrEnum
from itertools import combinations, groupby
from random import Random

from kingscorner.game.cards import Card, Cards, Color, Rank, Suit
from kingscorner.game.piles import NO_PILES
from kingscorner.game.position import Position
from kingscorner.game.rules import Rules, Variant
from kingscorner.teaching.puzzles.pattern import mixed_up
from kingscorner.teaching.turn import Ask

RULES = Rules(Variant.EASY)
# Every puzzle has a position. This one's cards never show: they only keep it from being over.
TABLE = Position(RULES, NO_PILES, (RULES.deck[:1], RULES.deck[1:2]), ())

_NUMBERS = tuple(rank for rank in Rank if rank <= Rank.TEN)
_LONGEST_RUN = 5  # cards, one of them hiding


class Counting(StrEnum):
    PIPS = "pips"  # count a card's shapes, and find its number
    TAKE_ONE = "take-one"  # take a shape off a card, and find the card that is left
    FEWER = "fewer"  # find the train with one wagon fewer than Owl's
    STAIRS = "stairs"  # name each next step, and Duck hops down to it
    ROCKET = "rocket"  # tap the numbers down from the top
    GAP = "gap"  # find the number that is missing from a run


@dataclass(frozen=True)
class Count:
    kind: Counting
    asks: tuple[Ask, ...]
    cards: Cards = ()  # the one to count, or the run

    @property
    def top(self) -> Rank:
        """The number that she counts down from, or with pips, up to."""
        if self.cards:
            return self.cards[0].rank
        first = self.asks[0].answer
        return first if self.kind is Counting.ROCKET else Rank(first + 1)

    @property
    def rest(self) -> tuple[Rank, ...]:
        """The numbers below her last, which Owl counts with her to the rocket's or Duck's end."""
        return down_from(self.asks[-1].answer)[1:]

    @property
    def is_a_chant(self) -> bool:
        """A rocket whose numbers lie in order."""
        return self.kind is Counting.ROCKET and self.asks[0].choices == down_from(self.top)

    def answered(self, waiting: Ask | None) -> tuple[Rank, ...]:
        """The numbers that she has given, before the one that Owl is waiting for."""
        answers = tuple(ask.answer for ask in self.asks)
        return answers[: answers.index(waiting.answer)] if waiting else answers

    def left(self, waiting: Ask) -> set[Rank]:
        """Her choices. The rocket's are used up one by one, while each stair has its own."""
        used = self.answered(waiting) if self.kind is Counting.ROCKET else ()
        return set(waiting.choices) - set(used)


@dataclass(frozen=True)
class CountPattern:
    """A count with its numbers left open, so that each replay has different ones."""

    kind: Counting
    base: tuple[int, int]  # the least and the most that its top may be
    is_mixed: bool = False  # the rocket's numbers lie in no order
    steps: int = 1  # how far she herself takes Duck or the rocket down from the top

    def fill_in(self, rng: Random) -> Count:
        top = Rank(rng.randint(*self.base))
        down, card = down_from(top), Card(top, rng.choice(list(Suit)))
        hers = down[: self.steps + 1]
        match self.kind:
            case Counting.PIPS:
                return Count(self.kind, (_ask(top, (), rng),), (card,))
            case Counting.TAKE_ONE:
                return Count(self.kind, (_ask(down[1], (), rng),), (card,))
            case Counting.FEWER:
                return Count(self.kind, (_ask(down[1], (), rng),))
            case Counting.STAIRS:
                asks = (_ask(rank, range(rank, top + 1), rng) for rank in hers[1:])
                return Count(self.kind, tuple(asks))
            case Counting.ROCKET:
                choices = mixed_up(down, rng) if self.is_mixed else down
                return Count(self.kind, tuple(Ask(rank, choices) for rank in hers))
            case Counting.GAP:
                return _gap(down[:_LONGEST_RUN], rng)


def down_from(top: int) -> tuple[Rank, ...]:
    return _NUMBERS[:top][::-1]


def _gap(ranks: tuple[Rank, ...], rng: Random) -> Count:
    color, run = rng.choice(list(Color)), []
    for rank in ranks:
        run.append(Card(rank, rng.choice([suit for suit in Suit if suit.color is color])))
        color = color.other
    hiding = rng.choice(ranks[1:4][-2:])  # after a run-up of two, where there is room for one
    return Count(Counting.GAP, (_ask(hiding, ranks, rng),), tuple(run))


def _ask(answer: Rank, in_sight: Container[int], rng: Random) -> Ask:
    """With two of her likely mistakes, and nothing but its number to give the answer away.

    It is as often the least of the three as the middle one or the most, and it is never the only
    one that is not already in sight.
    """
    others = sorted(set(_NUMBERS) - {answer}, key=lambda rank: (abs(rank - answer), rank))
    unseen = [rank for rank in others if rank not in in_sight] or others
    near = [rank for rank in others if abs(rank - answer) <= 2 or rank is unseen[0]]

    def below(pair: tuple[Rank, Rank]) -> int:
        return sum(rank < answer for rank in pair)

    pairs = sorted((pair for pair in combinations(near, 2) if set(pair) & set(unseen)), key=below)
    wrong = rng.choice(rng.choice([list(alike) for _, alike in groupby(pairs, below)]))
    return Ask(answer, tuple(rng.sample([answer, *wrong], 3)))
