"""Before all else: a request that came to the wrong one of the two ports is led to the other."""

from flask import Flask, make_response, redirect, render_template, request, url_for
from werkzeug import Response

from kingscorner.services.grownups import accounts
from kingscorner.web import door, grownup_cookie, https
from kingscorner.web.context import db, is_htmx

_DOORS = ("/grownups", "/grownups/sign-in")


def install(app: Flask) -> None:
    app.before_request(_check)


def _check() -> Response | None:
    if request.is_secure:
        return _back_to_plain() if request.method == "GET" and _is_for_children() else None
    if https.is_private(request.path) and https.is_missing():
        return grownup_cookie.end_an_overheard_one(_on_to_https())
    return None


def _is_for_children() -> bool:
    return (request.endpoint or "").startswith(("child.", "demo.", "public.ask_for_a_code"))


def _back_to_plain() -> Response | None:
    """So that what a tablet bookmarks, or keeps on its home screen, never shows a notice."""
    if not (ports := https.ports()):
        return None
    address = redirect(https.plain(request.url, ports), 303)
    return Response(headers={"HX-Redirect": address.location}) if is_htmx() else address


def _on_to_https() -> Response:
    """A form is neither acted on nor sent on."""
    is_a_form = request.method not in ("GET", "HEAD")
    if not is_a_form and request.path.rstrip("/") in _DOORS and not accounts.are_there_any(db()):
        return make_response(door.not_set_up())  # there is no need to meet the notice for that
    wanted = url_for("grownups.groups.index", _external=True) if is_a_form else request.url
    onward = (ports := https.ports()) and https.secure(wanted, ports)
    if onward and not is_a_form and grownup_cookie.has_been_on_https():
        return redirect(onward, 303)
    page = render_template("grownups/to_https.html", onward=onward, was_a_form=is_a_form)
    return make_response(page, 403 if is_a_form or not onward else 200)
