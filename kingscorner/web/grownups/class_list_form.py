"""The preview's form, which carries the list and her changes so that the server keeps nothing."""

from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode

from flask import request

from kingscorner.language.text import _
from kingscorner.services.class_list import MAX_BYTES, MAX_CHILDREN, Choices, Entry, Reading
from kingscorner.services.errors import Refused
from kingscorner.web.grownups import forms
from kingscorner.web.grownups.class_list_menus import Menu

_MENUS = ("saved_as", "sheet", "first_name", "last_name", "order")
_SPARE_BOXES = 2


class Box(NamedTuple):
    place: str  # in the list, so that a mended name stays with its child
    offered: str
    typed: str
    cut_from: str = ""  # a long name, of which we may have kept too little


def carries_a_list() -> bool:
    return bool(forms.text("uploaded") or forms.text("pasted"))


def source() -> bytes | str:
    if file := request.files.get("file"):
        return file.stream.read(MAX_BYTES + 1)
    try:
        uploaded = urlsafe_b64decode(forms.text("uploaded"))
        return uploaded or forms.text("names") or urlsafe_b64decode(forms.text("pasted")).decode()
    except ValueError as error:
        raise Refused(
            _("The list did not arrive whole. Please paste or choose it again.")
        ) from error


def changes() -> dict[str, str]:
    """The menus that she has just moved or answered."""
    shown = _unpacked("shown")
    return {
        name: forms.text(name) for name in _MENUS if forms.text(name) not in ("", shown.get(name))
    }


def earlier_choices() -> Choices:
    return _choices(_unpacked("chosen"), forms.text("kept").split())


def choices() -> Choices:
    """A new sheet undoes what she chose about the old one, and so does a new column."""
    earlier, changed = _unpacked("chosen"), changes()
    if _is_another_sheet():
        return Choices(sheet=changed["sheet"])
    if "first_name" in changed:
        earlier |= {"last_name": "", "order": ""}
    return _choices(earlier | changed, [*forms.text("kept").split(), *request.form.getlist("keep")])


def offers(reading: Reading, entries: list[Entry]) -> Iterator[Box]:
    layout, on_line = reading.layout, Counter[int]()
    for (row, child), entry in zip(reading.found, entries, strict=True):
        on_line[row.number] += 1
        place = f"{row.number}.{on_line[row.number] if layout.is_all else 0}"
        cell = row.cell(layout.first[0])
        is_cut = " " in child.last and layout.last is None and "," not in cell
        if entry.is_new:
            yield Box(place, entry.nickname, entry.nickname, cell[:60] if is_cut else "")


def boxes(offered: list[Box]) -> list[Box]:
    """With her mends. A name that she typed is never dropped, even if its line has gone."""
    mends = _mends()
    mended = [box._replace(typed=mends.pop(box.place, box.typed)) for box in offered]
    others = [*filter(None, mends.values()), *[""] * _SPARE_BOXES]
    return mended + [Box(f"+{number}", "", typed) for number, typed in enumerate(others)]


def carried(
    source: bytes | str, choices: Choices, reading: Reading, menus: dict[str, Menu]
) -> dict[str, str]:
    """The hidden fields."""
    name, data = ("pasted", source.encode()) if isinstance(source, str) else ("uploaded", source)
    asked = reading.question.about if reading.question else None
    return {
        name: urlsafe_b64encode(data).decode(),
        "chosen": urlencode({each: getattr(choices, each) for each in _MENUS}),
        "shown": urlencode({each: menu.current for each, menu in menus.items() if each != asked}),
        "kept": " ".join(map(str, choices.keep)),
        "mended": urlencode(_mends() if asked else {}),  # a question has no boxes to hold them
    }


def _choices(chosen: dict[str, str], lines: list[str]) -> Choices:
    saved_as, sheet, first_name, last_name, order = (chosen.get(name, "") for name in _MENUS)
    keep = {int(line) for line in lines if line.isdecimal() and len(line) < 10}
    return Choices(saved_as, sheet, first_name, last_name, order, keep=tuple(sorted(keep)))


def _is_another_sheet() -> bool:
    return "sheet" in changes() and "sheet" in _unpacked("shown")


def _mends() -> dict[str, str]:
    if _is_another_sheet():
        return {}
    mends, marks = _unpacked("mended"), request.form.getlist("box")
    for number, typed in enumerate(request.form.getlist("nickname")[: 2 * MAX_CHILDREN]):
        place, _space, offered = (marks[number] if number < len(marks) else f"#{number}").partition(
            " "
        )
        if typed != offered:
            mends[place] = typed
    return mends


def _unpacked(field: str) -> dict[str, str]:
    return dict(parse_qsl(forms.text(field), keep_blank_values=True))
