"""Assigning ahead, and who has done what."""

from flask import Blueprint, render_template, request
from werkzeug import Response

from kingscorner.language.text import _
from kingscorner.services.classroom import assigning
from kingscorner.services.errors import Refused
from kingscorner.teaching.tasks import TASKS
from kingscorner.web.context import db
from kingscorner.web.grownups import forms
from kingscorner.web.grownups.guard import grownup

blueprint = Blueprint("assignments", __name__, url_prefix="/groups/<int:group_id>/assignments")


@blueprint.get("")
def show(group_id: int) -> str:
    overview = assigning.list_assignments(db(), grownup(), group_id)
    for_pairs = [task for task in TASKS.values() if task.is_for_pairs]
    return render_template("classroom/assigning/show.html", **vars(overview), for_pairs=for_pairs)


@blueprint.post("")
@forms.or_show_again(show)
def give(group_id: int) -> Response:
    to = forms.children("to")
    if assigning.give(db(), grownup(), group_id, request.form.getlist("task"), to):
        return forms.go_to("assignments.show", group_id=group_id, done="assigned-to-the-rest")
    if forms.text("back") == "report" and len(to) == 1:
        return forms.go_to("reports.show", child_id=to[0])
    if forms.text("back") == "skills":
        at, ids = forms.text("at")[:40], ",".join(map(str, to)) or None
        place = {"_anchor": at} if at else {"gave": forms.text("task"), "to": ids}
        return forms.go_to("class_report.show", group_id=group_id, **place)
    return forms.go_to("assignments.show", group_id=group_id, done="assigned")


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
    if forms.text("back") == "report" and len(to) == 1:
        return forms.go_to("reports.show", child_id=to[0])
    return forms.go_to("assignments.show", group_id=group_id, done="taken-back")
