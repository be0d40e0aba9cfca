"""Giving what a tablet's guest has played to a child."""

from flask import Blueprint, render_template
from werkzeug import Response

from kingscorner.services.roster import guest_play
from kingscorner.web.context import db
from kingscorner.web.grownups import forms
from kingscorner.web.grownups.guard import grownup

blueprint = Blueprint("guests", __name__, url_prefix="/groups/<int:group_id>/tablets")


@blueprint.get("/<int:tablet_id>/guest")
def ask(group_id: int, tablet_id: int) -> str:
    offer = guest_play.offer_to_a_grownup(db(), grownup(), group_id, tablet_id)
    return render_template("grownups/guest_play.html", **vars(offer))


@blueprint.post("/<int:tablet_id>/guest")
def give(group_id: int, tablet_id: int) -> Response:
    guest_play.give(db(), grownup(), group_id, tablet_id, child_id := forms.number("child"))
    return forms.go_to("reports.show", child_id=child_id, done="kept")
