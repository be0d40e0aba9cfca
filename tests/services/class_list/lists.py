"""A made-up class, and ways to write it down."""

from io import BytesIO

from openpyxl import Workbook

from kingscorner.services.class_list import Choices, name_children, read_list

PEOPLE = [("Zoë", "Park"), ("Mary Jane", "Ito"), ("Luis", "Vega"), ("Luis", "Ortiz")]
NAMES = ["Zoë", "Mary Jane", "Luis V", "Luis O"]
TABLE = [("First name", "Last name"), *PEOPLE]


def read(source, **choices):
    children = read_list(source, Choices(**choices)).children()
    return [entry.nickname for entry in name_children(children)]


def lines(pattern, above=""):
    rows = (pattern.format(n=n, first=f, last=last) for n, (f, last) in enumerate(PEOPLE, 1))
    return above + "\n".join(rows) + "\n"


def workbook(change=None, **sheets):
    book = Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    if change:
        change(book)
    file = BytesIO()
    book.save(file)
    return file.getvalue()
