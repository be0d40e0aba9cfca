"""The names that grown-ups type: their own, a group's, and a child's nickname."""

import unicodedata

from kingscorner.services.errors import Refused

LONGEST = 40
_DIRECTION_OVERRIDES = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}
# Unicode does not take these apart into a letter and an accent.
_PLAIN_LETTERS = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th"}  # noqa: RUF001
)


def clean(typed: str, what: str) -> str:
    """In any script, on one line, with single spaces."""
    name = unicodedata.normalize("NFC", " ".join(typed.split()))
    if not any(unicodedata.category(letter)[0] in "LNPS" for letter in name):
        raise Refused(f"Please type {what}.")
    if len(name) > LONGEST:
        raise Refused(f"Please keep {what} to {LONGEST} characters.")
    if any(map(_cannot_be_shown, name)):
        raise Refused(f"Please type {what} again: it holds a character that cannot be shown.")
    return name


def key(name: str) -> str:
    """Two names with the same key are the same name."""
    shown = "".join(letter for letter in " ".join(name.split()) if not _cannot_be_shown(letter))
    return unicodedata.normalize("NFKC", shown).casefold()


def alphabetical(name: str) -> tuple[str, str]:
    """A sort key: Émile is between Eli and Emma, and O'Neil between Omar and Oscar."""
    same = key(name)
    letters = unicodedata.normalize("NFKD", same).translate(_PLAIN_LETTERS).replace("-", " ")
    return "".join(each for each in letters if each.isalnum() or each == " "), same


def _cannot_be_shown(letter: str) -> bool:
    is_control = unicodedata.category(letter) in ("Cc", "Cs")
    return is_control or unicodedata.bidirectional(letter) in _DIRECTION_OVERRIDES
