"""The table of a game."""

from flask import Blueprint, render_template, request, url_for
from werkzeug import Response

from kingscorner.services.play import game_table
from kingscorner.services.play.home import open_home
from kingscorner.services.play.seats import far_seats
from kingscorner.speech.lines import company, endings, menus, real_cards
from kingscorner.teaching.steps import Step
from kingscorner.teaching.tutor import pairs
from kingscorner.teaching.tutor.scene import GameScene
from kingscorner.web import language, links
from kingscorner.web.child.big_button import BigButton, at_an_ending, closing_with
from kingscorner.web.child.start import to_the_table
from kingscorner.web.context import db, rng, tablet
from kingscorner.web.grownups import forms
from kingscorner.web.table_form import read_revision, read_swap, read_tap

blueprint = Blueprint("play", __name__)


@blueprint.get("/games/<game_id>")
def show(game_id: str) -> str:
    seen = request.args.get("seen", type=int)
    return _draw(game_table.open_table(db(), tablet(), game_id, seen))


@blueprint.post("/games/<game_id>")
def tap(game_id: str) -> str:
    if style := read_swap():
        return _draw(game_table.swap_cards(db(), tablet(), game_id, read_revision(), style))
    revision, tapped = read_tap()
    return _draw(game_table.tap_table(db(), tablet(), game_id, revision, tapped, rng()))


@blueprint.post("/games/<game_id>/turtle")
def hand_to_turtle(game_id: str) -> Response:
    far_seats.hand_to_turtle(db(), tablet(), game_id, forms.number("seat"), rng())
    return to_the_table(game_id, forms.number("seen"))


@blueprint.post("/games/<game_id>/back")
def come_back(game_id: str) -> Response:
    far_seats.come_back(db(), tablet(), game_id)
    return to_the_table(game_id, forms.number("seen"))


def _draw(table: game_table.Table) -> str:
    button, scene, ending = None, table.scene, table.scene.ending
    language.use(scene.language)
    plays_again = False
    if ending and not ending.has_next_hand:
        if ending.earns_a_certificate:
            see_it = Step(real_cards.A_CERTIFICATE, spots=("certificate",))
            button, scene = at_an_ending(scene, see_it, may_part=False)
        elif scene.pair:
            button, scene = _after_a_pairs_game(table)
            plays_again = button is None
        elif ending.is_shared and table.may_play_again:
            button, scene = _after_a_familys_game(table)
            plays_again = not (button and button.is_quiet)
        elif table.is_visit_over or not table.is_a_visitors:
            button, scene = at_an_ending(scene)
    return render_template(
        "child/game.html",
        table=table,
        scene=scene,
        revision=table.revision,
        big_button=button,
        plays_again=plays_again,
        cheers=company.CHEERS,
        link_to=_link_to_a_seat,
        links=links,
    )


def _link_to_a_seat(token: str | None = None) -> str:
    """With no token, to the page where a code is typed."""
    path = (
        url_for("child.seat.show", token=token) if token else url_for("child.seat.ask_for_a_code")
    )
    return links.for_another_device(path)


def _after_a_familys_game(table: game_table.Table) -> tuple[BigButton | None, GameScene]:
    """They play again. It is a stone of her sitting like any other, and may be the last."""
    again = Step(menus.SET_UP if table.is_dealt_again else endings.PLAY_AGAIN)
    if table.is_a_visitors:
        return None, closing_with(table.scene, [again])
    button, scene = at_an_ending(table.scene, again, may_part=not table.is_dealt_again)
    return button, closing_with(table.scene, [again]) if table.is_dealt_again else scene


def _after_a_pairs_game(table: game_table.Table) -> tuple[BigButton | None, GameScene]:
    """They play again, unless the one who is signed in has something else to do."""
    home, scene = open_home(db(), tablet()), table.scene
    is_her_last_stone = home.is_time_for_goodbye and home.sitting.has_just_ended
    if table.may_play_again and not (home.assigned or is_her_last_stone):
        return None, closing_with(scene, [Step(endings.PLAY_AGAIN)])
    if home.direction.lets_her_play:  # the button is hers, so Owl says who is meant
        hers = scene.pair[table.her_seat]
        scene = closing_with(scene, [Step(pairs.your_turn(hers.face, hers.color))])
    language.use(home.device.player.language)
    return at_an_ending(scene)
