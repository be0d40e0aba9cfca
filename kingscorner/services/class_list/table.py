"""Going down a list: each row gives a child, or the reason why it is passed over."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from kingscorner.services.class_list import limits, names, words
from kingscorner.services.class_list.choices import Choices, Question
from kingscorner.services.class_list.header import Column, Header, heading
from kingscorner.services.class_list.layout import Layout, lay_out
from kingscorner.services.class_list.names import Child
from kingscorner.services.class_list.rows import HiddenRow, Row
from kingscorner.services.errors import Refused
from kingscorner.services.names import visible

NO_CHILDREN = "There are no children’s names in this list. Put one child on each line."
_UNDER_GROWN_UPS = "it is under a title for grown-ups"


class PassedOver(NamedTuple):
    line: int
    text: str
    why: str  # follows "Line 3"
    is_doubtful: bool = False  # it may well be a child

    @property
    def cause(self) -> str:
        return f"Line {self.line}, “{self.text}”, {self.why}."


@dataclass
class Reading:
    header: Header
    layout: Layout
    question: Question | None  # until it is answered, the rest is only a guess
    found: list[tuple[Row, Child]] = field(default_factory=list)
    passed_over: list[PassedOver] = field(default_factory=list)
    saved_as: str = ""
    sheets: tuple[str, ...] = ()  # the one that was read comes first

    def children(self) -> list[Child]:
        """Or `Refused` with the cause, if anything is in doubt."""
        for doubt in (self.question, *(row for row in self.passed_over if row.is_doubtful)):
            if doubt:
                raise Refused(doubt.cause)
        if not self.found:
            raise Refused(NO_CHILDREN)
        return [child for _, child in self.found]


def from_table(header: Header) -> list[Child]:
    return read_table(header, Choices()).children()


def read_table(header: Header, choices: Choices) -> Reading:
    layout = lay_out(header, choices)
    reading = Reading(header, layout, layout.question)
    for row in header.above + header.below:
        cells, last = list(_name_cells(header, layout, row)), row.cell(layout.last)
        text = names.tidy(" ".join((*cells, last))) or _all_of(row)
        children = [
            _child(names.tidy(cell) or text, last, layout.order) for cell in cells or [text]
        ]
        why, is_doubtful = _why_not(reading, row, cells, last)
        if not why and not layout.is_all:
            why, is_doubtful = _repeats(reading, row, children[0])
        if row.number in choices.skip:
            why, is_doubtful = "was left out", False
        if why and row.number not in choices.keep:
            reading.passed_over.append(PassedOver(row.number, text[:60], why, is_doubtful))
        else:
            reading.found += [(row, child) for child in children]
        if len(reading.found) > limits.MAX_CHILDREN:
            raise Refused(limits.TOO_MANY)
    return reading


def _all_of(row: Row) -> str:
    return "".join(filter(str.isprintable, visible(" ".join(row.cells)[:200]))) or "?"


def _name_cells(header: Header, layout: Layout, row: Row) -> Iterator[str]:
    for column in layout.first:
        cell, next_cell = row.cell(column), row.cell(column + 1)
        # A typed CSV has `Osei, Amara` with no quotes, which makes the row one cell too long.
        is_spilled = header.row.cells and len(row.cells) == len(header.row.cells) + 1
        if layout.is_all:
            yield from filter(str.strip, re.split(r"[,;&]|\band ", cell))
        elif is_spilled and row.cells[-1] and layout.last is None and not names.flaw(next_cell):
            yield f"{cell}, {next_cell}"
        elif cell:
            yield cell


def _child(name: str, last_cell: str, order: str) -> Child:
    """Beside a column of last names, either one may hold the full name."""
    last = "" if names.flaw(last_cell) else names.tidy(last_cell)
    first = _without(last, name) if last else ""
    if order == "whole" and (last or "," not in name):
        child = names.from_parts(first or name, _without(first or name, last))
    elif order == "first-comma-last" and "," in name:
        child = names.from_parts(*name.split(",", 1))
    else:
        child = names.from_full_name(name, last_comes_first=order == "last-first")
    return Child(child.first or name, child.last or last)


def _without(part: str, name: str) -> str:
    known = part.casefold().split()
    return " ".join(word for word in name.replace(",", " ").split() if word.casefold() not in known)


def _why_not(reading: Reading, row: Row, cells: list[str], last: str) -> tuple[str, bool]:
    """Why the row is no child's, and whether that is in doubt."""
    header, first = reading.header, reading.layout.first[0]
    worded = [cell for cell in (*cells, last) if any(map(str.isalpha, visible(cell[:200])))]
    # A child with both her names filled in is never taken for a remark.
    is_note = len(worded) == 1 and (names.is_note(worded[0]) or row.cells[0].startswith("# "))
    role = words.letters(row.cell(header.role))
    unheaded = [cell.lower() for cell in row.cells if cell not in worded and not header.row.cells]
    if isinstance(row, HiddenRow):
        return "is hidden in the workbook", False
    if not header.below or row.number < header.below[0].number:
        is_a_name = not is_note and words.is_first_name(row.cell(first))
        return "is above the list, like a title", is_a_name and not names.flaw(row.cell(first))
    if header.kind(first) and heading(row.cell(first)) is header.kind(first):
        return "repeats the headings", False
    if is_note or words.NO_CHILD.fullmatch(words.letters("".join(worded))):
        return "looks like a title, a total or a grown-up", False
    if words.GROWN_UP.search(role) or any(map(words.GROWN_UP.fullmatch, unheaded)):
        return "is a grown-up’s", False
    if not worded:
        return "has no name", any(map(names.is_garbled, cells))
    if not cells:
        return "has a last name but no first name", True
    if flaw := next(filter(None, map(names.flaw, cells)), ""):
        return flaw, True
    if unlike := _unlike_the_rest(reading, row):
        return f"may not be a child: {unlike}", True
    return "", False


