"""The sample report and the sample class: the grown-ups' own pages, about simulated children."""

from collections.abc import Iterable
from threading import Thread
from urllib.parse import urlencode

from flask import Blueprint, current_app, render_template, request

from kingscorner.language.text import _
from kingscorner.services.operations.sample_files import NotMade
from kingscorner.web import language
from kingscorner.web.sample.showcase import Showcase

blueprint = Blueprint("sample", __name__, url_prefix="/sample/<any(report, class):sample>")

_FIRST_PAGES = {"report": "children/1", "class": "groups/1"}
_NOT_MADE = _("The sample could not be made. The server’s log says why.")


@blueprint.get("")
@blueprint.get("/grownups/<path:page>")
def show(sample: str, page: str = "") -> tuple[str, int]:
    query = urlencode([each for each in request.args.items(multi=True) if each[0] != "lang"])
    path = f"/grownups/{page or _FIRST_PAGES[sample]}"
    try:
        return _showcases()[sample].page(path, query, language.current())
    except NotMade:
        return render_template("grownups/problem.html", message=_NOT_MADE), 503


def get_ready() -> None:
    """For a page that links to them. Our own server then makes them while she reads it."""
    if current_app.config.pop("MAKES_SAMPLES_EARLY", False):
        Thread(target=_make_each, args=[_showcases().values()], daemon=True).start()


def _make_each(showcases: Iterable[Showcase]) -> None:
    for showcase in showcases:
        showcase.make()


def _showcases() -> dict[str, Showcase]:
    found: dict[str, Showcase] = current_app.extensions["samples"]
    return found
