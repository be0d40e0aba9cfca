"""Which language this request is drawn in."""

from flask import Flask, g, has_request_context, request
from flask_babel import Babel, refresh

from kingscorner.language import catalogs, formats
from kingscorner.language.catalogs import ENGLISH, languages
from kingscorner.language.text import Text, joined


def install(app: Flask) -> None:
    Babel(
        app,
        default_domain=catalogs.WRITTEN,
        default_translation_directories=str(catalogs.FOLDER),
        locale_selector=lambda: formats.locale_of(current()),
    )
    app.jinja_env.policies["ext.i18n.trimmed"] = True
    app.jinja_env.globals.update(language=current, formats=formats)
    app.jinja_env.filters.update(joined=joined, listed=formats.listed)
    Text.reader = current


def current() -> str:
    if not has_request_context():
        return ENGLISH
    if "language" not in g:
        g.language = of_the_browser()
    language: str = g.language
    return language


def use(language: str) -> None:
    g.language = language
    refresh()


def of_the_browser() -> str:
    return request.accept_languages.best_match(languages(), ENGLISH)
