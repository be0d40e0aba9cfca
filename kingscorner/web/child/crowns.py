"""Picking the crown that her animal wears."""

from flask import Blueprint, redirect, render_template, request, url_for
from werkzeug import Response

from kingscorner.services.play import crowns
from kingscorner.services.play.home import open_home
from kingscorner.speech.lines import home as say
from kingscorner.teaching.puzzles.lessons import LESSONS
from kingscorner.teaching.steps import Step
from kingscorner.web.context import db, tablet

blueprint = Blueprint("crowns", __name__)


@blueprint.get("/crowns")
def show() -> str:
    home = open_home(db(), tablet())
    line = say.PICK_A_CROWN if home.crowns else say.NO_CROWN_YET
    if home.device.player.crown and "picked" in request.args:
        line = say.CROWN_IS_ON
    return render_template(
        "child/crowns.html",
        home=home,
        lessons=LESSONS,
        steps=[Step(line)],
        to_win=[Step(say.CROWN_TO_WIN)],
    )


@blueprint.post("/crowns")
def wear() -> Response:
    crowns.wear(db(), tablet(), request.form.get("crown", ""))
    return redirect(url_for(".show", picked=1), 303)
