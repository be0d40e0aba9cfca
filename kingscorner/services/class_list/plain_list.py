"""A list with no header that we know: its separator, and the titles above it."""

import re
from itertools import pairwise

from kingscorner.services.class_list import names, words
from kingscorner.services.class_list.header import Column, Header, heading
from kingscorner.services.class_list.layout import most
from kingscorner.services.class_list.names import Child
from kingscorner.services.class_list.rows import Lines, Row
from kingscorner.services.class_list.table import from_table

_LAST_COMMA_FIRST = re.compile(r"([^,]+),\s([^,\d]+)(?:,\s*[JS]r\.?)?")
_NOT_NAMES = (Column.IDENTITY, Column.OTHER)
_NUMBER = re.compile(r"\d[\d ./:-]*")
_HAS_A_NUMBER = re.compile(r"(?<!\w)\d(\w|.*\w)")  # "2B" or "2026", but not "Noah 2"


def from_plain_text(lines: Lines) -> list[Child]:
    return from_plain_rows(split_plain_text(lines))


def from_plain_rows(rows: list[Row]) -> list[Child]:
    return from_table(find_start(rows))


def split_plain_text(lines: Lines) -> list[Row]:
    whole = [row.cells[0] for row in lines.whole()]
    entries = [entry for entry in whole if not names.is_note(entry)] or whole
    for separator in lines.separators:
        split = [entry for entry in entries if separator in entry]
        if separator == "," and _is_last_comma_first([e for e in split if "," in names.tidy(e)]):
            break
        if most(separator in entry for entry in entries) or (separator == "," and split):
            return lines.split(separator)
    return lines.whole()


def _is_last_comma_first(entries: list[str]) -> bool:
    """“Park, Ivy” is one child, but “Emma, Liam” may be two."""
    pairs = [_LAST_COMMA_FIRST.fullmatch(names.tidy(e)) for e in entries if '",' not in e]
    left, right = (sum(words.is_first_name(p[side]) for p in pairs if p) for side in (1, 2))
    is_one_each = most(
        names.is_marked(e) or e[0] == '"' or names.shouted_last_name(e) for e in entries
    )
    return most(pairs) and (is_one_each or (right > 3 * left and right >= len(pairs) / 3))


def find_start(rows: list[Row]) -> Header:
    start = _count_titles(rows)
    for place in (start, start - 1):  # a header may have been taken for the last title
        if 0 <= place < len(rows) - 1 and _is_a_header(rows[place], rows[place + 1 :]):
            return Header(rows[place], rows[place + 1 :], {}, rows[:place])
    return Header(Row(0, ()), rows[start:], {}, rows[:start])


def _is_a_header(top: Row, below: list[Row]) -> bool:
    """In words that we do not know, it still shows: it has a word where numbers follow."""
    titles = {i: cell for i, cell in enumerate(top.cells) if cell and not re.search(r"\d", cell)}
    is_known = any(heading(cell) in _NOT_NAMES for cell in titles.values())
    if len(titles) < 2:
        return is_known and not any(map(names.is_note, titles.values()))
    is_over_numbers = any(most(_NUMBER.fullmatch(row.cell(i)) for row in below) for i in titles)
    return (is_known or is_over_numbers) and not any(map(words.is_first_name, titles.values()))


def _count_titles(rows: list[Row]) -> int:
    """The lines at the top that are unlike the list under them."""
    texts = [" ".join(filter(None, row.cells)) for row in rows]
    is_numbered = most(map(names.is_marked, texts))
    has_numbers = most(map(_HAS_A_NUMBER.search, texts))
    is_first_names = most(" " not in names.tidy(text) for text in texts)
    set_apart = {row for row, below in pairwise(rows) if below.number > row.number + 1}

    def is_title(row: Row, text: str) -> bool:
        opening = next(filter(None, row.cells), "")
        if names.is_note(opening) or heading(opening) in _NOT_NAMES:
            return True
        if is_numbered:
            return not names.is_marked(text)
        if _HAS_A_NUMBER.search(text) and not has_numbers and not names.is_marked(text):
            return not text.endswith(")")  # but "Amara (age 5)" is a child
        return is_first_names and len(names.tidy(text).split()) > 2 and row in set_apart

    return next((n for n, row in enumerate(rows) if not is_title(row, texts[n])), len(rows))
