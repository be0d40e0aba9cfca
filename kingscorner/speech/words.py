"""The words that fill a line's blanks: cards, numbers, colors and animals.

A catalog holds each word under the context "word", and under the name of any other form that
its lines ask for: `{card:the}` is the entry for "red six" whose context is "the".
"""

from kingscorner.game.cards import Card, Rank, Suit
from kingscorner.language.catalogs import SPOKEN, catalog
from kingscorner.records import Face

PLAIN = "word"

_ONES = [
    "zero",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
]
_TEENS = ["thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"]
_TENS = {2: "twenty", 3: "thirty", 4: "forty"}


def number_word(number: int) -> str:
    if number < 20:
        return (_ONES + _TEENS)[number]
    tens, ones = divmod(number, 10)
    return f"{_TENS[tens]}-{_ONES[ones]}" if ones else _TENS[tens]


def spoken(value: object) -> str:
    match value:
        case Card():
            return f"{value.color} {value.rank.word}"
        case Rank() | Suit():
            return value.word
        case Face():
            return value.capitalize()
        case int():
            return number_word(value)
        case tuple():
            return ", ".join(map(spoken, value))
    return str(value)


def as_one(value: object) -> object:
    """With any ace as a number. "The red one" would mean any red card."""
    match value:
        case Card(Rank.ACE):
            return f"{value.color} number one"
        case tuple() if not isinstance(value, Card):
            return tuple(map(as_one, value))
    return 1 if value is Rank.ACE else value


def plural(rank: Rank) -> str:
    return rank.word + ("es" if rank is Rank.SIX else "s")


# A step's cues may name any of these, in a line that has no blank for it.
CUE_WORDS = (
    *(rank.word for rank in Rank),
    *map(plural, Rank),
    *map(number_word, range(1, 45)),
    *("yes", "no", "number", "color", "corner"),
)


def look_up(language: str, form: str, word: str) -> str:
    return catalog(SPOKEN, language).pgettext(form, word)
