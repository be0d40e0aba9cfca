"""The form that every table posts: in a game, a lesson or the rules."""

from flask import current_app, request
from itsdangerous import BadData, URLSafeSerializer

from kingscorner.game.moves import Move
from kingscorner.game.notation import read_pick, read_pile, read_rank
from kingscorner.language import formats
from kingscorner.language.text import _
from kingscorner.records import CardStyle
from kingscorner.services.errors import Refused
from kingscorner.teaching.turn import Action, Answer, Button, Choice, Tap


def read_revision() -> int:
    if (revision := request.form.get("revision", type=int)) is None:
        raise Refused(_("That move came without its revision number. Nothing was changed."))
    return revision


def read_tap() -> tuple[int, Tap]:
    """The revision of the table that was tapped, and the tap."""
    form = request.form
    revision = read_revision()
    given = {
        name: value
        for name in ("pick", "to", "do", "answer", "choice")
        if (value := form.get(name))
    }
    action: Action
    if given.keys() == {"pick", "to"}:
        action = Move(read_pick(given["pick"]), read_pile(given["to"]))
    elif given.keys() == {"do"} and given["do"] in tuple(Button):
        action = Button(given["do"])
    elif given.keys() == {"answer"}:
        action = Answer(read_rank(given["answer"]))
    elif given.keys() == {"choice"}:
        action = Choice(given["choice"])
    else:
        raise Refused(
            _(
                "A move needs pick and to, answer, choice, or do with one of: %(buttons)s.",
                buttons=", ".join(Button),
            )
        )
    return revision, Tap(action, form.get("glowed") != "no", is_assumed="glowed" not in form)


def read_swap() -> CardStyle | None:
    """The cards that she asks for, if that is what she tapped."""
    style = request.form.get("cards")
    if style and style not in tuple(CardStyle):
        raise Refused(
            _(
                "The cards are %(styles)s. Nothing was changed.",
                styles=formats.listed(CardStyle, "or"),
            )
        )
    return CardStyle(style) if style else None


def seal(state: str, purpose: str) -> str:
    """For a table that is not stored: its state, signed, to ride in a hidden field."""
    return _sealer(purpose).dumps(state)


def unseal(sealed: str, purpose: str) -> str:
    try:
        return str(_sealer(purpose).loads(sealed))
    except BadData:
        raise Refused(_("That page was out of date. Nothing was changed.")) from None


def _sealer(purpose: str) -> URLSafeSerializer:
    return URLSafeSerializer(current_app.config["SECRET_KEY"], salt=purpose)
