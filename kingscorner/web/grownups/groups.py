"""Families and classes."""

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue
from werkzeug import Response

from kingscorner.records import Group, GroupKind
from kingscorner.services.grownups import recovery
from kingscorner.services.reports.today import open_today
from kingscorner.services.roster import groups
from kingscorner.web.context import db, tablet
from kingscorner.web.grownups import forms
from kingscorner.web.grownups.guard import grownup

blueprint = Blueprint("groups", __name__)


@blueprint.get("/")
def index() -> ResponseReturnValue:
    if overviews := groups.list_groups(db(), grownup()):
        has_a_code = recovery.has_a_code(db(), grownup())
        # One of several classes waits to be opened, as each can take a while to read.
        shown = [
            x.group for x in overviews if x.group.kind is GroupKind.FAMILY or not overviews[1:]
        ]
        todays = {group.id: open_today(db(), grownup(), group.id) for group in shown}
        return render_template(
            "grownups/index.html", overviews=overviews, todays=todays, has_a_code=has_a_code
        )
    return forms.go_to("children.first")


@blueprint.get("/groups/new")
def new() -> str:
    return render_template("grownups/new_group.html", time_zones=groups.time_zones())


@blueprint.post("/groups/new")
@forms.or_show_again(new)
def add() -> Response:
    kind = forms.required_choice("kind", GroupKind)
    group = groups.add_group(
        db(), grownup(), forms.text("name"), kind, forms.text("time_zone") or "UTC"
    )
    return forms.go_to("groups.show", group_id=group.id)


@blueprint.get("/groups/<int:group_id>")
def show(group_id: int) -> str:
    overview = groups.open_group(db(), grownup(), group_id)
    tablet()  # named now, so that two taps on "Play on this device" join one tablet
    today = open_today(db(), grownup(), group_id)
    return render_template("grownups/group.html", **vars(overview), today=today)


@blueprint.get("/groups/<int:group_id>/settings")
def settings(group_id: int) -> str:
    overview = groups.open_group(db(), grownup(), group_id)
    return render_template(
        "grownups/group_settings.html",
        **vars(overview),
        shown=_as_a_form(overview.group),
        time_zones=groups.time_zones(),
    )


@blueprint.post("/groups/<int:group_id>/settings")
@forms.or_show_again(settings)
def change(group_id: int) -> Response:
    forms.catch_up(_as_a_form(groups.open_group(db(), grownup(), group_id).group))
    groups.change_group(db(), grownup(), group_id, forms.text("name"), forms.text("time_zone"))
    return forms.go_to("groups.show", group_id=group_id, done="saved")


@blueprint.get("/groups/<int:group_id>/members/<int:member_id>/remove")
def confirm_unsharing(group_id: int, member_id: int) -> str:
    overview = groups.open_group(db(), grownup(), group_id)
    member = overview.member(member_id)
    return render_template(
        "grownups/confirm/stop_sharing.html",
        group=overview.group,
        member=member,
        ways_in=groups.ways_in(db(), grownup(), group_id, member),
    )


@blueprint.post("/groups/<int:group_id>/members/<int:member_id>/remove")
def stop_sharing(group_id: int, member_id: int) -> Response:
    groups.stop_sharing(db(), grownup(), group_id, member_id)
    if member_id == grownup().id:
        return forms.go_to("groups.index")
    return forms.go_to("groups.settings", group_id=group_id, done="unshared")


def _as_a_form(group: Group) -> dict[str, str]:
    return {"name": group.name, "time_zone": group.time_zone}
