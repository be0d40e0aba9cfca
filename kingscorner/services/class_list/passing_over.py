"""Why a row gives no child. Where that is in doubt, she is asked."""

import re
from typing import NamedTuple

from kingscorner.services.class_list import names, words
from kingscorner.services.class_list.header import Column, Header, heading
from kingscorner.services.class_list.layout import Layout
from kingscorner.services.class_list.rows import HiddenRow, Row

_UNDER_GROWN_UPS = "may not be a child: it is under a title for grown-ups"


class Why(NamedTuple):
    text: str  # to follow "Line 3"
    is_doubtful: bool = False


class PassedOver(NamedTuple):
    line: int
    text: str
    why: str
    is_doubtful: bool

    @property
    def cause(self) -> str:
        return f"Line {self.line}, “{self.text}”, {self.why}."


def no_child(header: Header, layout: Layout, row: Row, cells: list[str]) -> Why | None:
    first, last = row.cell(layout.first[0]), row.cell(layout.last)
    worded = [cell for cell in (*cells, last) if re.search(r"[^\W\d_\u3164]", cell)]
    # A child with both her names filled in is never taken for a remark.
    is_note = len(worded) == 1 and (names.is_note(worded[0]) or row.cells[0].startswith("# "))
    unheaded = [cell.lower() for cell in row.cells if cell not in worded and not header.row.cells]
    if isinstance(row, HiddenRow):
        return Why("is hidden in the workbook")
    if not header.below or row.number < header.below[0].number:
        is_a_name = words.is_first_name(first) and not (is_note or names.flaw(first))
        return Why("is above the list, like a title", is_doubtful=is_a_name)
    if heading(first) and heading(first) is header.kind(layout.first[0]):
        return Why("repeats the headings")
    if is_note or words.NO_CHILD.fullmatch(words.letters("".join(worded))):
        return Why("looks like a title, a total or a grown-up")
    role = words.letters(row.cell(header.role))
    if words.GROWN_UP.search(role) or any(map(words.GROWN_UP.fullmatch, unheaded)):
        return Why("is a grown-up’s")
    if not worded:
        return Why("has no name", is_doubtful="?" in first or "\ufffd" in first)
    flaws = map(names.flaw, cells) if cells else ["has a last name but no first name"]
    return next((Why(flaw, is_doubtful=True) for flaw in flaws if flaw), None)


def odd_one_out(header: Header, layout: Layout, row: Row) -> Why | None:
    """Catches a role, a title or a total in words that we do not know."""
    others = [other for other in header.below[:30] if other is not row]
    role, *roles = (each.cell(header.role).lower() for each in (row, *others))
    if role and not words.CHILD.search(words.letters(role)) and any(map(words.CHILD.search, roles)):
        return Why(f"may not be a child: its role is “{role[:30]}”", is_doubtful=True)
    name, *rest = (each.cell(layout.first[0]) for each in (row, *others))
    is_a_name = layout.last is not None or "," in name or words.is_first_name(names.tidy(name))
    if is_a_name or len(others) < 2 or row not in (header.below[0], header.below[-1]):
        return None
    identity = header.column(Column.IDENTITY)
    if not row.cell(identity) and all(other.cell(identity) for other in others):
        return Why(f"may not be a child: it has no “{header.row.cell(identity)}”", is_doubtful=True)
    if row is header.below[0] and " " not in name and all(re.search(r" \w\w", n) for n in rest):
        return Why("may be a title: it alone is one word", is_doubtful=True)
    return None


def under_grown_ups(row: Row, above: PassedOver) -> Why | None:
    is_a_title = words.GROWN_UP.fullmatch(words.letters(above.text))
    is_under = above.line == row.number - 1 and (is_a_title or above.why == _UNDER_GROWN_UPS)
    return Why(_UNDER_GROWN_UPS, is_doubtful=True) if is_under else None


def repeat(header: Header, row: Row, namesakes: list[Row], has_last_name: bool) -> Why | None:
    """An export may repeat a child for each parent. Two plain Noahs, or Noah Ks, are two."""
    if not has_last_name and Column.IDENTITY not in header.columns:
        return None
    for other in namesakes:
        pairs = enumerate(zip(row.cells, other.cells, strict=False))
        differs = {i: a.casefold() != b.casefold() for i, (a, b) in pairs if a and b}
        ids = [differs[i] for i in header.columns.get(Column.IDENTITY, []) if i in differs]
        rest = [
            row.cell(i) for i in differs if differs[i] and header.kind(i) is not Column.GROWN_UP
        ]
        has_own_email = "@" in "".join(rest) and Column.GROWN_UP not in header.columns
        if any(ids) if ids else has_own_email or not has_last_name:
            continue
        if ids or not rest:
            return Why(f"repeats line {other.number}")
        return Why(f"has the same name as line {other.number}, and may be the same child", True)
    return None
