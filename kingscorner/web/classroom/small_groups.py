"""The suggested small groups: seeing, keeping and changing them."""

from flask import Blueprint, render_template, request
from werkzeug import Response

from kingscorner.services.classroom import assigning, small_groups
from kingscorner.services.reports import class_report
from kingscorner.services.reports.today import open_today
from kingscorner.teaching.tasks import TASKS
from kingscorner.web.context import db
from kingscorner.web.grownups import forms
from kingscorner.web.grownups.guard import grownup

blueprint = Blueprint("small_groups", __name__, url_prefix="/groups/<int:group_id>/small-groups")


@blueprint.get("")
def show(group_id: int) -> str:
    today = open_today(db(), grownup(), group_id)
    return render_template(
        "classroom/assigning/small_groups.html",
        group=today.group,
        grouped=class_report.small_groups_in(db(), today),
        assignments=assigning.list_assignments(db(), grownup(), group_id),
        tasks=TASKS,
    )


@blueprint.get("/new")
@blueprint.get("/<int:small_group_id>")
def edit(group_id: int, small_group_id: int | None = None) -> str:
    grouping = small_groups.open_grouping(db(), grownup(), group_id, small_group_id)
    return render_template("classroom/assigning/small_group.html", **vars(grouping))


@blueprint.post("/new")
@blueprint.post("/<int:small_group_id>")
@forms.or_show_again(edit)
def save(group_id: int, small_group_id: int | None = None) -> Response:
    name, child_ids = forms.text("name"), forms.children("children")
    if small_group_id is None:
        small_groups.keep(db(), grownup(), group_id, [(name, child_ids)])
    else:
        small_groups.change(db(), grownup(), group_id, small_group_id, name, child_ids)
    return _to_the_small_groups(group_id)


@blueprint.post("")
def keep(group_id: int) -> Response:
    """The suggestions as her page showed them, though a child's need may have changed since."""
    members = map(forms.ids_in, request.form.getlist("children"))
    named = zip(request.form.getlist("name"), members, strict=False)
    small_groups.keep(db(), grownup(), group_id, named)
    return _to_the_small_groups(group_id)


@blueprint.post("/let-go")
@blueprint.post("/<int:small_group_id>/let-go")
def let_go(group_id: int, small_group_id: int | None = None) -> Response:
    small_groups.let_go(db(), grownup(), group_id, small_group_id)
    return _to_the_small_groups(group_id)


def _to_the_small_groups(group_id: int) -> Response:
    return forms.go_to("small_groups.show", group_id=group_id)
