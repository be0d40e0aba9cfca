"""She picks a piece, on an ending or at home, and sees it arrive there."""

from flask import Blueprint, redirect, request
from werkzeug import Response

from kingscorner.services.play import castles
from kingscorner.web.child.big_button import address_of
from kingscorner.web.context import db, tablet

blueprint = Blueprint("castle", __name__)


@blueprint.post("/castle")
def pick() -> Response:
    piece, player_id = request.form.get("piece", ""), request.form.get("player", type=int)
    if not castles.pick(db(), tablet(), player_id, piece):
        return redirect(address_of(None), 303)
    ending = castles.her_ending(db(), tablet(), request.form.get("ending", ""))
    return redirect(f"{address_of(ending)}?picked={piece}", 303)
