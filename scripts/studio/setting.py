"""A language's `voice.toml`: who speaks with which voice, and which words must be heard right."""

import re
import tomllib
import unicodedata
from dataclasses import dataclass
from functools import cache

from kingscorner.language.catalogs import FOLDER


@dataclass(frozen=True)
class Voice:
    names: tuple[str, ...]  # Kokoro's; several are blended
    speed: float
    rhythm: str = ""  # a voice whose pauses it borrows within the frame

    def __str__(self) -> str:
        return f"{'+'.join(self.names)} {self.speed}"


@dataclass(frozen=True)
class Setting:
    language: str
    phonemes: str
    listener: str  # the model that picks the takes
    second_opinion: str
    speakers: dict[str, Voice]
    counting_words: frozenset[str]
    key_words: frozenset[str]
    frame: tuple[str, ...]  # a sentence before and one after, said with a short one and cut off
    sounds: dict[str, str]
    spellings: dict[str, str]
    homophones: dict[str, str]


@cache
def setting_of(language: str) -> Setting:
    found = tomllib.loads((FOLDER / language / "voice.toml").read_text(encoding="utf-8"))
    counting = frozenset(bare_words(found["counting_words"]))
    return Setting(
        language,
        found["phonemes"],
        found["listener"],
        found["second_opinion"],
        {
            who: Voice(tuple(v["voices"]), v["speed"], v.get("rhythm", ""))
            for who, v in found["speakers"].items()
        },
        counting,
        counting.union(bare_words(found["other_key_words"])),
        tuple(found["frame"]),
        found.get("sounds", {}),
        found.get("spellings", {}),
        found.get("homophones", {}),
    )


def bare_words(text: str) -> list[str]:
    """Lowercase, with no punctuation or accents."""
    letters = unicodedata.normalize("NFD", text.lower())
    return re.findall(r"\w+", re.sub("['’\u0300-\u036f]", "", letters))
