"""Importing a class list: paste or upload it, mend it, and add the children."""

from flask import Blueprint, g, render_template, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import RequestEntityTooLarge

from kingscorner.services.class_list import MAX_BYTES, Entry, limits
from kingscorner.services.errors import Refused
from kingscorner.services.roster import class_import, groups
from kingscorner.web.context import db
from kingscorner.web.grownups import forms
from kingscorner.web.grownups.guard import grownup

blueprint = Blueprint("class_list", __name__, url_prefix="/groups/<int:group_id>/list")

_LARGEST_FORM = MAX_BYTES + 64 * 1024


@blueprint.url_value_preprocessor
def _make_room_for_a_list(_endpoint: str | None, _values: object) -> None:
    """Not `before_request`, which comes after the CSRF check has read the form."""
    request.max_content_length = request.max_form_memory_size = _LARGEST_FORM


@blueprint.errorhandler(RequestEntityTooLarge)
def _too_big(_: RequestEntityTooLarge) -> tuple[str, int]:
    """The guard has not run yet, so this page shows nothing of the class."""
    return render_template("grownups/class_list/too_big.html", message=limits.TOO_BIG), 413


@blueprint.get("")
def ask(group_id: int) -> str:
    group = groups.open_group(db(), grownup(), group_id).group
    return render_template("grownups/class_list/ask.html", group=group)


@blueprint.post("")
def preview(group_id: int) -> ResponseReturnValue:
    file = request.files.get("file")
    source = file.read(MAX_BYTES + 1) if file else forms.text("names")
    try:
        entries = class_import.preview(db(), grownup(), group_id, source)
    except Refused as refusal:
        g.problem = str(refusal)
        return ask(group_id), 400
    nicknames = [entry.nickname for entry in entries if entry.is_new]
    return _preview(group_id, nicknames, known=[entry for entry in entries if not entry.is_new])


@blueprint.post("/add")
def add(group_id: int) -> ResponseReturnValue:
    nicknames = request.form.getlist("nickname")
    try:
        added = class_import.add_children(db(), grownup(), group_id, nicknames)
    except Refused as refusal:
        g.problem = str(refusal)
        return _preview(group_id, [name for name in nicknames if name], known=[]), 400
    return forms.go_to("groups.show", group_id=group_id, done="imported" if added else "nobody")


def _preview(group_id: int, nicknames: list[str], known: list[Entry]) -> str:
    group = groups.open_group(db(), grownup(), group_id).group
    return render_template(
        "grownups/class_list/preview.html", group=group, nicknames=nicknames, known=known
    )
