"""Headings, roles and first names in many languages, as `words.toml` lists them."""

import re
import tomllib
import unicodedata
from importlib.resources import files

_WORDS = tomllib.loads(files(__package__).joinpath("words.toml").read_text("utf-8"))


def _any_of(words: str) -> str:
    return f"(?:{'|'.join(unicodedata.normalize('NFKD', words).split())})"


CHILD = re.compile(_any_of(_WORDS["child"]))
GROWN_UP = re.compile(_any_of(_WORDS["grown_up"]))
NO_CHILD = re.compile(_any_of(_WORDS["no_child"]))
GARBLED = re.compile("|".join(_WORDS["garbled"].values()))
FIRST_NAMES = frozenset(_WORDS["first_names"].split())
HEADINGS = {kind: _any_of(words) for kind, words in _WORDS["headings"].items()}


def letters(text: str) -> str:
    """Without case, accents, spaces or punctuation."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text[:200]).casefold()))


def is_first_name(name: str) -> bool:
    """Whether it starts with a well-known one."""
    return letters(re.split(r"[\s-]", name)[0]) in FIRST_NAMES
