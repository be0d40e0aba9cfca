"""The end of a sitting: what she did, something to try away from the tablet, and goodbye."""

from flask import Blueprint, redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from kingscorner.services.play.home import say_goodbye
from kingscorner.teaching.directions import Direction
from kingscorner.teaching.progress import greetings
from kingscorner.web.child.big_button import big_button
from kingscorner.web.child.stones import stones_of
from kingscorner.web.context import db, tablet

blueprint = Blueprint("goodbye", __name__)


@blueprint.get("/goodbye")
def show() -> ResponseReturnValue:
    if (home := say_goodbye(db(), tablet())) is None:
        return redirect(url_for("child.home.show"), 303)
    button, calls_a_classmate = big_button(home), home.direction is Direction.CALL
    thing = greetings.to_try(home.sitting, home.crowns, home.castle.now.finished)
    return render_template(
        "child/goodbye.html",
        home=home,
        stones=stones_of(home),
        to_try=thing,
        big_button=button,
        calls_a_classmate=calls_a_classmate,
        steps=[*greetings.goodbye(thing), *(button.steps if calls_a_classmate else ())],
    )
