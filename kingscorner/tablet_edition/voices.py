"""Python knows which voices are needed, and the worker which are here. Headers carry both."""

from contextlib import suppress

from flask import Response, request

from kingscorner.language.catalogs import languages
from kingscorner.services.operations import own_tablet
from kingscorner.store.errors import StoreDamaged, StoreUnavailable
from kingscorner.tablet_edition.household import household
from kingscorner.web import language
from kingscorner.web.context import db


def voices_in_reach() -> tuple[str, ...]:
    """Those that are on the tablet, or can be fetched now. She always has one to pick."""
    missing = request.headers.get("Voices-Out-Of-Reach", "").split(",")
    return tuple(each for each in languages() if each not in missing) or (language.current(),)


def tell_the_worker(response: Response) -> Response:
    """It fetches the voice that this screen speaks, and that of everyone who plays here."""
    if request.blueprints and request.blueprints[-1] in ("child", "demo"):
        response.headers["Content-Language"] = language.current()
    if request.method == "GET":  # a tap changes nobody's language, and a form leads to a page
        with suppress(StoreUnavailable, StoreDamaged):
            players = own_tablet.players_of(db(), household())
            spoken = {language.or_the_browsers(each.language) for each in players}
            response.headers["Voices-In-Use"] = ",".join(sorted(spoken))
    return response
