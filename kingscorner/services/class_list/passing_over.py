"""Why a row gives no child. Each reason is worded to follow “Line 3”."""

import re
from typing import NamedTuple

from kingscorner.language.text import _
from kingscorner.services.class_list import names, words
from kingscorner.services.class_list.header import FULL_NAMES, Column, Header, heading
from kingscorner.services.class_list.layout import Layout
from kingscorner.services.class_list.rows import HiddenRow, Row

# Translators: this and the other reasons with no subject follow “Line 3”.
_ABOVE = _("is above the list, like a title")


class PassedOver(NamedTuple):
    line: int
    text: str
    why: str
    is_doubtful: bool  # if so, she is asked

    @property
    def cause(self) -> str:
        return _(
            "Line %(line)s, “%(text)s”, %(why)s.", line=self.line, text=self.text, why=self.why
        )


def surely(header: Header, layout: Layout, row: Row, cells: list[str]) -> str:
    first, last = row.cell(layout.first[0]), row.cell(layout.last)
    worded = [cell for cell in (*cells, last) if re.search(r"[^\W\d_\u3164]|[?\ufffd]", cell)]
    is_remark = row.cells[0].startswith("# ") and len(worded) == 1
    if isinstance(row, HiddenRow):
        return _("is hidden in the workbook")
    if not worded:
        return _("has no name")
    is_a_total = words.NO_CHILD.fullmatch(words.letters("".join(worded)))
    if is_remark or is_a_total or all(map(names.is_note, worded)):
        return _("looks like a title, a total or a grown-up")
    if row in header.above:
        return "" if words.is_first_name(first) else _ABOVE
    if (kind := heading(first)) and kind in (header.kind(layout.first[0]), *FULL_NAMES):
        return _("repeats the headings")
    if words.GROWN_UP.search(words.letters(row.cell(header.column(Column.ROLE)))):
        return _("is a grown-up’s")
    for column in header.columns.get(Column.STATUS, []):
        if words.GONE.fullmatch(words.letters(status := row.cell(column))):
            return _("is no child of the class: its status is “%(status)s”", status=status[:30])
    return ""


def perhaps(header: Header, row: Row, cells: list[str]) -> str:
    if row in header.above:
        return _ABOVE
    if not cells:
        return _("has a last name but no first name")
    # “(aide)” may be a grown-up, or a child who has one.
    remarks = [remark for cell in cells for remark in names.remarks(cell)]
    for remark in map(words.letters, remarks if header.row.cells else [*remarks, *row.cells[:9]]):
        if words.GROWN_UP.fullmatch(remark) or words.MAY_BE_NO_CHILD.fullmatch(remark):
            return _("may not be a child of the class: it says “%(remark)s”", remark=remark)
    column = header.column(Column.ROLE)
    role = words.letters(row.cell(column))
    roles = (words.letters(other.cell(column)) for other in header.below[:30])
    if role and not words.CHILD.search(role) and any(map(words.CHILD.search, roles)):
        return _("may not be a child: its role is “%(role)s”", role=role[:30])
    return next(filter(None, map(names.flaw, cells)), "")


def repeat(header: Header, row: Row, namesakes: list[Row], has_last_name: bool) -> tuple[str, bool]:
    """An export may repeat a child for each parent. Two plain Noahs, or Noah Ks, are two."""
    for other in namesakes:
        pairs = enumerate(zip(row.cells, other.cells, strict=False))
        differs = {i: a.casefold() != b.casefold() for i, (a, b) in pairs if a and b}
        ids = [differs[i] for i in header.columns.get(Column.IDENTITY, []) if i in differs]
        if any(ids) or not (ids or has_last_name):
            continue
        if ids or all(header.kind(i) is Column.GROWN_UP for i in differs if differs[i]):
            return _("repeats line %(line)s", line=other.number), False
        why = _("has the same name as line %(line)s, and may be the same child", line=other.number)
        return why, True
    return "", False
