"""Who is playing on a tablet that has joined a group, and her rest when the day's time is up."""

from flask import Blueprint, redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from kingscorner.services.errors import TimeToRest
from kingscorner.services.play.home import open_home
from kingscorner.services.room import following
from kingscorner.services.tablets import joining, station
from kingscorner.speech.lines import children as say
from kingscorner.teaching.steps import Step
from kingscorner.web import language
from kingscorner.web.child import pictures
from kingscorner.web.context import db, tablet
from kingscorner.web.grownups import forms

blueprint = Blueprint("who", __name__)


@blueprint.get("/who")
def ask() -> ResponseReturnValue:
    children = joining.who_can_play(db(), tablet())
    if not children:
        return redirect(url_for("child.home.show"), 303)
    steps = [Step(say.WHO_IS_PLAYING, language=each) for each in language.use_for_any_of(children)]
    return render_template("child/who.html", children=children, steps=steps)


@blueprint.post("/who")
def choose() -> ResponseReturnValue:
    child_id = forms.number("child")
    if screen := pictures.ask_for_any([str(child_id)]):
        return screen
    if child_id is None and open_home(db(), tablet()).is_time_to_rest:
        raise TimeToRest  # she cannot play on as the guest
    joining.choose_child(db(), tablet(), child_id)
    following.note_a_new_child(db(), tablet())
    return redirect(url_for("child.home.show", hello=1), 303)


@blueprint.get("/rest")
def rest() -> ResponseReturnValue:
    home = open_home(db(), tablet())
    if not home.is_time_to_rest:  # her limit has been raised, or it is a new day
        return redirect(url_for("child.home.show"), 303)
    if following.orders_for(db(), tablet()).is_a_station:
        station.give_up_the_tablet(db(), tablet())
    return render_template("child/rest.html", device=home.device, steps=[Step(say.TIME_TO_REST)])
