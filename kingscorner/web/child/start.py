"""The ways into a game: three pictures, her assignment, and set-up links."""

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug import Response

from kingscorner.game import notation
from kingscorner.game.notation import Fields
from kingscorner.game.rules import Variant
from kingscorner.services import tablets
from kingscorner.services.play import new_game, picked
from kingscorner.services.play.home import open_home
from kingscorner.services.play.seats import company
from kingscorner.speech.lines import menus
from kingscorner.teaching.steps import Step
from kingscorner.web.child import pictures
from kingscorner.web.child.big_button import address_of, into_a_game
from kingscorner.web.context import db, rng, tablet
from kingscorner.web.edition import edition

blueprint = Blueprint("start", __name__)

EXAMPLE = "rules=full&n=8H,7S&e=4D&s=JC&ne=KS&hand=6H,2C&bot=AD,5H&stock=9C,3D"


def to_the_table(game_id: str, seen: int | None = None) -> Response:
    return redirect(url_for("child.play.show", game_id=game_id, seen=seen), 303)


@blueprint.get("/play")
def choose(is_hers: bool = False) -> str:
    current = tablets.look_up(db(), tablet()).player.variant
    return render_template(
        "child/choose.html",
        chosen=notation.read_rules(request.args.to_dict(flat=False), current).variant,
        about={variant: [Step(menus.GAMES[variant])] for variant in Variant},
        steps=[Step(menus.PICK_A_GAME)],
        is_hers=is_hers,
    )


@blueprint.get("/play/hers")
def choose_hers() -> str:
    """From her home, where a game that is new to her begins with its rules."""
    return choose(is_hers=True)


@blueprint.post("/play/hers")
def deal_hers() -> ResponseReturnValue:
    home, fields = open_home(db(), tablet()), request.form.to_dict(flat=False)
    way = into_a_game(home, notation.read_rules(fields, home.device.player.variant).variant)
    return redirect(way.href, 303) if way.href else deal_as_asked(fields)


@blueprint.post("/play")
def deal() -> ResponseReturnValue:
    return deal_as_asked(request.form.to_dict(flat=False))


def deal_as_asked(fields: Fields, back: str = "", *, remember: bool = False) -> ResponseReturnValue:
    """A child who plays at her own tablet gives her picture password there."""
    here = company.read_setup(fields, Variant.FULL).at_this_tablet
    if screen := pictures.ask_for_any(here, company.CHILD, back):
        return screen
    reuse, is_invited = (request.form.get(name) == "1" for name in ("reuse", "invited"))
    game_id = new_game.start_game(
        db(),
        tablet(),
        fields,
        rng(),
        remember=remember,
        reuse=reuse,
        is_invited=is_invited,
        has_a_network=edition().crosses_a_network,
    )
    return to_the_table(game_id)


@blueprint.post("/play/last")
def last_game() -> Response:
    return to_the_table(new_game.start_the_last_game(db(), tablet(), rng()))


@blueprint.post("/assigned")
def assigned() -> Response:
    return redirect(address_of(picked.begin_her_assignment(db(), tablet(), rng())), 303)


@blueprint.get("/try")
def preview() -> str:
    position = notation.set_up(request.args.to_dict(flat=False) or notation.read_fields(EXAMPLE))
    return render_template(
        "child/try.html",
        position=position,
        line=notation.write_position(position),
        steps=[Step(menus.SET_UP)],
    )


@blueprint.post("/try")
def set_up() -> Response:
    position = notation.read_setup(request.form.get("position", ""))
    return to_the_table(new_game.start_position(db(), tablet(), position))


@blueprint.post("/games/<game_id>/again")
def again(game_id: str) -> Response:
    return to_the_table(new_game.play_again(db(), tablet(), game_id, rng()))
