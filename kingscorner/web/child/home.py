"""The child's home."""

from collections.abc import Iterable

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from kingscorner.bots import Bot
from kingscorner.game.rules import Variant
from kingscorner.records import Player
from kingscorner.services.play.home import Home, open_home
from kingscorner.services.room import following, state
from kingscorner.speech.lines import children, classroom, menus
from kingscorner.speech.lines import home as say
from kingscorner.teaching.steps import Step
from kingscorner.teaching.tasks import TASKS
from kingscorner.teaching.tutor.game import BOT_FACE
from kingscorner.web.child import castle
from kingscorner.web.child.big_button import BigButton, address_of, big_button, into_a_game
from kingscorner.web.context import db, tablet

blueprint = Blueprint("home", __name__)

# Coming from one of these, she was at home a moment ago, and has heard Owl's offer.
_MENUS = ("child.crowns.show", "child.learn.path", "child.start.more_ways", "child.language.show")


@blueprint.get("/")
def show() -> ResponseReturnValue:
    home = open_home(db(), tablet())
    if home.is_turn_up:
        return redirect(url_for("child.station.call"), 303)
    if home.has_children and not home.device.has_chosen:
        return redirect(url_for("child.who.ask"), 303)
    doors = [(address_of(door.game), door) for door in home.doors]
    if home.must_rest and not doors:
        return redirect(url_for("child.who.rest"), 303)
    hello = _hello(home.device.player) if "hello" in request.args else []
    errand = following.orders_for(db(), tablet()).errand if hello else ""
    if errand == state.ASSIGNED and home.assigned:
        errand = home.assigned.task.id
    if task := TASKS.get(errand):
        steps = [Step(said) for said in (*hello, classroom.PICKED_FOR_YOU)]
        return render_template("child/sent.html", home=home, picture=task.picture, steps=steps)
    if "spoken" in request.args:  # she has just picked her language
        hello = [menus.IN_THIS_LANGUAGE]
    button = big_button(home)
    invitations = {} if home.must_rest else home.invitations
    offers = _offers(home, invitations)
    news = castle.news_of(home.castle) if _comes_from(home.last_finished) else []
    asides = [*news, *([] if _comes_from(*map(url_for, _MENUS)) else offers[:1])]
    closing = [Step(said) for said in _about(button, home) if said]
    return render_template(
        "child/home.html",
        home=home,
        big_button=button,
        castles={variant: into_a_game(home, variant) for variant in Variant},
        doors=doors,
        picture=castle.picture_of(home.castle),
        friends=[(BOT_FACE[bot], bot, variant) for bot, variant in invitations.items()],
        steps=[*map(Step, hello), *asides, *closing],
        idle_prompts=[offer for offer in offers if offer not in asides][:1],
    )


def _offers(home: Home, invitations: Iterable[Bot]) -> list[Step]:
    """Owl speaks for a friend until she has beaten him, and of crowns until she has worn one."""
    faces = [BOT_FACE[bot] for bot in invitations if bot not in home.beaten]
    offers = [Step(say.INVITES(friend=face), spots=(face,)) for face in faces]
    if home.stars and home.device.player.crown is None:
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
    if home.must_rest or home.assigned or not isinstance(home.next_step, Variant):
        return button.lines
    if not home.played:
        return (menus.HELLO,)
    return (menus.NEXT_GAME,) if home.next_step in home.played else button.lines
