"""The catalog: every constant in every module of `lines`, with its blanks filled in."""

import pkgutil
from collections.abc import Iterable, Iterator, Mapping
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
    if english in _plain_constants():  # which spares a launch the filling of every blank
        return Phrase(english)()
    return _by_name().get(english) or Phrase(english)()


@cache
def _by_name() -> dict[str, Line]:
    return {line: line for value in _constants() for line in _lines_in(value)}


@cache
def _plain_constants() -> frozenset[str]:
    return frozenset(value for value in _constants() if type(value) is str)


def _constants() -> Iterator[str | Phrase]:
    for module in pkgutil.iter_modules(lines.__path__, f"{lines.__name__}."):
        for name, value in vars(import_module(module.name)).items():
            if name.isupper():
                yield from _unpacked(value)


def _unpacked(value: object) -> Iterator[str | Phrase]:
    # Not a StrEnum, such as an imported face or suit.
    if isinstance(value, Line | Phrase) or type(value) is str:
        yield value
    elif isinstance(value, Mapping | tuple):
        for item in value.values() if isinstance(value, Mapping) else value:
            yield from _unpacked(item)


def _lines_in(value: str | Phrase) -> Iterable[Line]:
    if isinstance(value, Phrase):
        return value.in_order()
    return [value if isinstance(value, Line) else Phrase(value)()]
