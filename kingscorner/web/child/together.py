"""Who is playing with her? She taps faces, and then says where each person sits.

What she has chosen so far is in the address, as the fields that /play takes.
"""

from typing import Any
from urllib.parse import parse_qs

from flask import Blueprint, render_template, request, url_for
from flask.typing import ResponseReturnValue

from kingscorner.bots import Bot
from kingscorner.game.notation import read_rules, write_rules
from kingscorner.game.rules import HOUSE_RULES, TARGETS, SetupError, Variant
from kingscorner.language.text import _
from kingscorner.records import CHILD_FACES
from kingscorner.services.classroom.directing import Directed
from kingscorner.services.errors import Refused
from kingscorner.services.play import picked
from kingscorner.services.play.new_game import FriendRests
from kingscorner.services.play.seats import company
from kingscorner.services.play.seats.company import CHILD, FRIEND, GROWNUP, Company, Where
from kingscorner.speech.lines import company as say
from kingscorner.speech.lines import menus, pairs
from kingscorner.teaching.directions import Direction
from kingscorner.teaching.steps import Step
from kingscorner.teaching.tutor.game import BOT_FACE
from kingscorner.web.child.start import deal_as_asked, to_the_table
from kingscorner.web.context import db, rng, tablet
from kingscorner.web.edition import edition

blueprint = Blueprint("together", __name__)

_ABOUT = {Where.BESIDE: say.SIDE_BY_SIDE, Where.PASSING: say.PASSING, Where.APART: say.APART}
_WHICH_TARGET = _(
    "For “Other target”, type how many points to play to: %(least)s to %(most)s.",
    least=TARGETS[0],
    most=TARGETS[-1],
)


@blueprint.get("/together")
def choose() -> ResponseReturnValue:
    here = _look_around()
    try:
        fields = _chosen(here)
    except SetupError as error:
        return _rules_page(here, request.args.to_dict(flat=False), str(error)), 400
    return _faces(here, fields)


@blueprint.get("/together/where")
def where() -> str:
    """About the next person who has not been given a place."""
    here = _look_around()
    fields = _chosen(here) | {"where": request.args.getlist("where")}
    if not (unplaced := (setup := _setup(here, fields)).people[len(setup.where) :]):
        return _faces(here, fields | {"where": []})
    places = here.places_for(unplaced[0], setup)
    return render_template(
        "child/together/where.html",
        company=here,
        fields=fields,
        name=unplaced[0],
        ways={at: _onward(here, fields | {"where": [*setup.where, at]}) for at in places},
        steps=[Step(say.HOW), *(Step(_ABOUT[place], spots=(place,)) for place in places)],
    )


@blueprint.get("/play/more")
def rules() -> str:
    """It opens on the rules that were chosen last on this tablet."""
    here = _look_around()
    fields = _chosen(here)
    if "rules" not in fields:
        fields |= parse_qs(here.device.last_setup) | {"opponents": fields["opponents"]}
    return _rules_page(here, fields)


@blueprint.post("/together")
def deal() -> ResponseReturnValue:
    here, fields = _look_around(), request.form.to_dict(flat=False)
    has_rules, back = "rules" in fields, url_for(".choose")
    fields.setdefault("rules", [here.game_for(fields.get("opponents", []))])
    try:
        return deal_as_asked(fields, back, remember=has_rules)
    except FriendRests:
        return _faces(here, {"opponents": []}, pairs.IS_RESTING)


@blueprint.get("/together/pair")
def fetch() -> str:
    """Her teacher has chosen a game side by side, and perhaps her partner."""
    here, variant, partner = _look_around(), _variant(), _partner()
    if partner not in here.children or partner in here.resting:
        return _partners(here, pairs.IS_RESTING if partner in here.resting else pairs.WHO_ELSE)
    if_away = [Step(pairs.IF_AWAY, spots=("others",)), Step(pairs.OR_TURTLE, spots=("turtle",))]
    return render_template(
        "child/together/fetch.html",
        name=partner,
        friend=here.children[partner],
        variant=variant,
        steps=[Step(pairs.FETCH_YOUR_FRIEND), *if_away],
        idle_prompts=[Step(pairs.FETCH_YOUR_FRIEND)],
    )


