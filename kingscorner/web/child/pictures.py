"""Asking for picture passwords in the middle of a form, which is then posted again with them."""

from collections.abc import Collection
from functools import partial

from flask import render_template, request

from kingscorner.records import Player
from kingscorner.services.errors import Refused
from kingscorner.services.tablets import picture_passwords
from kingscorner.speech.lines import classroom as say
from kingscorner.teaching.steps import Step
from kingscorner.teaching.tutor import pairs
from kingscorner.web import language
from kingscorner.web.context import db, tablet
from kingscorner.web.edition import edition


def ask_for_any(named: Collection[str], prefix: str = "", address: str = "") -> str | None:
    """The next screen, or None once each child named (by a prefix and her id) has given hers."""
    if not any(name.startswith(prefix) for name in named):
        return None
    for child in picture_passwords.who_has_one(db(), tablet()):
        opening = [say.TAP_YOUR_PICTURES]
        if prefix and child.face:  # several may be asked in turn
            opening.insert(0, pairs.your_turn(child.face, child.color))
        if f"{prefix}{child.id}" in named and (screen := _ask(child, opening, address)):
            return screen
    return None


def _ask(child: Player, opening: list[str], address: str) -> str | None:
    field = f"pictures-{child.id}"
    tapped = request.form.getlist(field)
    draw = partial(_draw, child, field, address or request.script_root + request.path)
    if picture_passwords.must_wait(db(), tablet(), child):
        return draw([], [say.ASK_FOR_HELP], must_wait=True)
    if len(tapped) < picture_passwords.LENGTH:
        return draw(tapped, [say.NEXT_PICTURE] if tapped else opening)
    try:
        picture_passwords.check(db(), tablet(), child, tapped)
    except Refused:
        if picture_passwords.must_wait(db(), tablet(), child):
            return draw([], [say.ASK_FOR_HELP], must_wait=True)
        has_a_card = edition().offers("grownups.cards.show")
        return draw([], [say.LOOK_AT_YOUR_CARD if has_a_card else say.TRY_THE_PICTURES_AGAIN])
    return None


def _draw(
    child: Player,
    field: str,
    address: str,
    tapped: list[str],
    lines: list[str],
    must_wait: bool = False,
) -> str:
    language.use(child.language)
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
        address=address,
        steps=[Step(line) for line in lines],
    )
