"""The class against the bot. Each tap is added to the address, so a reload loses nothing."""

from collections.abc import Sequence

from flask import Blueprint, redirect, render_template
from flask.typing import ResponseReturnValue

from kingscorner.language.text import _
from kingscorner.services import demo
from kingscorner.web.context import is_htmx
from kingscorner.web.demo.addresses import address, query
from kingscorner.web.table_form import read_tap

blueprint = Blueprint("together", __name__)


@blueprint.get("/class")
def show() -> str:
    return _draw(demo.play_together(query()))


@blueprint.post("/class")
def tap() -> ResponseReturnValue:
    _revision, tapped = read_tap()
    game = demo.play_together(query(), tapped.action)
    here = _after(game.deal, game.taps)
    return (_draw(game), {"HX-Replace-Url": here}) if is_htmx() else redirect(here, 303)


def _after(deal: demo.Deal, taps: Sequence[str]) -> str:
    return address("together.show", deal, taps=",".join(taps))


def _draw(game: demo.ClassGame) -> str:
    deal, taps = game.deal, game.taps
    return render_template(
        "demo/together.html",
        title=_("Us against Turtle"),
        deal=deal,
        scene=game.scene,
        revision=len(taps),
        here=_after(deal, taps),
        back=_after(deal, taps[:-1]) if taps else None,
        forward=_after(deal, (*taps, game.next_tap)) if game.next_tap else None,
        question=game.question,
        slide=f"{deal}&taps={','.join(taps)}",
        answered=_after(deal, (*taps, game.right_tap)) if game.right_tap else None,
        menu=address("menu.show", deal),
    )
