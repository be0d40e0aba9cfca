"""Listens for anything false about numbers, in each language."""

import re
from functools import cache
from itertools import pairwise

from kingscorner.language.catalogs import languages
from kingscorner.speech.catalog import line_named

# "King, five", "king, then five", "after the king comes the five", and "five is one below a king".
KING_THEN_A_NUMBER = {
    "en": r"\bkings?\b(, (and )?(then )?| comes )(the )?(five|ten)|(five|ten) is one .* king",
    "es": r"\brey(es)?\b(, (y )?(luego )?| sigue )(el )?(cinco|diez)|(cinco|diez) es uno .* rey",
}


@cache
def counts_from_a_king(line):
    said = {language: line_named(line).aloud(language).lower() for language in languages()}
    return any(re.search(KING_THEN_A_NUMBER[language], said[language]) for language in said)


def check_what_is_said_of_numbers(steps):
    lines = [step.line for step in steps if step.line]
    assert [line for line in lines if counts_from_a_king(line)] == []
    assert not re.search(r"(five|ten) (goes|may go) on a king. What comes next", " ".join(lines))
    for before, step in pairwise(steps):
        if step.ask and before.line.lower().endswith("king."):
            assert step.ask.word == "queen"
