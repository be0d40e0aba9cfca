"""The class by skill, its results, and links for the parents."""

from flask import Blueprint, render_template, request, url_for
from werkzeug import Response

from kingscorner.services.reports import class_report, report_links
from kingscorner.services.reports.today import open_today
from kingscorner.services.roster import groups
from kingscorner.web import links
from kingscorner.web.context import db, signed
from kingscorner.web.grownups import forms, once
from kingscorner.web.grownups.data import download
from kingscorner.web.grownups.guard import grownup

blueprint = Blueprint("class_report", __name__)


@blueprint.get("/groups/<int:group_id>/skills")
def skills(group_id: int) -> str:
    today = open_today(db(), grownup(), group_id)
    return render_template(
        "grownups/group/skills.html", **vars(today), by_skill=class_report.by_skill(today)
    )


@blueprint.get("/groups/<int:group_id>/results")
def results(group_id: int) -> str:
    found = class_report.results_of(db(), grownup(), group_id)
    return render_template("grownups/group/results.html", **vars(found))


@blueprint.get("/groups/<int:group_id>/skills.csv")
def export(group_id: int) -> Response:
    table = class_report.as_csv(db(), grownup(), group_id)
    return download(table, f"group-{group_id}", "skills.csv")


@blueprint.post("/children/<int:child_id>/link")
def make_link(child_id: int) -> Response:
    child, _ = report_links.make(db(), grownup(), child_id, signed(made := once.seed()))
    return forms.go_to("class_report.slips", group_id=child.group_id, made=made)


@blueprint.post("/groups/<int:group_id>/links")
def make_links(group_id: int) -> Response:
    report_links.make_the_missing(db(), grownup(), group_id, signed(made := once.seed()))
    return forms.go_to("class_report.slips", group_id=group_id, made=made)


@blueprint.get("/groups/<int:group_id>/slips")
def slips(group_id: int) -> str:
    """Only hashes are stored, so this page's address is the one way to see the links again."""
    seed = signed(request.args.get("made", ""))
    made = [
        (child, links.for_another_device(url_for("public.report", token=token)))
        for child, token in report_links.made_with(db(), grownup(), group_id, seed)
    ]
    return render_template(
        "grownups/report_links.html", group_id=group_id, slips=made, qr_code=links.qr_code
    )


@blueprint.post("/children/<int:child_id>/link/revoke")
def revoke_link(child_id: int) -> Response:
    report_links.revoke(db(), grownup(), child_id)
    return forms.go_to("reports.show", child_id=child_id, done="unlinked")


@blueprint.get("/groups/<int:group_id>/links/revoke")
def confirm_revoking(group_id: int) -> str:
    overview = groups.open_group(db(), grownup(), group_id)
    return render_template("grownups/confirm/links_off.html", **vars(overview))


@blueprint.post("/groups/<int:group_id>/links/revoke")
def revoke_links(group_id: int) -> Response:
    report_links.revoke_all(db(), grownup(), group_id)
    return forms.go_to("class_report.results", group_id=group_id, done="unlinked")
