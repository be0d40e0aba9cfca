"""A class's tablet in an open room: the screens that the teacher holds it on, and her errands."""

import re

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug import Response

from kingscorner.services.errors import Held
from kingscorner.services.play import home
from kingscorner.services.room import following, state
from kingscorner.services.room.following import Hold, Screen
from kingscorner.services.tablets import checking_in, joining
from kingscorner.speech.lines import classroom as say
from kingscorner.teaching.steps import Step
from kingscorner.teaching.tasks import TASKS
from kingscorner.web import language
from kingscorner.web.child import assigned
from kingscorner.web.child.big_button import address_of
from kingscorner.web.context import db, is_htmx, tablet

blueprint = Blueprint("room", __name__, url_prefix="/room")

# The room's own screens are never barred, and a tap at a table checks in by itself.
# A station is also asked from a table that is then left as it was.
_NO_CHECK_IN = (
    "child.room.screen",
    "child.room.answer",
    "child.play.tap",
    "child.learn.tap",
    "child.station.call",
)
_SIGNING_IN = ("child.who.ask", "child.who.choose", "child.station.pass_over")


def check_in() -> None:
    if request.endpoint not in _NO_CHECK_IN:
        checking_in.check_in(db(), tablet(), _place(), is_a_tap=request.method == "POST")


def turn_away(_: Held) -> ResponseReturnValue:
    return _held_screen(), {"HX-Push-Url": "false"}


def way_to_sign_in() -> str:
    is_a_station = following.orders_for(db(), tablet()).is_a_station
    return url_for("child.station.call" if is_a_station else "child.who.ask")


@blueprint.get("/screen")
def screen() -> ResponseReturnValue:
    """It borrows the screen and leaves the address alone, so the address is the way back."""
    return _held_screen() if is_htmx() else redirect(url_for("child.home.show"), 303)


@blueprint.post("/answer")
def answer() -> ResponseReturnValue:
    form = request.form
    following.answer(db(), tablet(), form.get("screen", ""), form.get("answer", ""))
    return screen()


@blueprint.post("/follow")
def follow() -> Response:
    return redirect(_begin(following.take_errand(db(), tablet())), 303)


def _place() -> str:
    if request.endpoint in _SIGNING_IN:
        return checking_in.SIGNING_IN
    if request.endpoint == "child.who.rest":
        return checking_in.RESTING
    named = request.view_args or {}
    table: str = named.get("game_id") or named.get("round_id", "")
    return table if re.fullmatch(r"\w{1,40}", table) else ""


def _held_screen() -> str:
    held = following.screen_for(db(), tablet())
    anyone = joining.who_can_play(db(), tablet()) if held and held.is_for_anyone else []
    spoken, lines = language.use_for_any_of(anyone), _lines(held) if held else []
    return render_template(
        "child/room.html",
        held=held,
        pictures=state.SOUND_CHECK_PICTURES,
        has_heard=held and held.answer == state.SOUND_CHECK_ANSWER,
        steps=[Step(line, language=each) for each in spoken for line in lines],
    )


def _begin(errand: str) -> str:
    if not errand and (begun := home.left_off(db(), tablet())):
        return address_of(begun)  # asked again after a lost reply: on to what the first one began
    if errand in ("", state.HOME):
        return url_for("child.home.show")
    if errand == state.NEXT_CHILD:
        return way_to_sign_in()
    return assigned.start_her_next() if errand == state.ASSIGNED else assigned.start(TASKS[errand])


def _lines(held: Screen) -> list[str]:
    if held.hold is Hold.PAUSED:
        return [say.EYES_UP]
    if held.hold is Hold.SOUND_CHECK:
        has_heard = held.answer == state.SOUND_CHECK_ANSWER
        return [say.YOU_CAN_HEAR_ME if has_heard else say.TAP_THE_FISH]
    if held.question is None:
        return [say.A_QUESTION_IS_COMING]
    if held.hold is Hold.REVEALED:
        return [say.YOU_FOUND_IT if held.answer == held.question.answer else say.HERE_IS_THE_ANSWER]
    return [say.THANK_YOU] if held.answer else [held.question.line, say.TAP_YOUR_ANSWER]
