"""A seat on another device: taking it by a link or a code, cheering, and offering it anew."""

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug import Response

from kingscorner.services import short_codes
from kingscorner.services.errors import NotFound, TooManyGuesses
from kingscorner.services.play.seats import far_seats, seat_links
from kingscorner.speech.lines import company as say
from kingscorner.teaching.steps import Step
from kingscorner.web import language
from kingscorner.web.child.start import to_the_table
from kingscorner.web.context import address, db, tablet
from kingscorner.web.grownups import forms

blueprint = Blueprint("seat", __name__)

_NOT_FOR_SEARCH = {"X-Robots-Tag": "noindex"}


@blueprint.get("/seat")
def ask_for_a_code(problem: str = "") -> str:
    return render_template("child/seat.html", problem=problem, steps=[Step(say.TYPE_THE_CODE)])


@blueprint.post("/seat")
def read_the_code() -> Response:
    code = short_codes.read(forms.text("code"))[:20] or "-"
    return redirect(url_for(".show", token=code), 303)


@blueprint.get("/seat/<token>")
def show(token: str) -> ResponseReturnValue:
    try:
        seat = seat_links.look_at(db(), tablet(), token, address())
    except (NotFound, TooManyGuesses) as problem:
        return _ask_again(problem)
    if isinstance(seat, str):
        return to_the_table(seat)
    page = render_template("child/seat.html", seat=seat, steps=[Step(say.PICK_AN_ANIMAL)])
    return page, _NOT_FOR_SEARCH


@blueprint.post("/seat/<token>")
def take(token: str) -> ResponseReturnValue:
    hers = (forms.text("face"), language.current())
    try:
        game_id = seat_links.take(
            db(), tablet(), token, address(), *hers, wants_help="help" in request.form
        )
    except (NotFound, TooManyGuesses) as problem:
        return _ask_again(problem)
    return to_the_table(game_id)


@blueprint.post("/games/<game_id>/cheer")
def cheer(game_id: str) -> Response:
    far_seats.cheer(db(), tablet(), game_id, forms.text("cheer"))
    return Response(status=204)


@blueprint.post("/games/<game_id>/offer")
def offer(game_id: str) -> Response:
    far_seats.offer_anew(db(), tablet(), game_id, forms.number("seat"))
    return to_the_table(game_id)


def _ask_again(problem: Exception) -> ResponseReturnValue:
    status = 429 if isinstance(problem, TooManyGuesses) else 404
    return ask_for_a_code(str(problem)), status, _NOT_FOR_SEARCH
