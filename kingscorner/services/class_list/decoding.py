"""From a file's bytes to its text, or to the reason why it is not text."""

import re

from kingscorner.language.text import _, joined
from kingscorner.services.errors import Refused

USE_INSTEAD = _("Save the list as CSV or xlsx, or copy the names and paste them.")

_PICTURE = _("This file is a picture.")
_OTHER_FILES = {
    rb"\xd0\xcf\x11\xe0": _(
        "This file is an old Office file (.xls or .doc), or a workbook with a password."
    ),
    rb"\s{0,20}%PDF-": _("This file is a PDF."),
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|RIFF....WEBP|....ftyp(hei|avif)": _PICTURE,
    rb"BM....\0\0\0\0": _PICTURE,
    rb"\{\\rtf": _("This file is a rich text document (.rtf)."),
}
_MARKUP = re.compile(r"\s*<(!doctype|\?xml|html|table|meta)", re.IGNORECASE)
_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_TOLD_APART = (*_UNICODE, "cp1252", "cp1251")  # with more, chardet misreads Windows-1252
_SURE_OF_CYRILLIC = 0.08  # Greek and Chinese pass for it too, but score less


def decode(data: bytes, saved_as: str = "") -> str:
    try:
        text = data.decode(saved_as or encoding_of(data)[0], errors="replace")
    except (LookupError, ValueError) as error:
        cause = _("“%(name)s” is not an encoding. Try utf-8, cp1250 or gbk.", name=saved_as)
        raise Refused(cause) from error
    if _MARKUP.match(text):
        raise unreadable(_("This file is a web page or XML."))
    return text


def encoding_of(data: bytes) -> tuple[str, bool]:
    """The encoding, and whether it is likely enough to go unquestioned."""
    import chardet  # slow to import, and seldom needed

    for signature, cause in _OTHER_FILES.items():
        if re.match(signature, data, re.DOTALL):
            raise unreadable(cause)
    found = chardet.detect(
        data, max_bytes=len(data) + 1, include_encodings=_TOLD_APART, compat_names=False
    )
    if not (encoding := found["encoding"]):
        raise unreadable(_("This file is neither text nor a workbook, or it has control codes."))
    encoding = encoding.removesuffix("-sig")  # the mark is dropped with other noise
    return encoding, encoding != "cp1251" or found["confidence"] >= _SURE_OF_CYRILLIC


def unreadable(cause: str) -> Refused:
    return Refused(joined((cause, USE_INSTEAD)))
