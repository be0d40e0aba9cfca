"""Error pages: a kind word for the child, the cause for a grown-up, and one big way home."""

from flask import Flask, render_template, request
from flask_wtf.csrf import CSRFError
from werkzeug.exceptions import HTTPException, MethodNotAllowed

from kingscorner.game.rules import SetupError
from kingscorner.language.text import _
from kingscorner.services.errors import NotFound, Refused
from kingscorner.services.operations import shelf
from kingscorner.services.operations.startup import data_folder
from kingscorner.speech.lines import menus
from kingscorner.store.errors import StoreDamaged, StoreUnavailable, Unstorable
from kingscorner.teaching.steps import Step
from kingscorner.web.context import db
from kingscorner.web.edition import edition

ErrorPage = tuple[str, int, dict[str, str]]

_MESSAGES = {
    404: _("There is no page at this address."),
    405: _("This address cannot be used in that way."),
    413: _("That was too much to send at once."),
    500: _("Something went wrong on our side. Every earlier move is saved."),
}
_STALE_FORM = _("That page was out of date, or cookies are turned off. Nothing was changed.")
_UNSTORABLE = _("That held a character or a number that cannot be used. Nothing was changed.")
_STORE_IS_BUSY = _(
    "Nothing could be saved just now: the disk may be full, the database busy, or play paused "
    "while a backup is restored. Every earlier move is safe. Please try again."
)
_STORE_IS_DAMAGED = _(
    "The database is damaged or missing, so nothing can be saved. Whoever runs Kings Corner must "
    "put back a backup with the restore command. The server’s log names the newest one."
)
# Where there is no server, and so no log, no command and nobody else who runs it.
_ON_HER_OWN_TABLET: dict[str, str] = {
    _STALE_FORM: _("That page was out of date. Nothing was changed."),
    _STORE_IS_BUSY: _(
        "Nothing could be saved just now. The tablet’s storage may be full. Every earlier move is "
        "safe. Make some room, and try again."
    ),
    _STORE_IS_DAMAGED: _(
        "What this tablet has stored is damaged, so nothing can be saved. You can load a backup "
        "in the grown-ups’ pages, or on another tablet."
    ),
}


def install(app: Flask) -> None:
    app.register_error_handler(SetupError, lambda error: page(400, str(error)))
    app.register_error_handler(Refused, lambda error: page(400, str(error)))
    app.register_error_handler(NotFound, lambda error: page(404, str(error)))
    app.register_error_handler(CSRFError, lambda _error: page(400, _STALE_FORM))
    app.register_error_handler(Unstorable, lambda _error: page(400, _UNSTORABLE))

    @app.errorhandler(StoreUnavailable)
    def store_is_unavailable(error: StoreUnavailable) -> ErrorPage:
        app.logger.error("The database is unavailable: %s", error)
        return page(503, _STORE_IS_BUSY)

    @app.errorhandler(StoreDamaged)
    def store_is_damaged(error: StoreDamaged) -> ErrorPage:
        way_back = shelf.way_back(file.parent if (file := db().file) else data_folder())
        app.logger.error("The database needs a restore: %s\n%s", error, way_back)
        return page(503, _STORE_IS_DAMAGED)

    @app.errorhandler(HTTPException)
    def http_error(error: HTTPException) -> ErrorPage:
        code = error.code or 500
        other = _("That request could not be handled (error %(code)s).", code=code)
        html, code, headers = page(code, _MESSAGES.get(code, other))
        if isinstance(error, MethodNotAllowed):
            headers["Allow"] = ", ".join(error.valid_methods or ())
        return html, code, headers


def page(code: int, message: str) -> ErrorPage:
    if not edition().offers("public.join") and not edition().is_a_sample:
        message = _ON_HER_OWN_TABLET.get(message, message)
    # The child's page has one button, which would lock.
    if request.path.startswith(("/grownups/", "/sample/")):
        return render_template("grownups/problem.html", message=message), code, {}
    return render_template("error.html", message=message, steps=[Step(menus.LOST)]), code, {}
