"""How a line is to be spoken: its sentences, and which words keep a beat."""

import re
from difflib import SequenceMatcher
from itertools import accumulate, pairwise

from studio.setting import Setting, bare_words


def sentences(line: str) -> list[list[str]]:
    """The words of `line.split()`, grouped. A lone word comes out unclear, so "Yes!" runs on."""
    groups: list[list[str]] = []
    for sentence in re.split(r"(?<=[.!?])\s+", line.strip()):
        if groups and len(groups[-1]) == 1:
            groups[-1] += sentence.split()
        else:
            groups.append(sentence.split())
    return groups


def beats(sentence: list[str], setting: Setting) -> list[int]:
    """The places of the words that go on with a count: 1 and 2 in "Nine, eight, seven."."""
    return [
        place
        for place, (before, word) in enumerate(pairwise(sentence), start=1)
        if before.endswith(",") and _counts(before, setting) and _counts(word, setting)
    ]


def find_words(together: str, alone: list[str]) -> list[int]:
    """Where each word begins in a sentence's phonemes, given each word's phonemes said alone.

    Splitting at spaces would not do: the phonemizer runs "in the" together as one word.
    """
    spaced = " ".join(alone)
    wanted = list(accumulate((len(word) + 1 for word in alone[:-1]), initial=0))
    if together.count(" ") == spaced.count(" ") == len(alone) - 1:
        return [0, *(place + 1 for place, sound in enumerate(together) if sound == " ")]
    edits = SequenceMatcher(None, spaced, together, autojunk=False).get_opcodes()
    return [
        min(theirs + place - ours, their_end, len(together) - 1)
        for place in wanted
        for _, ours, our_end, theirs, their_end in edits
        if ours <= place < our_end
    ]


def _counts(word: str, setting: Setting) -> bool:
    return bool(spoken := bare_words(word)) and setting.counting_words.issuperset(spoken)
