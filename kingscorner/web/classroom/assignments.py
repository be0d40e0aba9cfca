"""Assigning ahead, and who has done what."""

from flask import Blueprint, render_template, request
from werkzeug import Response

from kingscorner.language.text import _
from kingscorner.records import GroupKind
from kingscorner.services.classroom import assigning
from kingscorner.services.errors import Refused
from kingscorner.services.reports import class_report
from kingscorner.services.reports.today import open_today
from kingscorner.teaching.tasks import IN_A_MENU
from kingscorner.web.context import db
from kingscorner.web.grownups import forms
from kingscorner.web.grownups.guard import grownup

blueprint = Blueprint("assignments", __name__, url_prefix="/groups/<int:group_id>/assignments")

_PAGES = {"group": "groups.show", "groups": "small_groups.show", "results": "class_report.results"}


@blueprint.get("")
def show(group_id: int) -> str:
    overview = assigning.list_assignments(db(), grownup(), group_id)
    grouped = []
    if overview.group.kind is GroupKind.CLASS:
        grouped = class_report.small_groups_in(db(), open_today(db(), grownup(), group_id))
    return render_template(
        "classroom/assigning/show.html", **vars(overview), grouped=grouped, menu=IN_A_MENU
    )


@blueprint.post("")
@forms.or_show_again(show)
def give(group_id: int) -> Response:
    to = forms.children("to")
    if assigning.give(db(), grownup(), group_id, request.form.getlist("task"), to):
        return forms.go_to("assignments.show", group_id=group_id, done="assigned-to-the-rest")
    return _back(group_id, to, "assigned")


@blueprint.post("/each")
@forms.or_show_again(show)
def give_to_each(group_id: int) -> Response:
    """Each small group its own task: the first `task` is for the first `to`, and so on."""
    members = map(forms.ids_in, request.form.getlist("to"))
    plan = list(zip(request.form.getlist("task"), members, strict=False))
    assigning.give_to_each(db(), grownup(), group_id, plan)
    return forms.go_to("assignments.show", group_id=group_id, done="assigned")


@blueprint.post("/pair")
@forms.or_show_again(show)
def send_a_pair(group_id: int) -> Response:
    if len(pair := forms.children("to")) != 2:
        raise Refused(_("Please choose two different children."))
    assigning.give(db(), grownup(), group_id, [forms.text("task")], pair)
    return forms.go_to("assignments.show", group_id=group_id, done="assigned")


@blueprint.post("/take-back")
@forms.or_show_again(show)
def take_back(group_id: int) -> Response:
    to = forms.children("to")
    assigning.take_back(db(), grownup(), group_id, forms.text("task"), to)
    return _back(group_id, to, "taken-back")


def _back(group_id: int, to: list[int], done: str) -> Response:
    """To the page that she came from, and on it to the place whose id is `at`."""
    back, at = forms.text("back"), forms.text("at")[:40] or None
    if back == "report" and len(to) == 1:
        return forms.go_to("reports.show", child_id=to[0], _anchor=at)
    if back in _PAGES:
        return forms.go_to(_PAGES[back], group_id=group_id, _anchor=at)
    ids = ",".join(map(str, to)) if done == "assigned" else ""
    return forms.go_to("assignments.show", group_id=group_id, done=done, to=ids or None)
