"""Adding a child, her settings, and putting a mixed-up game right."""

from flask import Blueprint, g, render_template, request
from flask.typing import ResponseReturnValue
from werkzeug import Response

from kingscorner.game.rules import Variant
from kingscorner.records import CHILD_FACES, BadgeColor, CardStyle, Face, Help, Player
from kingscorner.services.roster import badges, children, first_child, groups, mixups, transfers
from kingscorner.services.tablets import picture_passwords
from kingscorner.web.context import db
from kingscorner.web.grownups import forms
from kingscorner.web.grownups.guard import grownup

blueprint = Blueprint("children", __name__)

_BADGES = {"faces": CHILD_FACES, "colors": BadgeColor}


@blueprint.get("/first-child")
def first() -> str:
    face, color = badges.pick([])
    return render_template("grownups/first_child.html", **_BADGES, face=face, color=color)


@blueprint.post("/first-child")
@forms.or_show_again(first)
def add_the_first() -> Response:
    family = first_child.add_with_a_family(
        db(),
        grownup(),
        *_read_name(),
        language=forms.text("language") or None,
        plays_cards=forms.text("plays_cards") == "yes",
        time_zone=forms.text("time_zone"),
    )
    return forms.go_to("tablets.show", group_id=family.id)


@blueprint.get("/groups/<int:group_id>/children/new")
def new(group_id: int) -> str:
    overview = groups.open_group(db(), grownup(), group_id)
    face, color = badges.pick(overview.children)
    return render_template(
        "grownups/new_child.html",
        **vars(overview),
        **_BADGES,
        face=face,
        color=color,
        gets_a_secret=picture_passwords.is_the_rule(overview.group, overview.children),
    )


@blueprint.post("/groups/<int:group_id>/children/new")
@forms.or_show_again(new)
def add(group_id: int) -> Response:
    child = children.add_child(
        db(),
        grownup(),
        group_id,
        *_read_name(),
        from_tablet=forms.number("tablet"),
        has_secret={"on": True, "off": False}.get(forms.text("pictures")),
        language=forms.text("language") or None,
        unless_she_picked=forms.text("language") == forms.text("shown_language"),
        plays_cards=forms.text("plays_cards") == "yes",
    )
    return forms.go_to("groups.show", group_id=group_id, done="secret" if child.secret else None)


@blueprint.get("/children/<int:child_id>/settings")
def settings(child_id: int) -> str:
    child = children.open_child(db(), grownup(), child_id)
    return render_template(
        "grownups/child_settings.html",
        child=child,
        group=groups.open_group(db(), grownup(), child.group_id).group,
        shown=_as_a_form(child),
        minutes=children.DAILY_MINUTES,
        elsewhere=transfers.places_for(db(), grownup(), child_id),
        **_BADGES,
    )


@blueprint.post("/children/<int:child_id>/name")
@blueprint.post("/children/<int:child_id>/settings")
@forms.or_show_again(settings)
def save(child_id: int) -> Response:
    forms.catch_up(_as_a_form(children.open_child(db(), grownup(), child_id)))
    chosen = children.Settings(
        *_read_name(),
        help=forms.choice("help", Help),
        variant=forms.choice("game", Variant),
        has_sound=forms.text("sound") != "off",
        daily_minutes=forms.number("daily_limit"),
        cards=forms.choice("cards", CardStyle),
        language=forms.text("language") or None,
        plays_cards=forms.text("plays_cards") == "yes",
    )
    children.save_settings(db(), grownup(), child_id, chosen)
    return forms.go_to("children.settings", child_id=child_id, done="saved")


@blueprint.post("/children/<int:child_id>/pictures/<any(on, off):switch>")
def set_pictures(child_id: int, switch: str) -> ResponseReturnValue:
    """Its buttons send the whole form of her settings, so nothing typed there is dropped."""
    reply = save(child_id)
    if "problem" not in g:
        picture_passwords.set_for_a_child(db(), grownup(), child_id, is_on=switch == "on")
    return reply


@blueprint.get("/children/<int:child_id>/transfer")
def where_to(child_id: int) -> str:
    return render_template(
        "grownups/transfer.html",
        child=children.open_child(db(), grownup(), child_id),
        elsewhere=transfers.places_for(db(), grownup(), child_id),
    )


@blueprint.post("/children/<int:child_id>/transfer")
@forms.or_show_again(where_to)
def transfer(child_id: int) -> Response:
    needs_a_card = transfers.transfer(db(), grownup(), child_id, forms.number("class"))
    done = "transferred-anew" if needs_a_card else "transferred"
    return forms.go_to("children.settings", child_id=child_id, done=done)


@blueprint.get("/children/<int:child_id>/move")
def mixup(child_id: int) -> str:
    return render_template(
        "grownups/move.html", **vars(mixups.list_games_to_move(db(), grownup(), child_id))
    )


@blueprint.post("/children/<int:child_id>/move")
@forms.or_show_again(mixup)
def move_games(child_id: int) -> Response:
    mixups.move_games(db(), grownup(), child_id, request.form.getlist("game"), forms.number("to"))
    return forms.go_to("children.mixup", child_id=child_id, done="moved")


def _read_name() -> tuple[str, Face | None, BadgeColor | None]:
    return forms.text("nickname"), forms.choice("animal", Face), forms.choice("color", BadgeColor)


def _as_a_form(child: Player) -> dict[str, str]:
    return {
        "nickname": child.nickname or "",
        "animal": child.face or "",
        "color": child.color or "",
        "help": child.fading.level if child.fading.is_fixed else "",
        "game": child.variant if child.variant_is_fixed else "",
        "cards": child.fixed_cards or "",
        "language": child.language or "",
        "sound": "on" if child.has_sound else "off",
        "plays_cards": "yes" if child.plays_cards else "no",
        "daily_limit": str(child.daily_minutes or ""),
    }
