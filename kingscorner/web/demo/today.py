"""Today's puzzle. As in the class's game, each tap is added to the address."""

from collections.abc import Sequence

from flask import Blueprint, redirect, render_template
from flask.typing import ResponseReturnValue

from kingscorner.services import demo
from kingscorner.speech.lines import demo as say
from kingscorner.teaching.demo.today import SIZES
from kingscorner.teaching.steps import Step
from kingscorner.web.context import is_htmx
from kingscorner.web.demo.addresses import address, query
from kingscorner.web.table_form import read_tap

blueprint = Blueprint("today", __name__, url_prefix="/today")


@blueprint.get("")
def choose() -> str:
    deal = demo.read_deal(query())
    return render_template(
        "demo/chains.html", deal=deal, sizes=SIZES, steps=[Step(say.PICK_A_CHAIN)]
    )


@blueprint.get("/<size>")
def show(size: str) -> str:
    return _draw(size, demo.try_todays_puzzle(size, query()))


@blueprint.post("/<size>")
def tap(size: str) -> ResponseReturnValue:
    _revision, tapped = read_tap()
    puzzle = demo.try_todays_puzzle(size, query(), tapped.action)
    here = _after(size, puzzle, puzzle.taps)
    return (_draw(size, puzzle), {"HX-Replace-Url": here}) if is_htmx() else redirect(here, 303)


def _after(size: str, puzzle: demo.ClassPuzzle, taps: Sequence[str]) -> str:
    return address("today.show", puzzle.deal, size=size, day=puzzle.day, taps=",".join(taps))


def _draw(size: str, puzzle: demo.ClassPuzzle) -> str:
    taps = puzzle.taps
    return render_template(
        "demo/today.html",
        title=SIZES[size].title,
        day=puzzle.day,
        scene=puzzle.scene,
        revision=len(taps),
        here=_after(size, puzzle, taps),
        back=_after(size, puzzle, taps[:-1]) if taps else None,
        forward=_after(size, puzzle, (*taps, puzzle.next_tap)) if puzzle.next_tap else None,
        menu=address("today.choose", puzzle.deal),
    )
