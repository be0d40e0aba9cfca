"""Before each of a child's requests: may this tablet do that now, and if not, where does it go?"""

from flask import redirect, request, url_for
from flask.typing import ResponseReturnValue

from kingscorner.services.classroom import directing
from kingscorner.services.classroom.directing import Directed
from kingscorner.teaching.directions import Direction, Wish
from kingscorner.web.classroom.following import held_screen
from kingscorner.web.context import db, tablet

_ENDPOINTS = {
    Direction.CALL: "child.station.call",
    Direction.ASK_WHO: "child.who.ask",
    Direction.REST: "child.who.rest",
}
_NEVER_TURNED_AWAY = ("child.who.choose", "child.station.pass_over", "child.room.answer")
_ASK_IN_THEIR_OWN_TRANSACTION = ("child.play.tap", "child.learn.tap")
# Each leads up to a game, and she has gone into it once its address has that field.
_LEAD_UP_TO_A_GAME = {"child.rules.show": "step", "child.together.choose": "opponents"}


def check() -> None:
    """A menu may always be looked at. Whatever opens or begins a play asks in its service."""
    endpoint = request.endpoint or ""
    if request.method == "POST":
        if endpoint not in _NEVER_TURNED_AWAY + _ASK_IN_THEIR_OWN_TRANSACTION:
            directing.admit(db(), tablet(), Wish.GO_ON)
    elif endpoint in _LEAD_UP_TO_A_GAME and _LEAD_UP_TO_A_GAME[endpoint] not in request.args:
        directing.admit(db(), tablet(), Wish.GO_BACK)


def turn_away(directed: Directed) -> ResponseReturnValue:
    if directed.direction is not Direction.HOLD:
        return redirect(url_for(_ENDPOINTS[directed.direction]), 303)
    # After the hold, the browser fetches its address again, and a post's cannot be fetched.
    return held_screen(), {"HX-Push-Url": "false"} if request.method == "POST" else {}
