"""The languages: one for each folder of `kingscorner/translations/`, named by its code."""

import gettext
from functools import cache
from pathlib import Path

FOLDER = Path(__file__).parents[1] / "translations"
ENGLISH = "en"  # the source is written in it, so it has no catalogs
WRITTEN, SPOKEN = "messages", "speech"  # the two catalogs of a language


@cache
def languages() -> tuple[str, ...]:
    compiled = FOLDER.glob(f"*/LC_MESSAGES/{WRITTEN}.mo")
    return (ENGLISH, *sorted(file.parents[1].name for file in compiled))


@cache
def catalog(domain: str, language: str) -> gettext.NullTranslations:
    return gettext.translation(domain, FOLDER, [language], fallback=True)