def _unlike_the_rest(reading: Reading, row: Row) -> str:
    """Catches a title, a total or a role in words that we do not know."""
    header, first = reading.header, reading.layout.first[0]
    others = [other for other in header.below[:30] if other is not row]
    role, identity = header.role, header.column(Column.IDENTITY)
    is_a_child = [words.CHILD.search(words.letters(each.cell(role))) for each in (row, *others)]
    if row.cell(role) and any(is_a_child) and not is_a_child[0]:
        return f"its role is “{row.cell(role)[:30]}”"
    before = reading.passed_over[-1] if reading.found and reading.passed_over else None
    if before and before.line == row.number - 1:
        is_a_title = words.GROWN_UP.fullmatch(words.letters(before.text))
        if is_a_title or before.why.endswith(_UNDER_GROWN_UPS):
            return _UNDER_GROWN_UPS
    name = names.tidy(row.cell(first))
    is_at_an_end = row in (header.below[0], header.below[-1]) and len(others) > 1
    if (
        not is_at_an_end
        or reading.layout.last is not None
        or "," in name
        or words.is_first_name(name)
    ):
        return ""
    if not row.cell(identity) and all(other.cell(identity) for other in others):
        return f"it alone has no “{header.row.cell(identity)}”"
    is_alone = " " not in name and all(re.search(r"\S \w\w", other.cell(first)) for other in others)
    return "it alone is one word" if is_alone and row is header.below[0] else ""


def _repeats(reading: Reading, row: Row, child: Child) -> tuple[str, bool]:
    """An export may repeat a child for each parent. Two plain Noahs, or Noah Ks, are two."""
    header = reading.header
    for other in (other for other, found in reading.found if found == child):
        pairs = enumerate(zip(row.cells, other.cells, strict=False))
        filled = {i: a.casefold() != b.casefold() for i, (a, b) in pairs if a and b}
        ids = [differs for i, differs in filled.items() if header.kind(i) is Column.IDENTITY]
        rest = [i for i in filled if filled[i] and header.kind(i) is not Column.GROWN_UP]
        has_own_email = (
            any("@" in row.cell(i) for i in rest) and Column.GROWN_UP not in header.columns
        )
        if any(ids) or (not ids and (has_own_email or len(child.last) < 2)):
            continue
        if ids or not rest:
            return f"repeats line {other.number}", False
        return f"has the same name as line {other.number}, and may be the same child", True
    return "", False
