"""Which language this request is drawn in. docs/languages.md has the rules."""

from collections import Counter
from collections.abc import Callable, Iterable
from datetime import timedelta
from gettext import NullTranslations
from urllib.parse import urlencode

from flask import Flask, Response, g, request
from werkzeug.http import parse_accept_header

from kingscorner.language import catalogs, formats
from kingscorner.language.catalogs import ENGLISH, languages
from kingscorner.language.text import Text, joined
from kingscorner.records import Player
from kingscorner.services import tablets
from kingscorner.services.grownups import sessions
from kingscorner.store.errors import StoreDamaged, StoreUnavailable
from kingscorner.web import grownup_cookie
from kingscorner.web.context import COOKIE_DAYS, TABLET_COOKIE, db, is_htmx

COOKIE = "kingscorner_language"
_FOR_GROWNUPS = ("grownups", "guide", "join", "privacy")
# Each by itself, so a projector has its own.
_REMEMBERED = (*_FOR_GROWNUPS, "demo", "report", "sample", "seat")


def install(app: Flask) -> None:
    app.jinja_env.add_extension("jinja2.ext.i18n")
    app.jinja_env.install_gettext_callables(  # type: ignore[attr-defined]
        gettext=lambda message: _catalog().gettext(message),
        ngettext=lambda one, many, count: _catalog().ngettext(one, many, count),
        pgettext=lambda context, message: _catalog().pgettext(context, message),
        npgettext=lambda context, one, many, count: _catalog().npgettext(context, one, many, count),
        newstyle=True,
    )
    app.jinja_env.policies["ext.i18n.trimmed"] = True
    app.jinja_env.globals.update(
        formats=formats,
        in_language=in_language,
        language=current,
        languages=languages,
        shell_is_behind=shell_is_behind,
        this_page_in=this_page_in,
    )
    app.jinja_env.filters.update(joined=joined, listed=formats.listed)
    app.after_request(_remember)
    Text.reader = current


def current() -> str:
    try:  # a table asks some thirty times, so the usual case is one lookup
        language: str = g.language
    except AttributeError:
        language = g.language = or_the_browsers(_of_the_reader()) if request else ENGLISH
    except RuntimeError:  # outside the app
        language = ENGLISH
    return language


def use(language: str | None) -> None:
    """For a route that knows who is reading, which saves finding out."""
    g.language = or_the_browsers(language)


def use_for_a_family(child_language: str | None) -> None:
    """A child who plays in English says nothing of what her parents read."""
    use(_picked() or (child_language if child_language != ENGLISH else None))


def or_the_browsers(language: str | None) -> str:
    if language and language in languages():
        return language
    return _best_of(request.headers.get("Accept-Language", "")[:200], languages())


def use_for_any_of(children: Iterable[Player]) -> list[str]:
    """Each language that they have. The commonest comes first, and is the screen's."""
    counted = Counter(or_the_browsers(child.language) for child in children)
    spoken = [each for each, _ in counted.most_common()] or [current()]
    use(spoken[0])
    return spoken


def in_language(language: str | None, caller: Callable[[], str]) -> str:
    """`{% call in_language(child.language) %}` draws a part of a page for another reader."""
    page = current()
    g.language = language if language in languages() else page
    try:
        return caller()
    finally:
        g.language = page


def shell_is_behind() -> bool:
    """Whether this screen is swapped into a page that was loaded in another language."""
    shell = request.headers.get("Shell-Language")
    return shell is not None and shell != current() and is_htmx()


def this_page_in(language: str) -> str:
    kept = [(name, value) for name, value in request.args.items(multi=True) if name != "lang"]
    return f"?{urlencode([*kept, ('lang', language)])}"


def _catalog() -> NullTranslations:
    return catalogs.catalog(catalogs.WRITTEN, current())


def _of_the_reader() -> str | None:
    try:
        if _area() not in _REMEMBERED:
            return tablets.look_up(db(), request.cookies.get(TABLET_COOKIE, "")).player.language
        if _area() == "grownups" and (hers := _of_the_grownup()):
            return _asked() or hers
        return _picked() or (_of_the_grownup() if _area() in _FOR_GROWNUPS else None)
    except (StoreUnavailable, StoreDamaged):  # the page that says so must still be drawn
        return None


def _of_the_grownup() -> str | None:
    token = grownup_cookie.token()
    session = g.get("grownup_session") or (token and sessions.look_up(db(), token))
    return session.grownup.language if session else None


def _picked() -> str | None:
    """By a link on one of this area's pages, now or earlier."""
    return _asked() or request.cookies.get(COOKIE)


def _remember(response: Response) -> Response:
    if (asked := _asked()) and _area() in _REMEMBERED:
        path, lifetime = f"{request.script_root}/{_area()}", timedelta(days=COOKIE_DAYS)
        response.set_cookie(COOKIE, asked, lifetime, path=path, httponly=True, samesite="Lax")
    return response


def _asked() -> str | None:
    asked = request.args.get("lang")
    return asked if asked in languages() else None


def _area() -> str:
    return request.path.removeprefix("/").partition("/")[0]


def _best_of(header: str, offered: tuple[str, ...]) -> str:
    """Werkzeug's `best_match` would take an exact "en" over a preferred "es-MX"."""
    wanted = sorted(parse_accept_header(header), key=lambda each: -each[1])
    codes = (tag.lower().replace("_", "-").partition("-")[0] for tag, weight in wanted if weight)
    return next((code for code in codes if code in offered), ENGLISH)
