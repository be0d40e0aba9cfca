"""The poll of a screen that other devices can change. static/js/child/turns.js asks."""

from flask import Blueprint, Response, current_app, g, request

from kingscorner.services.play.seats import far_seats, waiting_game
from kingscorner.services.play.seats.watched_games import Watched
from kingscorner.services.tokens import derived
from kingscorner.speech.lines.company import CHEERS
from kingscorner.teaching.steps import Step
from kingscorner.web import language, polling
from kingscorner.web.context import TABLET_COOKIE, db
from kingscorner.web.speaking import script

blueprint = Blueprint("table", __name__)


@blueprint.get("/games/<game_id>/news")
def news(game_id: str) -> Response:
    token = request.cookies.get(TABLET_COOKIE, "")  # `tablet()` would set the cookie again
    latest = far_seats.latest(db(), token, game_id)
    language.use(latest.language)
    cheers = [
        vars(cheer) | {"face": face, "steps": script([Step(CHEERS[cheer.picture])])}
        for cheer, face in latest.cheers
    ]
    return _answer(token, game_id, latest.mark, {"events": latest.events, "cheers": cheers})


@blueprint.get("/games/news")
def at_home() -> Response:
    """Its address also names the player, which spares a quiet poll from looking her up."""
    token = request.cookies.get(TABLET_COOKIE, "")
    player_id, mark = waiting_game.latest(db(), token)
    return _answer(token, player_id, mark, {"events": mark, "cheers": []})


def tag_of(secret: str, token: str, watched: Watched, mark: int) -> str:
    """Signed, so a poll that holds it has been let in, and a quiet one need not be checked."""
    return derived(secret, f"news {token} {watched!r} {mark}")[:16]


def _answer(token: str, watched: Watched, mark: int, state: dict[str, object]) -> Response:
    g.watched = watched  # for the next roll call
    tag = tag_of(current_app.config["SECRET_KEY"], token, watched, mark)
    return polling.news_of(tag, lambda: state)
