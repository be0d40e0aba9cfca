"""What to show the class."""

from flask import Blueprint, redirect, render_template
from flask.typing import ResponseReturnValue

from kingscorner.game.numbered import DEAL_NUMBERS
from kingscorner.game.rules import Variant
from kingscorner.records import CardStyle
from kingscorner.services import demo
from kingscorner.speech.lines import demo as say
from kingscorner.teaching.puzzles.lessons import LESSONS
from kingscorner.teaching.steps import Step
from kingscorner.web.demo.addresses import address, query

blueprint = Blueprint("menu", __name__)


@blueprint.get("")
def enter() -> ResponseReturnValue:
    """A set-up link opens on its position at once."""
    deal = demo.read_deal(query())
    return redirect(address("shows.game", deal)) if deal.set_up else _draw(deal, say.WELCOME)


@blueprint.get("/menu")
def show() -> str:
    return _draw(demo.read_deal(query()), say.WHAT_NEXT)


def _draw(deal: demo.Deal, line: str) -> str:
    return render_template("demo/menu.html", deal=deal, variants=Variant, steps=[Step(line)])


@blueprint.get("/settings")
def settings() -> str:
    return render_template(
        "demo/settings.html",
        deal=demo.read_deal(query()),
        card_styles=CardStyle,
        deal_numbers=DEAL_NUMBERS,
    )


@blueprint.get("/lessons")
def lessons() -> str:
    return render_template(
        "demo/lessons.html",
        deal=demo.read_deal(query()),
        lessons=LESSONS,
        steps=[Step(say.PICK_A_LESSON)],
    )
