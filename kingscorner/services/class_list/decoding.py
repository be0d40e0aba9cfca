"""From a file's bytes to its text, or to the reason why it is not text."""

import re

from kingscorner.services.errors import Refused

USE_INSTEAD = "Save the list as CSV or xlsx, or copy the names and paste them."

_OTHER_FILES = {
    rb"\xd0\xcf\x11\xe0": "an old Office file (.xls or .doc), or a workbook with a password",
    rb"\s{0,20}%PDF-": "a PDF",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|RIFF....WEBP|....ftyp(hei|avif)": "a picture",
    rb"BM....\0\0\0\0": "a picture",
    rb"\{\\rtf": "a rich text document (.rtf)",
}
_MARKUP = re.compile(r"\s*<(!doctype|\?xml|html|table|meta)", re.IGNORECASE)
_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_TOLD_APART = (*_UNICODE, "cp1252", "cp1251")  # with more, chardet misreads Windows-1252
_SURE_OF_CYRILLIC = 0.08  # Greek and Chinese pass for it too, but score less


def decode(data: bytes, saved_as: str = "") -> str:
    try:
        text = data.decode(saved_as or encoding_of(data)[0], errors="replace")
    except (LookupError, ValueError) as error:
        raise Refused(f"“{saved_as}” is not an encoding. Try utf-8, cp1250 or gbk.") from error
    if _MARKUP.match(text):
        raise Refused(f"This file is a web page or XML. {USE_INSTEAD}")
    return text


def encoding_of(data: bytes) -> tuple[str, bool]:
    """The encoding, and whether it is likely enough to go unquestioned."""
    import chardet  # slow to import, and seldom needed

    for signature, kind in _OTHER_FILES.items():
        if re.match(signature, data, re.DOTALL):
            raise Refused(f"This file is {kind}. {USE_INSTEAD}")
    found = chardet.detect(
        data, max_bytes=len(data) + 1, include_encodings=_TOLD_APART, compat_names=False
    )
    if not (encoding := found["encoding"]):
        raise Refused(
            f"This file is neither text nor a workbook, or it has control codes. {USE_INSTEAD}"
        )
    encoding = encoding.removesuffix("-sig")  # the mark is dropped with other noise
    return encoding, encoding != "cp1251" or found["confidence"] >= _SURE_OF_CYRILLIC
