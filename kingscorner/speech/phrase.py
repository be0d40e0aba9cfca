"""A sentence with blanks, which knows every way that it can be filled in."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import cache, lru_cache, partial
from itertools import pairwise, product
from string import Formatter
from typing import Self

from kingscorner.game.cards import CARDS, Rank
from kingscorner.game.rules import Rules, Variant
from kingscorner.language.catalogs import SPOKEN, catalog
from kingscorner.language.text import Text
from kingscorner.records import Face
from kingscorner.speech.words import PLAIN, as_one, look_up, spoken

OWL = "owl"

ANY_CARD = tuple(CARDS.values())
ANY_BUT_A_KING = tuple(card for card in ANY_CARD if not card.is_king)
ANY_BUT_AN_ACE = tuple(card for card in ANY_CARD if card.rank is not Rank.ACE)
LADDER_STEPS = tuple(pairwise(reversed(Rank)))

_SHORT_LADDERS = (Rules(Variant.LITTLE), Rules(Variant.EASY, numbers=True))
ON_A_KING_BY_RULE = tuple(rules.below[Rank.KING] for rules in _SHORT_LADDERS)


def count_down(rules: Rules, to: Rank) -> tuple[Rank, ...]:
    """From up to two steps above a rank, down to the rank itself."""
    above = (rank for rank in rules.ladder if to < rank <= to + 2 and rules.counts_on_from(rank))
    return (*above, to)


COUNT_DOWNS = {
    count_down(rules, rank)
    for rules in (Rules(Variant.EASY), *_SHORT_LADDERS)
    for rank in filter(rules.counts_on_from, rules.ladder)
}


class Phrase:
    """`Phrase("You need a {card}.", card=ANY_CARD)(card=six_of_hearts)` is one line.

    With `own_words`, the `bot` says those, in its own voice. The template is then only written.
    """

    def __init__(self, template: str, own_words: str = "", **blanks: Iterable[object]) -> None:
        self.template = template
        self.own_words = own_words
        self._blanks = {name: tuple(values) for name, values in blanks.items()}

    def __call__(self, **values: object) -> "Line":
        """An ace is called "one", since she may not have learned its name."""
        return _line(self, **{name: as_one(value) for name, value in values.items()})

    def by_name(self, **values: object) -> "Line":
        """An ace is called an ace."""
        return _line(self, **values)

    def lines(self) -> set["Line"]:
        return set(self.in_order())

    def in_order(self) -> list["Line"]:
        """Two phrases with the same blanks fill them in the same order."""
        fillings = product(*self._blanks.values())
        return [self(**dict(zip(self._blanks, filling, strict=True))) for filling in fillings]

    def fill(self, template: str, values: Mapping[str, object], language: str) -> str:
        """In a language's own sentence, with its own words."""
        return self.finish(
            fill_in(catalog(SPOKEN, language).gettext(template), values, partial(look_up, language))
        )

    def finish(self, words: str) -> str:
        return re.sub(r"(^|[.!?] )\W?\w", lambda start: start[0].upper(), words)


class Line(Text):
    """Which phrase, with what values. Its English words are its name, in saves and manifests."""

    phrase: Phrase
    values: Mapping[str, object]

    def __new__(cls, phrase: Phrase, values: Mapping[str, object]) -> Self:
        line = super().__new__(cls, cache(partial(phrase.fill, phrase.template, values)))
        line.phrase, line.values = phrase, values
        return line

    @property
    def speaker(self) -> str:
        return str(self.values["bot"]) if self.phrase.own_words else OWL

    def aloud(self, language: str) -> str:
        return self.phrase.fill(
            self.phrase.own_words or self.phrase.template, self.values, language
        )


@lru_cache(maxsize=4096, typed=True)  # as an ace equals one
def _line(phrase: Phrase, /, **values: object) -> Line:
    return Line(phrase, values)


def said_by(bot: Face, words: str) -> Line:
    return Phrase(words, own_words=words)(bot=bot)


def fill_in(template: str, values: Mapping[str, object], word: Callable[[str, str], str]) -> str:
    """`word(form, english)` gives each word."""
    return _Filler(word).vformat(template, (), values)


class _Filler(Formatter):
    def __init__(self, word: Callable[[str, str], str]) -> None:
        self._word = word

    def format_field(self, value: object, format_spec: str) -> str:
        items = value if type(value) is tuple else (value,)  # a card is a tuple too
        return ", ".join(self._word(format_spec or PLAIN, spoken(item)) for item in items)
