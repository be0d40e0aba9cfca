"""Which word of a line lights which place, in whatever language the line is said."""

import re
from collections.abc import Mapping

from kingscorner.language.catalogs import SPOKEN, catalog
from kingscorner.speech.phrase import Line, fill_in
from kingscorner.speech.words import PLAIN, look_up


def places_by_word(line: Line, cues: Mapping[str, str], language: str) -> dict[int, str]:
    """`cues` names each word as the catalog does. The result counts words from 0."""
    said = _words(line.aloud(language))
    ways = [(way, place) for cue, place in cues.items() for way in _ways(line, cue, language)]
    ways.sort(key=lambda each: -len(each[0]))  # "treinta y uno" before "treinta"
    found, at = {}, 0
    while at < len(said):
        way, place = next(((w, p) for w, p in ways if said[at : at + len(w)] == w), ([""], ""))
        if place:
            found[at] = place
        at += len(way)
    return found


def _ways(line: Line, cue: str, language: str) -> list[list[str]]:
    """Its plain form, and any that this line gives it instead, as "una" is for "uno"."""
    ways = [_words(look_up(language, PLAIN, cue))]

    def note(form: str, word: str) -> str:
        translated = look_up(language, form, word)
        if word == cue and not set(ways[0]) <= set(_words(translated)):
            ways.append(_words(translated))
        return translated

    fill_in(catalog(SPOKEN, language).gettext(line.phrase.template), line.values, note)
    return ways


def _words(text: str) -> list[str]:
    return [re.sub(r"[^\w-]", "", word) for word in text.lower().split()]
