"""Sign-in cards to print, and the picture passwords on them."""

from flask import Blueprint, render_template
from werkzeug import Response

from kingscorner.services.roster import groups
from kingscorner.services.tablets import picture_passwords
from kingscorner.web.context import db
from kingscorner.web.grownups import forms
from kingscorner.web.grownups.guard import grownup

blueprint = Blueprint("cards", __name__)


@blueprint.get("/groups/<int:group_id>/cards")
def show(group_id: int) -> str:
    return render_template(
        "grownups/cards.html", **vars(groups.open_group(db(), grownup(), group_id))
    )


@blueprint.get("/groups/<int:group_id>/pictures/off")
def confirm_removal(group_id: int) -> str:
    group = groups.open_group(db(), grownup(), group_id).group
    return render_template("grownups/confirm/pictures_off.html", group=group)


@blueprint.post("/groups/<int:group_id>/pictures/<any(on, off):switch>")
def set_for_a_group(group_id: int, switch: str) -> Response:
    picture_passwords.set_for_a_group(db(), grownup(), group_id, is_on=switch == "on")
    return forms.go_to("cards.show", group_id=group_id, done="saved")
