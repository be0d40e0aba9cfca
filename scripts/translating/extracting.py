"""What a language's two catalogs must hold."""

from collections.abc import Callable, Iterator
from functools import cache, partial

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir

from environment import ROOT
from kingscorner.speech.catalog import every_line
from kingscorner.speech.labels import LABELS
from kingscorner.speech.phrase import Line, fill_in
from kingscorner.speech.words import CUE_WORDS, PLAIN
from kingscorner.teaching.guide import unit

_SOURCES = {"kingscorner": ("**.py", "python"), "templates": ("**.html", "jinja2")}
_JINJA = {"**.html": {"trimmed": "true", "silent": "false"}}


@cache
def written() -> Catalog:
    found = Catalog()
    for folder, method in _SOURCES.items():
        for file, _, message, notes, context in extract_from_dir(
            ROOT / folder, [method], _JINJA, comment_tags=["Translators:"], strip_comment_tags=True
        ):
            found.add(
                message,
                None if isinstance(message, tuple) else "",
                [(f"{folder}/{file}", 0)],
                auto_comments=notes,
                context=context,
            )
    for file in ("unit.toml", "stations.toml"):
        place = (f"kingscorner/teaching/guide/{file}", 0)
        unit.read(file, partial(found.add, string="", locations=[place]))
    return found


def spoken(so_far: Catalog) -> Catalog:
    """Every sentence, and then each word in each form that the sentences so far ask for."""
    found = Catalog()
    words = dict.fromkeys((PLAIN, word) for word in CUE_WORDS)

    def translated(english: str, context: str | None = None) -> str:
        message = so_far.get(english, context)
        return str(message.string) if message and message.string else english

    def note(form: str, word: str) -> str:
        words[form, word] = None
        return translated(word, form)

    for line, template, use in _templates():
        if template not in found:
            found.add(template, "", auto_comments=[use] if use else [])
        _fill(translated(template), line, note)
    for form, word in sorted(words):
        found.add(word, "", context=form)
    return found


def _templates() -> Iterator[tuple[Line, str, str]]:
    for line in every_line():
        phrase = line.phrase
        if phrase.own_words:
            yield line, phrase.own_words, "Said by Turtle or another bot."
        yield line, phrase.template, "Shown, and never said." if phrase.own_words else ""
    for label in LABELS:
        for line in label.in_order():
            yield line, label.template, "Part of a written sentence."


def _fill(template: str, line: Line, word: Callable[[str, str], str]) -> None:
    try:
        fill_in(template, line.values, word)
    except (KeyError, AttributeError, IndexError, ValueError) as error:
        raise SystemExit(f'"{template}" does not fit "{line.phrase.template}": {error!r}') from None
