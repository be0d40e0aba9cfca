"""The routes that make sense with one family and one tablet. The others do not exist here."""

from fnmatch import fnmatchcase
from functools import cache

from flask import current_app, redirect, request
from werkzeug import Response

_OFFERED = (
    "static",
    "healthz",
    "child.*",
    "demo.*",
    "guide.*",
    "public.privacy",
    "grownups.assignments.*",
    "grownups.children.*",
    "grownups.data.*_child",
    "grownups.data.export_group",
    "grownups.entry.check_password",
    "grownups.entry.sign_in",
    "grownups.groups.change",
    "grownups.groups.index",
    "grownups.groups.settings",
    "grownups.groups.show",
    "grownups.guests.*",
    "grownups.reports.*",
    "sample.*",
    "tablet_edition.*",
)
_BUT_NOT = (
    "child.room.*",
    "child.seat.*",
    "child.station.*",
    "demo.room.*",
    "grownups.children.transfer",
    "grownups.children.*first",
    "grownups.children.where_to",
)


@cache
def is_offered(endpoint: str) -> bool:
    return _is_among(endpoint, _OFFERED) and not _is_among(endpoint, _BUT_NOT)


def forgive_a_folder() -> Response | None:
    """On the host each page is a folder, so `guide/` is the address that people copy and keep."""
    if request.url_rule is not None:
        return None
    path = request.path.removesuffix("index.html")
    for page in (path, path.removesuffix("/")):
        if page != request.path and current_app.url_map.bind("").test(page, "GET"):
            query = request.query_string.decode("latin-1")
            return redirect(request.script_root + page + (query and f"?{query}"), 303)
    return None


def _is_among(endpoint: str, patterns: tuple[str, ...]) -> bool:
    return any(fnmatchcase(endpoint, pattern) for pattern in patterns)
