"""After a lesson: the class by skill, and links for the parents."""

from flask import Blueprint, render_template, url_for
from werkzeug import Response

from kingscorner.records import Skill
from kingscorner.services.reports import class_report, report_links
from kingscorner.services.reports.report_links import Link
from kingscorner.teaching.puzzles.lessons import BY_ID
from kingscorner.web import links
from kingscorner.web.context import db
from kingscorner.web.grownups import forms
from kingscorner.web.grownups.data import download
from kingscorner.web.grownups.guard import grownup

blueprint = Blueprint("class_report", __name__)


@blueprint.get("/groups/<int:group_id>/skills")
def show(group_id: int) -> str:
    report = class_report.report_on(db(), grownup(), group_id)
    return render_template(
        "grownups/class_report.html", **vars(report), skills=Skill, lessons=BY_ID
    )


@blueprint.get("/groups/<int:group_id>/skills.csv")
def export(group_id: int) -> Response:
    report = class_report.report_on(db(), grownup(), group_id)
    return download(class_report.as_csv(report), f"group-{group_id}", "skills.csv")


@blueprint.post("/children/<int:child_id>/link")
def make_link(child_id: int) -> str:
    child, token = report_links.make(db(), grownup(), child_id)
    return _slips(child.group_id, [(child, token)])


@blueprint.post("/groups/<int:group_id>/links")
def make_links(group_id: int) -> str:
    return _slips(group_id, report_links.make_the_missing(db(), grownup(), group_id))


@blueprint.post("/children/<int:child_id>/link/revoke")
def revoke_link(child_id: int) -> Response:
    report_links.revoke(db(), grownup(), child_id)
    return forms.go_to("children.settings", child_id=child_id, done="unlinked")


@blueprint.post("/groups/<int:group_id>/links/revoke")
def revoke_links(group_id: int) -> Response:
    report_links.revoke_all(db(), grownup(), group_id)
    return forms.go_to("class_report.show", group_id=group_id, done="unlinked")


def _slips(group_id: int | None, made: list[Link]) -> str:
    """Only hashes are stored, so this reply is the one chance to show the links."""
    slips = [
        (child, links.for_another_device(url_for("public.report", token=token)))
        for child, token in made
    ]
    return render_template(
        "grownups/report_links.html", group_id=group_id, slips=slips, qr_code=links.qr_code
    )