@blueprint.post("/together/pair")
def deal_to_a_pair() -> ResponseReturnValue:
    variant, partner = _variant(), request.form.get("opponents", "")
    if partner == Bot.GENTLE:
        return to_the_table(picked.play_turtle_instead(db(), tablet(), variant, rng()))
    fields = {"rules": [variant.value], "opponents": [partner], "where": [Where.BESIDE.value]}
    try:
        return deal_as_asked(fields, request.script_root + request.full_path)
    except FriendRests:
        return _partners(_look_around(), pairs.IS_RESTING)


def _look_around() -> Company:
    here = company.look_around(db(), tablet(), has_a_network=edition().crosses_a_network)
    if here.must_sign_in:
        raise Directed(Direction.ASK_WHO)
    return here


def _chosen(here: Company) -> dict[str, Any]:
    """Someone in the address may have left the group since, or have to rest."""
    asked, rules = request.args.to_dict(flat=False), {}
    if asked.get("target") == ["other"]:
        asked["target"] = [typed := request.args.get("other_target", "").strip()]
        if typed not in map(str, TARGETS):
            raise SetupError(_WHICH_TARGET)
    if "rules" in asked:
        rules = parse_qs(write_rules(read_rules(asked)))
    names = [n for n in asked.get("opponents", []) if here.knows(n) and n not in here.resting]
    once = [n for at, n in enumerate(names) if n in (FRIEND, GROWNUP) or n not in names[:at]]
    return rules | {"opponents": once[-_free_seats(rules) :]}


def _free_seats(fields: dict[str, Any]) -> int:
    return 1 if fields.get("rules") == [Variant.LITTLE] else 3


def _setup(here: Company, fields: dict[str, Any]) -> company.Setup:
    return company.read_setup(fields, here.game_for(fields["opponents"]))


def _onward(here: Company, fields: dict[str, Any]) -> tuple[dict[str, Any], bool]:
    """With each place that needs no asking filled in, and whether the cards can be dealt."""
    setup = _setup(here, fields)
    where = list(setup.where)
    for name in setup.people[len(where) :]:
        only, *others = here.places_for(name, setup)
        if others:
            break
        where.append(only)
    return fields | {"where": where}, len(where) == len(setup.people)


def _faces(here: Company, fields: dict[str, Any], line: str = "") -> str:
    seated, seats = len(fields["opponents"]), _free_seats(fields)
    cue = say.ALL_ARE_HERE if seated == seats else say.MORE_OR_GO if seated else say.WHO_WILL_PLAY
    return render_template(
        "child/together/faces.html",
        company=here,
        fields=fields,
        names=[*here.children, GROWNUP, FRIEND, *Bot],
        seats=seats,
        game=_setup(here, fields).rules,
        onward=_onward(here, fields),
        steps=[Step(line or cue)],
        is_resting=[Step(pairs.IS_RESTING)],
    )


def _partners(here: Company, line: str) -> str:
    return render_template(
        "child/together/faces.html",
        company=here,
        names=[*here.children, FRIEND, Bot.GENTLE],
        steps=[Step(line), Step(pairs.OR_TURTLE, spots=(Bot.GENTLE,))],
        is_resting=[Step(pairs.IS_RESTING)],
    )


def _rules_page(here: Company, fields: dict[str, Any], problem: str = "") -> str:
    opponents = [name for name in fields.get("opponents", []) if here.knows(name)]
    games = [each for each in Variant if each is not Variant.LITTLE or len(opponents) < 2]
    choices = {name: values[0] for name, values in fields.items() if values}
    if choices.get("rules") not in games:
        choices["rules"] = here.game_for(opponents)
    return render_template(
        "child/together/rules.html",
        opponents=opponents,
        choices=choices,
        games=games,
        problem=problem,
        house_rules={rule.field: rule for rule in HOUSE_RULES},
        steps=[Step(menus.MORE_WAYS)],
    )


def _variant() -> Variant:
    return read_rules({"rules": request.args.getlist("rules")}, Variant.LITTLE).variant


def _partner() -> str:
    """She may have left the class since the teacher chose her."""
    typed = request.args.get("with", "")
    if typed and not (typed.isascii() and typed.isdigit()):
        raise Refused(_("In this address, “with” must be a child's number."))
    return f"{CHILD}{typed}"


@blueprint.context_processor
def _for_its_templates() -> dict[str, object]:
    return {"bot_faces": BOT_FACE, "guests_face": CHILD_FACES[0]}
