"""Going down a list: each row gives a child, or the reason why it is passed over."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from kingscorner.services.class_list import limits, names, passing_over, words
from kingscorner.services.class_list.choices import Choices, Question
from kingscorner.services.class_list.header import Column, Header
from kingscorner.services.class_list.layout import Layout, lay_out
from kingscorner.services.class_list.names import Child
from kingscorner.services.class_list.passing_over import PassedOver, Why
from kingscorner.services.class_list.rows import Row
from kingscorner.services.errors import Refused
from kingscorner.services.names import visible

NO_CHILDREN = "There are no children’s names in this list. Put one child on each line."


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
        why = Why("was left out") if row.number in choices.skip else _why_not(reading, row, cells)
        if why and row.number not in choices.keep:
            reading.passed_over.append(PassedOver(row.number, text[:60], *why))
            continue
        for cell in cells or [text]:
            reading.found.append((row, _child(names.tidy(cell) or text, last, layout.order)))
        if len(reading.found) > limits.MAX_CHILDREN:
            raise Refused(limits.TOO_MANY)
    return reading


def _why_not(reading: Reading, row: Row, cells: list[str]) -> Why | None:
    header, layout = reading.header, reading.layout
    why = passing_over.no_child(header, layout, row, cells)
    if not why and reading.found and reading.passed_over:
        why = passing_over.under_grown_ups(row, reading.passed_over[-1])
    if why or layout.is_all:
        return why
    child = _child(names.tidy(cells[0]), row.cell(layout.last), layout.order)
    namesakes = [other for other, found in reading.found if found == child]
    why = passing_over.repeat(header, row, namesakes, has_last_name=len(child.last) > 1)
    return why or passing_over.odd_one_out(header, layout, row)


def _all_of(row: Row) -> str:
    return "".join(filter(str.isprintable, visible(" ".join(row.cells)[:200]))) or "?"


def _name_cells(header: Header, layout: Layout, row: Row) -> Iterator[str]:
    for column in layout.first:
        cell, spilled = row.cell(column), row.cell(column + 1)
        # A typed CSV has `Osei, Amara` with no quotes, which makes the row one cell too long.
        is_too_long = header.row.cells and any(row.cells[len(header.row.cells) :])
        is_half = layout.last is None and header.kind(column) is not Column.FIRST
        is_the_rest = words.is_first_name(spilled) or not (" " in cell or names.flaw(spilled))
        if layout.is_all:
            yield from filter(str.strip, re.split(r"[,;&]|\band ", cell))
        elif is_too_long and is_half and is_the_rest:
            yield f"{cell}, {spilled}"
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
