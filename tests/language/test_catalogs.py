"""The committed catalogs. When one of these fails, run `python3 scripts/translate.py`."""

import pytest

from kingscorner.language.catalogs import FOLDER, SPOKEN, WRITTEN, languages
from kingscorner.language.formats import locale_of
from translating import updating


@pytest.fixture(
    scope="module",
    params=[(language, domain) for language in languages()[1:] for domain in (WRITTEN, SPOKEN)],
    ids="/".join,
)
def file(request):
    language, domain = request.param
    return FOLDER / language / "LC_MESSAGES" / f"{domain}.po"


@pytest.fixture(scope="module")
def messages(file):
    return updating.brought_up_to_date(file, locale_of(file.parents[1].name))


def test_everything_in_the_source_is_translated(messages):
    assert len(messages) > 500
    assert [message.id for message in updating.untranslated(messages)] == []


def test_nothing_is_translated_that_the_source_no_longer_has(messages):
    assert list(messages.obsolete) == []


def test_each_translation_keeps_its_blanks_and_its_markup(messages):
    assert list(updating.faults(messages)) == []


def test_the_compiled_catalog_is_that_of_the_text(file, messages):
    assert file.with_suffix(".mo").read_bytes() == updating.compiled(messages)
