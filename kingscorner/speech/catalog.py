"""The catalog: every constant in every module of `lines`, with its blanks filled in."""

import pkgutil
from collections.abc import Iterator, Mapping
from functools import cache
from importlib import import_module

from kingscorner.speech import lines
from kingscorner.speech.phrase import Line, Phrase


def every_line() -> list[Line]:
    return sorted(_by_name().values())


def has_line(english: str) -> bool:
    return english in _by_name()


def line_named(english: str) -> Line:
    """A constant with no blanks is a plain string, and so is a line in a saved game."""
    if isinstance(english, Line):
        return english
    return _by_name().get(english) or Phrase(english)()


@cache
def _by_name() -> dict[str, Line]:
    found: dict[str, Line] = {}
    for module in pkgutil.iter_modules(lines.__path__, f"{lines.__name__}."):
        for name, value in vars(import_module(module.name)).items():
            if name.isupper():
                found.update((line, line) for line in _lines_in(value))
    return found


def _lines_in(value: object) -> Iterator[Line]:
    if isinstance(value, Line):
        yield value
    elif type(value) is str:  # not a StrEnum, such as an imported face or suit
        yield Phrase(value)()
    elif isinstance(value, Phrase):
        yield from value.in_order()
    elif isinstance(value, Mapping):
        yield from _lines_in(tuple(value.values()))
    elif isinstance(value, tuple):
        for item in value:
            yield from _lines_in(item)
