"""Picking the language that she plays in."""

from flask import Blueprint, redirect, render_template, request, url_for
from werkzeug import Response

from kingscorner.services.languages import choose_at_the_tablet
from kingscorner.speech.lines import menus
from kingscorner.teaching.steps import Step
from kingscorner.web.context import db, tablet
from kingscorner.web.edition import edition

blueprint = Blueprint("language", __name__)


@blueprint.get("/language")
def show() -> str:
    voices = edition().voices()
    offers = [Step(menus.IN_THIS_LANGUAGE, spots=(each,), language=each) for each in voices]
    return render_template("child/language.html", voices=voices, steps=offers)


@blueprint.post("/language")
def choose() -> Response:
    choose_at_the_tablet(db(), tablet(), request.form.get("language", ""))
    return redirect(url_for("child.home.show", spoken=1), 303)
