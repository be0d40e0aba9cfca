"""The form that every table posts: in a game, a lesson or the rules."""

from flask import current_app, request
from flask_wtf import FlaskForm
from itsdangerous import BadData, URLSafeSerializer
from wtforms import IntegerField, StringField
from wtforms.validators import InputRequired

from kingscorner.game.moves import Move
from kingscorner.game.notation import read_pick, read_pile
from kingscorner.services.errors import Refused
from kingscorner.teaching.turn import Button, Tap


class TableForm(FlaskForm):  # type: ignore[misc]
    """The table's fields, for a script. `read_tap` does without: binding them slows every tap."""

    class Meta:
        csrf = False  # CSRFProtect has checked the token already

    revision = IntegerField(validators=[InputRequired()])
    pick = StringField()
    to = StringField()
    do = StringField()
    glowed = StringField()


def read_tap() -> tuple[int, Tap]:
    """The revision of the table that was tapped, and the tap."""
    form = request.form
    if (revision := form.get("revision", type=int)) is None:
        raise Refused("That move came without its revision number. Nothing was changed.")
    pick, to, do = form.get("pick"), form.get("to"), form.get("do")
    action: Move | Button
    if pick and to and not do:
        action = Move(read_pick(pick), read_pile(to))
    elif do in tuple(Button) and not pick and not to:
        action = Button(str(do))
    else:
        raise Refused(f"A move needs pick and to, or else do with one of: {', '.join(Button)}.")
    return revision, Tap(action, saw_glow=form.get("glowed") != "no")


def seal(state: str, purpose: str) -> str:
    """For a table that is not stored: its state, signed, to ride in a hidden field."""
    return _sealer(purpose).dumps(state)


def unseal(sealed: str, purpose: str) -> str:
    try:
        return str(_sealer(purpose).loads(sealed))
    except BadData:
        raise Refused("That page was out of date. Nothing was changed.") from None


def _sealer(purpose: str) -> URLSafeSerializer:
    return URLSafeSerializer(current_app.config["SECRET_KEY"], salt=purpose)
