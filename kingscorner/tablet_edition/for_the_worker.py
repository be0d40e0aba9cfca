"""Python knows who plays here, and the worker which voices it has. Headers carry both."""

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


def tell(response: Response) -> Response:
    """It fetches the voice that this screen speaks, and that of everyone who plays here."""
    if request.blueprints and request.blueprints[-1] in ("child", "demo"):
        response.headers["Content-Language"] = language.current()
    if request.method == "GET":  # a tap changes nobody's language, and a form leads to a page
        with suppress(StoreUnavailable, StoreDamaged):
            occupants = own_tablet.occupants(db(), household())
            spoken = {language.or_the_browsers(each.language) for each in occupants.players}
            response.headers["Voices-In-Use"] = ",".join(sorted(spoken))
            response.headers["Has-A-Record"] = "yes" if occupants.have_a_record else "no"
    return response
