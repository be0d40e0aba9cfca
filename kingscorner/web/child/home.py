"""The child's home."""

from collections.abc import Iterable

from flask import Blueprint, render_template, request, url_for

from kingscorner.bots import Bot
from kingscorner.game.rules import Variant
from kingscorner.records import Player
from kingscorner.services.classroom.directing import Directed
from kingscorner.services.play.home import Home, open_home
from kingscorner.speech.lines import children, classroom, menus
from kingscorner.speech.lines import home as say
from kingscorner.speech.lines.sitting import YOU_MAY_STOP
from kingscorner.teaching.directions import Direction
from kingscorner.teaching.progress import greetings
from kingscorner.teaching.steps import Step
from kingscorner.teaching.tutor.game import BOT_FACE
from kingscorner.web.child import castle
from kingscorner.web.child.big_button import BigButton, address_of, big_button, into_a_game
from kingscorner.web.child.stones import stones_of
from kingscorner.web.context import db, tablet

blueprint = Blueprint("home", __name__)

# Coming from one of these, she was at home a moment ago, and has heard Owl's offer.
_MENUS = ("child.crowns.show", "child.learn.path", "child.together.choose", "child.language.show")


@blueprint.get("/")
def show() -> str:
    home = open_home(db(), tablet(), is_at_home=True)
    doors = [(address_of(door.game), door) for door in home.doors]
    may_finish_a_game = home.direction is Direction.REST and doors
    if not (home.direction.lets_her_play or may_finish_a_game):
        raise Directed(home.direction)
    hello = _hello(home.device.player) if "hello" in request.args else []
    if task := home.errand:
        steps = [Step(said) for said in (*hello, classroom.PICKED_FOR_YOU)]
        return render_template("classroom/sent.html", home=home, picture=task.picture, steps=steps)
    if "spoken" in request.args:  # she has just picked her language
        hello = [menus.IN_THIS_LANGUAGE]
    if "gone" in request.args:  # see stale.py
        hello = [menus.GONE]
    button = big_button(home)
    invitations = home.invitations if home.direction.lets_her_play else {}
    offers = _offers(home, invitations)
    news = castle.news_of(home.castle) if _comes_from(home.last_finished) else []
    asides = [*news, *([] if _comes_from(*map(url_for, _MENUS)) else offers[:1])]
    welcome = [] if _comes_from(*map(url_for, _MENUS)) else greetings.welcome(home.sitting)
    closing = [Step(said) for said in _about(button, home) if said]
    return render_template(
        "child/home.html",
        home=home,
        big_button=button,
        castles={variant: into_a_game(home, variant) for variant in Variant},
        doors=doors,
        picture=castle.picture_of(home.castle),
        friends=[(BOT_FACE[bot], bot, variant) for bot, variant in invitations.items()],
        stones=stones_of(home),
        steps=[*map(Step, hello), *welcome, *asides, *closing],
        idle_prompts=[offer for offer in offers if offer not in asides][:1],
    )


def _offers(home: Home, invitations: Iterable[Bot]) -> list[Step]:
    """Owl speaks for a friend until she has beaten him, and of crowns until she has worn one."""
    faces = [BOT_FACE[bot] for bot in invitations if bot not in home.beaten]
    offers = [Step(say.INVITES(friend=face), spots=(face,)) for face in faces]
    if home.crowns and home.device.player.crown is None:
        offers.append(Step(say.A_CROWN_WAITS, spots=("crown",)))
    return offers


def _comes_from(*addresses: str) -> bool:
    came_from = request.headers.get("HX-Current-URL", "").partition("?")[0]
    return came_from.endswith(tuple(filter(None, addresses)))


def _hello(player: Player) -> list[str]:
    """For the one who has just tapped her animal."""
    if player.face is None:
        return [children.YOU_ARE_A_GUEST]
    badge = children.YOUR_BADGE(color=player.color, animal=player.face.value)
    return [badge, children.GROWNUPS_CAN_SEE]


def _about(button: BigButton, home: Home) -> tuple[str, ...]:
    """Here Owl can also say hello, and offer the three games."""
    if home.is_time_for_goodbye and home.direction.lets_her_play and not home.assigned:
        return (YOU_MAY_STOP,)
    if home.direction is Direction.REST or home.assigned or not isinstance(home.next_step, Variant):
        return button.lines
    if not home.played:
        return (menus.HELLO,)
    return (menus.NEXT_GAME,) if home.next_step in home.played else button.lines
