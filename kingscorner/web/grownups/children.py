"""Adding a child, her controls, and putting a mixed-up game right."""

from flask import Blueprint, render_template, request
from werkzeug import Response

from kingscorner.game.rules import Variant
from kingscorner.records import CHILD_FACES, BadgeColor, Face, Help
from kingscorner.services.roster import badges, children, groups, mixups
from kingscorner.web.context import db
from kingscorner.web.grownups import forms
from kingscorner.web.grownups.guard import grownup

blueprint = Blueprint("children", __name__)

_BADGES = {"faces": CHILD_FACES, "colors": BadgeColor}


@blueprint.get("/groups/<int:group_id>/children/new")
def new(group_id: int) -> str:
    overview = groups.open_group(db(), grownup(), group_id)
    face, color = badges.pick(overview.children)
    return render_template(
        "grownups/new_child.html", **vars(overview), **_BADGES, face=face, color=color
    )


@blueprint.post("/groups/<int:group_id>/children/new")
@forms.or_show_again(new)
def add(group_id: int) -> Response:
    children.add_child(db(), grownup(), group_id, *_read_name(), from_tablet=forms.number("tablet"))
    return forms.go_to("groups.show", group_id=group_id)


@blueprint.get("/children/<int:child_id>/settings")
def settings(child_id: int) -> str:
    child = children.open_child(db(), grownup(), child_id)
    return render_template(
        "grownups/child_settings.html",
        child=child,
        minutes=children.DAILY_MINUTES,
        variants=Variant,
        **_BADGES,
    )


@blueprint.post("/children/<int:child_id>/settings")
@forms.or_show_again(settings)
def set_controls(child_id: int) -> Response:
    controls = children.Controls(
        forms.choice("help", Help),
        forms.choice("game", Variant),
        forms.text("sound") != "off",
        forms.number("daily_limit"),
    )
    children.set_controls(db(), grownup(), child_id, controls)
    return forms.go_to("children.settings", child_id=child_id, done="saved")


@blueprint.post("/children/<int:child_id>/name")
@forms.or_show_again(settings)
def rename(child_id: int) -> Response:
    children.rename(db(), grownup(), child_id, *_read_name())
    return forms.go_to("children.settings", child_id=child_id, done="saved")


@blueprint.get("/children/<int:child_id>/move")
def mixup(child_id: int) -> str:
    return render_template(
        "grownups/move.html", **vars(mixups.list_games_to_move(db(), grownup(), child_id))
    )


@blueprint.post("/children/<int:child_id>/move")
@forms.or_show_again(mixup)
def move_games(child_id: int) -> Response:
    mixups.move_games(db(), grownup(), child_id, request.form.getlist("game"), forms.number("to"))
    return forms.go_to("children.mixup", child_id=child_id, done="moved")


def _read_name() -> tuple[str, Face | None, BadgeColor | None]:
    return forms.text("nickname"), forms.choice("animal", Face), forms.choice("color", BadgeColor)
