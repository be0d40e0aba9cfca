"""Asking for picture passwords in the middle of a form, which is then posted again with them."""

from collections.abc import Collection

from flask import render_template, request

from kingscorner.records import Player
from kingscorner.services.errors import Refused
from kingscorner.services.tablets import picture_passwords
from kingscorner.speech.lines import classroom as say
from kingscorner.teaching.steps import Step
from kingscorner.web.context import db, tablet


def ask_for_any(named: Collection[str], prefix: str = "") -> str | None:
    """The next screen, or None once each child named (by a prefix and her id) has given hers."""
    if not any(name.startswith(prefix) for name in named):
        return None
    for child in picture_passwords.who_has_one(db(), tablet()):
        opening = say.ASK_YOUR_FRIEND if prefix else say.TAP_YOUR_PICTURES
        if f"{prefix}{child.id}" in named and (screen := _ask(child, opening)):
            return screen
    return None


def _ask(child: Player, opening: str) -> str | None:
    field = f"pictures-{child.id}"
    tapped = request.form.getlist(field)
    if picture_passwords.must_wait(db(), tablet(), child):
        return _draw(child, field, [], say.ASK_FOR_HELP, must_wait=True)
    if len(tapped) < picture_passwords.LENGTH:
        return _draw(child, field, tapped, say.NEXT_PICTURE if tapped else opening)
    try:
        picture_passwords.check(db(), tablet(), child, tapped)
    except Refused:
        if picture_passwords.must_wait(db(), tablet(), child):
            return _draw(child, field, [], say.ASK_FOR_HELP, must_wait=True)
        return _draw(child, field, [], say.LOOK_AT_YOUR_CARD)
    return None


def _draw(child: Player, field: str, tapped: list[str], line: str, must_wait: bool = False) -> str:
    form = request.form.items(multi=True)
    kept = [(name, value) for name, value in form if name not in (field, "csrf_token")]
    return render_template(
        "child/pictures.html",
        child=child,
        field=field,
        kept=[*kept, *((field, picture) for picture in tapped)],
        tapped=tapped,
        rules=picture_passwords,
        must_wait=must_wait,
        steps=[Step(line)],
    )
