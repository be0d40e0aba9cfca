"""The child's screens. None needs a sign-in, and each one locks the grown-up side."""

from flask import Blueprint

from kingscorner.records import Device, Player
from kingscorner.services import tablets
from kingscorner.services.classroom.directing import Directed
from kingscorner.services.classroom.following import class_tablet
from kingscorner.services.errors import NotFound, Outdated
from kingscorner.speech.lines.home import FOR_GROWNUPS
from kingscorner.store.database import StoreUnavailable
from kingscorner.teaching.steps import Step
from kingscorner.web.child import (
    certificate,
    crowns,
    goodbye,
    guard,
    her_language,
    home,
    kitchen,
    learn,
    play,
    rules,
    seat,
    stale,
    start,
    together,
    who,
)
from kingscorner.web.child.castle import picking
from kingscorner.web.classroom import calling, following
from kingscorner.web.context import db, tablet
from kingscorner.web.grownups.guard import lock

_GATE_STEPS = (Step(FOR_GROWNUPS),)

blueprint = Blueprint("child", __name__)
blueprint.before_request(lock)
blueprint.before_request(guard.check)
blueprint.register_error_handler(Directed, guard.turn_away)
blueprint.register_error_handler(NotFound, stale.lead_on)
blueprint.register_error_handler(Outdated, stale.lead_on)
blueprint.after_request(stale.forget_the_address)
for part in (home, crowns, picking, start, together, play, rules, learn, certificate, kitchen):
    blueprint.register_blueprint(part.blueprint)
for part in (who, goodbye, seat, her_language, calling, following):
    blueprint.register_blueprint(part.blueprint)


@blueprint.context_processor
def _for_every_screen() -> dict[str, object]:
    # Functions, so that only a screen that needs one pays for it.
    return {
        "class_tablet": _class_tablet,
        "this_tablet": _this_tablet,
        "gate_steps": _GATE_STEPS,
    }


def _class_tablet() -> Device | None:
    try:
        return class_tablet(db(), tablet())
    except StoreUnavailable:
        return None


def _this_tablet() -> Device:
    try:
        return tablets.look_up(db(), tablet())
    except StoreUnavailable:  # the page that says so must still be drawn
        return Device(0, Player(0))
