"""The read-aloud rules."""

from flask import Blueprint, render_template, request

from kingscorner.game.notation import read_rules
from kingscorner.game.rules import Variant
from kingscorner.language.text import _
from kingscorner.services import tablets
from kingscorner.services.errors import Refused
from kingscorner.services.play import walkthrough
from kingscorner.web.context import db, tablet
from kingscorner.web.table_form import read_tap, seal, unseal

blueprint = Blueprint("rules", __name__)


@blueprint.get("/rules")
def show() -> str:
    return _draw(walkthrough.open_page(*_which_page()), revision=0)


@blueprint.post("/rules")
def tap() -> str:
    revision, tapped = read_tap()
    state = unseal(request.form.get("state", ""), "rules")
    return _draw(walkthrough.tap_page(*_which_page(), state, tapped), revision + 1)


def _which_page() -> tuple[Variant, Variant | None, int]:
    current = tablets.look_up(db(), tablet()).player.variant
    number = request.args.get("step", type=int) if "step" in request.args else 1
    if number is None:
        raise Refused(_("The step must be a whole number."))
    variant, after = (
        read_rules({"rules": request.args.getlist(name)}, current).variant
        for name in ("rules", "after")
    )
    return variant, after if request.args.get("after") else None, number


def _draw(page: walkthrough.Page, revision: int) -> str:
    state = seal(page.state, "rules")
    return render_template(
        "child/rules.html", page=page, scene=page.scene, revision=revision, state=state
    )
