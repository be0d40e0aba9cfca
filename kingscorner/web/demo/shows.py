"""The slides: the rules, a lesson, and the narrated game."""

from functools import partial

from flask import Blueprint, render_template, request

from kingscorner.language.text import _
from kingscorner.services import demo
from kingscorner.services.errors import Refused
from kingscorner.teaching.puzzles.lessons import BY_ID
from kingscorner.web.demo.addresses import address, query

blueprint = Blueprint("shows", __name__)


@blueprint.get("/rules")
def rules() -> str:
    return _draw("rules", demo.show_rules(query()), _("How to play"))


@blueprint.get("/lessons/<lesson_id>")
def lesson(lesson_id: str) -> str:
    return _draw("lesson", demo.show_lesson(lesson_id, query()), BY_ID[lesson_id].title, lesson_id)


@blueprint.get("/game")
def game() -> str:
    return _draw("game", demo.show_game(query()), _("Watch a game"))


def _draw(kind: str, show: demo.Show, title: str, lesson_id: str | None = None) -> str:
    auto = request.args.get("auto", "0")
    if auto not in ("0", "1"):
        raise Refused(
            _("%(field)s is 1 for on or 0 for off, not “%(text)s”.", field="auto", text=auto[:20])
        )
    here = partial(address, f"shows.{kind}", show.deal, lesson_id)
    return render_template(
        "demo/game.html" if kind == "game" else "demo/slides.html",
        title=title,
        lesson_id=lesson_id,
        show=show,
        scene=show.slide.scene,
        revision=show.step,
        starts_running=auto == "1",
        here=here(step=show.step),
        back=here(step=show.step - 1) if show.step > 1 else None,
        forward=here(step=show.step + 1) if show.step < show.length else None,
        menu=address("menu.lessons" if lesson_id else "menu.show", show.deal),
    )
