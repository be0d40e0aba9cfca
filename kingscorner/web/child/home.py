"""The child's home."""

from collections.abc import Iterable
from dataclasses import replace

from flask import Blueprint, render_template, request, url_for

from kingscorner.bots import Bot
from kingscorner.game.rules import Variant
from kingscorner.records import Player, SavedGame
from kingscorner.services.classroom.directing import Directed
from kingscorner.services.play import tiles
from kingscorner.services.play.home import Home, open_home
from kingscorner.speech.lines import children, classroom, menus
from kingscorner.speech.lines import home as say
from kingscorner.speech.lines.sitting import YOU_MAY_STOP
from kingscorner.teaching.directions import Direction
from kingscorner.teaching.progress import greetings
from kingscorner.teaching.steps import Step
from kingscorner.teaching.tutor.game import BOT_FACE
from kingscorner.web.child.big_button import BigButton, address_of, big_button
from kingscorner.web.child.castle import news as castle_news
from kingscorner.web.child.castle.picture import picture_of
from kingscorner.web.child.stones import stones_of
from kingscorner.web.child.tiles import LOOKS
from kingscorner.web.context import db, tablet

blueprint = Blueprint("home", __name__)

_ROOM_FOR_FRIENDS = 2  # in her garden; a third would hide some of what she has picked

# Coming from one of these, she was at home a moment ago, and has heard Owl's offer.
_MENUS = ("child.crowns.show", "child.language.show", *(look.endpoint for look in LOOKS.values()))
_MOST_NEW_TILES_TOLD = 2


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
    button = replace(big_button(home), is_quiet=_may_stop(home))
    newest = list(home.invitations.items())[-_ROOM_FOR_FRIENDS:]
    invitations = dict(newest) if home.direction.lets_her_play else {}
    offers = _offers(home, () if button.visit or button.is_quiet else invitations)
    castle = castle_news.at_home(home, is_back_from_an_ending=_comes_from(home.last_finished))
    welcome, asides = [], _new_tiles(home)
    if castle.arrival:
        asides = [*castle.steps, *asides]
    elif not _comes_from(*map(url_for, _MENUS)):
        welcome, asides = greetings.welcome(home.sitting), [*asides, *castle.steps]
        if not (welcome or asides):
            asides = offers[:1]
    if castle.offer and not castle.steps:
        offers.append(castle.offer.steps[0])
    return render_template(
        "child/home.html",
        home=home,
        big_button=button,
        tiles=[look for tile, look in LOOKS.items() if tile in home.tiles],
        tiles_to_come=[look for tile, look in LOOKS.items() if tile not in home.tiles],
        doors=doors,
        castle=castle,
        picture=picture_of(home.castle.now),
        friends=[(BOT_FACE[bot], bot, variant) for bot, variant in invitations.items()],
        stones=stones_of(home),
        steps=[*map(Step, hello), *welcome, *asides, *_about(button, home)],
        idle_prompts=[offer for offer in offers if offer not in asides][:1],
    )


def _offers(home: Home, invitations: Iterable[Bot]) -> list[Step]:
    """Owl speaks for a friend until she has beaten him, and of crowns until she has worn one."""
    faces = [BOT_FACE[bot] for bot in invitations if bot not in home.beaten]
    offers = [Step(say.INVITES(friend=face), spots=(face,)) for face in faces]
    if home.crowns and home.device.player.crown is None:
        offers.append(Step(say.A_CROWN_WAITS, spots=("crown",)))
    return offers


def _new_tiles(home: Home) -> list[Step]:
    """Owl points each out once. A newcomer hears only of the big button."""
    player = home.device.player
    new = [tile for tile in say.NEW_TILES if tile in home.tiles - player.tiles]
    if new:
        tiles.note_as_seen(db(), player.id, home.tiles)
    steps = [Step(say.NEW_TILES[tile], spots=(LOOKS[tile].action,)) for tile in new]
    return steps[-_MOST_NEW_TILES_TOLD:] if home.last_finished else []


def _comes_from(*addresses: str) -> bool:
    came_from = request.headers.get("HX-Current-URL", "").partition("?")[0]
    return came_from.endswith(tuple(filter(None, addresses)))


def _hello(player: Player) -> list[str]:
    """For the one who has just tapped her animal."""
    if player.face is None:
        return [children.YOU_ARE_A_GUEST]
    badge = children.YOUR_BADGE(color=player.color, animal=player.face.value)
    return [badge, children.GROWNUPS_CAN_SEE]


def _may_stop(home: Home) -> bool:
    """Not if she has gone on to something, or a grown-up has just picked one for her."""
    has_gone_on = isinstance(home.next_step, SavedGame) and home.next_step.is_begun
    return home.is_time_for_goodbye and not (has_gone_on or home.assigned)


def _about(button: BigButton, home: Home) -> list[Step]:
    """Here Owl can also say hello."""
    if button.is_quiet:
        return [Step(YOU_MAY_STOP), greetings.if_she_is_done()]
    if home.direction is Direction.REST or home.assigned or not isinstance(home.next_step, Variant):
        return button.steps
    return button.steps if home.played else [Step(menus.HELLO)]
