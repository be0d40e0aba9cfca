"""Which columns hold the names and which way round they run, or else the question to ask."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from kingscorner.services.class_list import names, words
from kingscorner.services.class_list.choices import ALL, NONE, ORDERS, Choices, Question
from kingscorner.services.class_list.header import Column, Header
from kingscorner.services.class_list.rows import HiddenRow
from kingscorner.services.errors import Refused

_FULL_NAMES = (Column.FULL, Column.LAST_THEN_FIRST, Column.CHILD)
_ROWS_SAMPLED = 30
_USERNAME = re.compile(r"[A-Z]{2}[a-z]{2,}\d*|[a-z]{2,}[._][a-z]+\d*|[a-z]+\d+")
_EAST_ASIAN = re.compile(r"[\u3040-\u9fff\uac00-\ud7af]+ \w+")


class Layout(NamedTuple):
    first: tuple[int, ...]  # one column, unless a line holds several children
    last: int | None
    order: str
    is_all: bool = False
    question: Question | None = None


def lay_out(header: Header, choices: Choices) -> Layout:
    if choices.order and choices.order not in ORDERS:
        raise Refused(f"The order must be one of {', '.join(ORDERS)}.")
    found = {column: cells for column in header.used if (cells := _names_in(header, column))}
    is_one_line = len(header.below) == 1 and not header.row.cells and len(found) > 2
    is_all = choices.first_name == ALL or (is_one_line and not choices.first_name)
    first, doubt = _first_column(header, found)
    if choices.first_name and not is_all:
        first, doubt = _column(header, choices.first_name), ""
    last = None if is_all or choices.last_name == NONE else _last_column(header, first, found)
    if choices.last_name not in ("", NONE) and not is_all:
        last = _column(header, choices.last_name)
    columns: tuple[int, ...] = (first,)
    if is_all:
        columns = tuple(c for c in found if header.kind(c) is header.kind(first)) or columns
    cells = [cell for column in columns for cell in found.get(column, [])]
    order, order_doubt = _order(header, first, cells) if last is None else ("whole", "")
    question = None
    if doubt and not is_all:
        question = Question("first_name", doubt)
    elif order_doubt and not choices.order:
        question = Question("order", order_doubt)
    return Layout(columns, last, choices.order or order, is_all, question)


def most(answers: Iterable[object]) -> bool:
    votes = list(map(bool, answers))
    return sum(votes) > len(votes) / 2


def _column(header: Header, wanted: str) -> int:
    for column in header.used:
        if wanted.casefold() in (str(column + 1), header.row.cell(column).casefold()):
            return column
    raise Refused(f"This list has nothing in a column “{wanted}”. Give its heading or its number.")


def _names_in(header: Header, column: int) -> list[str]:
    """A sample. Names vary, so a column of rooms, dates or M and F has none."""
    rows = [row for row in header.below if not isinstance(row, HiddenRow)][:_ROWS_SAMPLED]
    cells = [row.cell(column) for row in rows if not names.is_note(row.cell(column))]
    cells = [name for name in map(names.tidy, cells) if name]
    found = [n for n in cells if len(n) > 1 and names.could_be_a_name(n) and n[0] > "9"]
    is_varied = len(set(found)) > len(cells) / 2 or most(map(words.is_first_name, cells))
    is_role = most(words.CHILD.fullmatch(words.letters(name)) for name in found)
    return found if is_varied and not is_role else []


def _first_column(header: Header, found: dict[int, list[str]]) -> tuple[int, str]:
    """The likeliest, and why it is in doubt, if it is."""
    known = {column: sum(map(words.is_first_name, cells)) for column, cells in found.items()}
    unheaded = [column for column in found if not header.kind(column)]
    likeliest = max(unheaded or found or header.used or [0], key=lambda c: known.get(c, 0))
    for kind in (Column.FIRST, *_FULL_NAMES, Column.NICKNAME):
        for column in header.columns.get(kind, []):
            if column in (found if kind is Column.CHILD else header.used):
                return column, _doubt_about(header, column, known, found.get(column, []))
    if header.used and header.row.cell(likeliest):
        return likeliest, "None of this list’s headings says “First name” or “Name”."
    if len(found) > 1:
        return likeliest, "A line has several names, which could be one child or several children."
    if not found and len(header.used) > 1:
        return likeliest, "It is not clear which column holds the first names."
    if most(map(_USERNAME.fullmatch, found.get(likeliest, []))):
        return likeliest, "These look like usernames, and not like names."
    return likeliest, ""


def _doubt_about(header: Header, column: int, known: dict[int, int], cells: list[str]) -> str:
    title = header.row.cell(column)
    if header.row.cells.count(title) > 1:
        return f"This list has two columns called “{title}”."
    is_half = header.kind(column) in _FULL_NAMES and most(" " not in name for name in cells)
    beside = [c for c in (column - 1, column + 1) if header.kind(c) in (None, Column.NICKNAME)]
    own = known.get(column, 0)
    is_unknown = not own and most(map(str.isascii, map(words.letters, cells)))
    is_outdone = any(known[rival] > own or is_unknown for rival in beside if rival in known)
    is_french = words.letters(title.split()[0]) == "nom" and is_unknown  # also “surname”
    is_unclear = is_half and Column.LAST not in header.columns and (is_outdone or is_french)
    return f"The column “{title}” may hold last names." if is_unclear else ""


def _last_column(header: Header, first: int, found: dict[int, list[str]]) -> int | None:
    kinds = [Column.LAST]
    if header.kind(first) not in _FULL_NAMES:
        kinds += [Column.FULL, Column.LAST_THEN_FIRST, Column.CHILD, Column.FIRST]
    columns = [column for kind in kinds for column in header.columns.get(kind, [])]
    if most(" " not in name for name in found.get(first, [])) and header.kind(first) is None:
        columns += [c for c in (first + 1, first - 1) if c in found and not header.kind(c)]
    return next((column for column in columns if column != first and column in header.used), None)


def _order(header: Header, column: int, cells: list[str]) -> tuple[str, str]:
    """The likeliest, and why it is in doubt, if it is."""
    kind = header.kind(column)
    if kind in (Column.FIRST, Column.NICKNAME):
        return "whole", ""
    if kind is Column.LAST_THEN_FIRST or most(map(_EAST_ASIAN.fullmatch, cells)):
        return "last-first", ""
    if most(names.shouted_last_name(n) and n.split()[0].isupper() for n in cells):
        return "last-first", ""
    plain = [n.split() for n in cells if " " in n and not ("," in n or names.shouted_last_name(n))]
    starts, ends = (sum(words.is_first_name(name[end]) for name in plain) for end in (0, -1))
    if most(" " not in name for name in cells):
        return "whole" if kind is None or ends == len(plain) else "first-last", ""
    is_backward = ends > starts and ends >= len(cells) / 3
    lengths = [sum(word.islower() == name[0].islower() for word in name) for name in plain]
    is_long = sum(length > 2 for length in lengths) > len(cells) / 2  # not counting a “de la”
    if is_backward or (is_long and starts <= ends):
        cause = f"It is not clear which part of “{' '.join(plain[0])}” is the first name."
        return "last-first" if is_backward else "first-last", cause
    return "first-last", ""
