"""Reads, updates and compiles a language's catalogs."""

import re
from collections.abc import Iterator, Sequence
from io import BytesIO
from pathlib import Path

from babel import Locale
from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from kingscorner.language.catalogs import SPOKEN, WRITTEN
from translating import extracting

_HEADER = "# Kings Corner's text in one language. docs/languages.md says how to change it."


def update(folder: Path, locale: Locale) -> list[str]:
    """Returns what is left for a translator to do."""
    to_do = []
    for domain in (SPOKEN, WRITTEN):
        file = folder / locale.language / "LC_MESSAGES" / f"{domain}.po"
        catalog = brought_up_to_date(file, locale)
        file.parent.mkdir(parents=True, exist_ok=True)
        with file.open("wb") as po:
            write_po(po, catalog, width=100, ignore_obsolete=True, include_lineno=False)
        file.with_suffix(".mo").write_bytes(compiled(catalog))
        if count := len(untranslated(catalog)):
            to_do.append(f"Translate the {count} empty or fuzzy entries of {file}.")
        to_do += faults(catalog)
    return to_do


def brought_up_to_date(file: Path, locale: Locale) -> Catalog:
    if file.exists():
        catalog = read_po(BytesIO(file.read_bytes()), abort_invalid=True)
    else:
        catalog = Catalog(locale, header_comment=_HEADER, project="kingscorner", fuzzy=False)
    wanted = extracting.spoken(catalog) if file.stem == SPOKEN else extracting.written()
    catalog.update(wanted, no_fuzzy_matching=True, update_creation_date=False)
    return catalog


def untranslated(catalog: Catalog) -> list[Message]:
    return [each for each in catalog if each.id and (each.fuzzy or not all(_forms(each.string)))]


def faults(catalog: Catalog) -> Iterator[str]:
    """It is drawn as markup, and filled in with `%`. A plural may leave its number out."""
    for message in catalog:
        english = _marks(_forms(message.id)[-1])
        for form in filter(None, _forms(message.string) if message.id else ()):
            if (wrong := english ^ _marks(form)) - {"%(num)s"} or wrong - english:
                yield f'"{form}" and its English differ in {" and ".join(sorted(wrong))}.'


def _forms(text: str | Sequence[str] | None) -> Sequence[str]:
    return [text or ""] if text is None or isinstance(text, str) else text


def _marks(text: str) -> set[str]:
    return set(re.findall(r'%\(\w+\)\w|%|<[^>]*>?|"', text.replace("%%", "")))


def compiled(catalog: Catalog) -> bytes:
    mo = BytesIO()
    write_mo(mo, catalog)
    return mo.getvalue()
