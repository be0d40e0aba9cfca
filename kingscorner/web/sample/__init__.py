"""The sample report and the sample class: the grown-ups' own pages, about simulated children."""

from urllib.parse import urlencode

from flask import Blueprint, current_app, request

from kingscorner.web import language
from kingscorner.web.sample.showcase import Showcase

blueprint = Blueprint("sample", __name__, url_prefix="/sample/<any(report, class):sample>")

_FIRST_PAGES = {"report": "children/1", "class": "groups/1"}


@blueprint.get("")
@blueprint.get("/grownups/<path:page>")
def show(sample: str, page: str = "") -> tuple[str, int]:
    query = urlencode([each for each in request.args.items(multi=True) if each[0] != "lang"])
    path = f"/grownups/{page or _FIRST_PAGES[sample]}"
    showcase: Showcase = current_app.extensions["samples"][sample]
    return showcase.page(path, query, language.current())
