"""Compares a line with what the recognizer heard."""

from difflib import SequenceMatcher
from enum import IntEnum

from studio.setting import Setting, bare_words


class Verdict(IntEnum):
    """How well a line was heard, from worst to best."""

    MISHEARD = 0  # a key word is missing, added, changed or out of order
    HOMOPHONE = 1  # the key words are right only if "to" may stand for "two", and so on
    KEY_WORDS = 2  # the key words are right, and some other word is not
    EXACT = 3


def judge(line: str, heard: str, setting: Setting) -> Verdict:
    said, got = words(line, setting), words(heard, setting)
    has_the_keys = key_words(said, setting) == key_words(got, setting)
    if "".join(said) == "".join(got) and (has_the_keys or len(got) < len(said)):
        return Verdict.EXACT  # "count down" and "countdown" are the same sounds
    if not got:
        return Verdict.MISHEARD
    if has_the_keys:
        return Verdict.KEY_WORDS
    if _keys_by_sound(said, setting) == _keys_by_sound(got, setting):
        return Verdict.HOMOPHONE
    return Verdict.MISHEARD


def likeness(line: str, heard: str) -> float:
    """From 0 to 1, by letters. It ranks takes with the same verdict."""
    return SequenceMatcher(None, " ".join(bare_words(line)), " ".join(bare_words(heard))).ratio()


def words(text: str, setting: Setting) -> list[str]:
    return _swapped(bare_words(text), setting.spellings)


def key_words(spoken: list[str], setting: Setting) -> list[str]:
    """The numbers, ranks, suits and colors, in order."""
    return [word for word in spoken if word in setting.key_words]


def _keys_by_sound(spoken: list[str], setting: Setting) -> list[str]:
    return key_words(_swapped(spoken, setting.homophones), setting)


def _swapped(spoken: list[str], swaps: dict[str, str]) -> list[str]:
    return " ".join(swaps.get(word, word) for word in spoken).split()
