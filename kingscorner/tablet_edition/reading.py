"""The language of the pages that are not a child's own. On one family's tablet, they share it."""

from contextlib import suppress

from flask import request, session

from kingscorner.language.catalogs import ENGLISH, languages
from kingscorner.services import tablets
from kingscorner.store.errors import StoreDamaged, StoreUnavailable
from kingscorner.tablet_edition.household import household
from kingscorner.web import language
from kingscorner.web.context import db

_PICKED = "reads"
_WRITTEN = ("grownups", "guide", "privacy")
_SHOWN = ("demo", "sample")  # a pick on one of these holds only there


def follow_the_tablet() -> None:
    """What a grown-up has picked, or else what is being played in, or else the browser's."""
    area = request.path.split("/")[1]
    asked = request.args.get("lang") if request.args.get("lang") in languages() else None
    here = asked or request.cookies.get(language.COOKIE)
    if area in _WRITTEN:
        if asked:
            session[_PICKED] = asked
        language.use(session.get(_PICKED) or here or _unless_english(_played_in()))
    elif area in _SHOWN:
        language.use(here or session.get(_PICKED) or _played_in())


def _played_in() -> str | None:
    with suppress(StoreUnavailable, StoreDamaged):  # the page that says so must still be drawn
        return tablets.look_up(db(), household().tablet_token).player.language
    return None


def _unless_english(played_in: str | None) -> str | None:
    """A child who plays in English says nothing of what her parents read."""
    return None if played_in == ENGLISH else played_in
