"""CSV that a spreadsheet opens as plain text, in any script."""

import codecs
import csv
import io
from collections.abc import Iterable

_STARTS_A_FORMULA = tuple("=+-@\t\r\N{FULLWIDTH EQUALS SIGN}")


def write_csv(rows: Iterable[Iterable[object]]) -> bytes:
    return codecs.BOM_UTF8 + more_csv(rows)  # Excel needs the mark to read UTF-8


def more_csv(rows: Iterable[Iterable[object]]) -> bytes:
    """Rows to follow those of `write_csv`."""
    text = io.StringIO()
    # Quoted, so that a program that splits at semicolons finds no formula inside a name.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([_plain(cell) for cell in row] for row in rows)
    return text.getvalue().encode()


def _plain(cell: object) -> object:
    if isinstance(cell, bool):
        return "yes" if cell else "no"
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(_STARTS_A_FORMULA) else cell
