"""Who can play with her, where each of them can sit, and what the start forms ask for."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import zip_longest

from kingscorner.bots import Bot
from kingscorner.game.notation import Fields, read_rules
from kingscorner.game.rules import Rules, SetupError, Variant
from kingscorner.language.text import _
from kingscorner.records import Device, Player
from kingscorner.services import daily_limit, tablets
from kingscorner.services.errors import Outdated
from kingscorner.services.play.seats import seat_links
from kingscorner.services.play.seats.seating import Member
from kingscorner.store.database import Database, Transaction
from kingscorner.store.people import devices
from kingscorner.teaching.tutor.game import ELSEWHERE

# An opponent is a bot, or one of these. Only a child of the tablet's group has a record.
CHILD = "child-"  # and then her id
FRIEND = "person"
GROWNUP = "grownup"
FAR_GROWNUP = "elsewhere"  # short for a grown-up who sits apart


class Where(StrEnum):
    BESIDE = "beside"  # with both hands face up
    PASSING = "passing"
    APART = "apart"  # at another device


@dataclass(frozen=True)
class Setup:
    rules: Rules
    opponents: tuple[str, ...]
    where: tuple[Where, ...] = ()  # of the people among them, as far as that has been said

    @property
    def people(self) -> list[str]:
        return [name for name in self.opponents if name not in tuple(Bot)]

    @property
    def may_sit_side_by_side(self) -> bool:
        return len(self.people) == len(self.opponents) == 1 and not self.rules.target

    @property
    def is_a_pair(self) -> bool:
        return Where.BESIDE in self.where

    @property
    def at_this_tablet(self) -> list[str]:
        """The people who may be."""
        return [name for name, at in zip_longest(self.people, self.where) if at is not Where.APART]


@dataclass(frozen=True)
class Company:
    """Who can be picked on a tablet."""

    device: Device
    children: dict[str, Player]  # the others, by the name that the forms give each
    resting: frozenset[str]
    has_other_tablets: bool
    may_offer_a_seat: bool
    must_sign_in: bool

    def knows(self, name: str) -> bool:
        return name in (*Bot, FRIEND, GROWNUP, *self.children)

    def game_for(self, opponents: Sequence[str]) -> Variant:
        """The simplest that any of the children is at, if it has enough seats."""
        children = [self.device.player, *filter(None, map(self.children.get, opponents))]
        game = min((child.variant for child in children), key=list(Variant).index)
        return Variant.EASY if game is Variant.LITTLE and len(opponents) > 1 else game

    def places_for(self, name: str, setup: Setup) -> list[Where]:
        may_be_apart = self.has_other_tablets if name in self.children else self.may_offer_a_seat
        beside = [Where.BESIDE] * setup.may_sit_side_by_side
        return [*beside, Where.PASSING, *[Where.APART] * may_be_apart]


def look_around(db: Database, token: str, *, has_a_network: bool) -> Company:
    with db.reading() as tx:
        device = tablets.find(tx, token)
        everyone = tablets.children_at(tx, device)
        others = {f"{CHILD}{each.id}": each for each in everyone if each.id != device.player.id}
        return Company(
            device,
            others,
            frozenset(name for name in others if daily_limit.is_time_to_rest(tx, others[name])),
            has_other_tablets=bool(_at_other_tablets(tx, device)),
            may_offer_a_seat=has_a_network and seat_links.are_allowed(tx, device),
            must_sign_in=bool(everyone) and not device.has_chosen,
        )


def read_setup(fields: Fields, current: Variant) -> Setup:
    rules = read_rules(fields, current)
    opponents = tuple(name for name in fields.get("opponents", []) if name) or (Bot.GENTLE,)
    for name in opponents:
        if name not in (*Bot, FRIEND, GROWNUP, FAR_GROWNUP) and not name.startswith(CHILD):
            raise SetupError(
                _(
                    "An opponent is gentle, steady, thrifty, clever, person, grownup or elsewhere, "
                    "not “%(text)s”.",
                    text=name[:20],
                )
            )
    rules.check_seats(1 + len(opponents))
    where, setup = fields.get("where", []), Setup(rules, opponents)
    if len(where) > len(setup.people) or not set(where) <= set(Where):
        raise SetupError(_("Each person sits in one place: beside, passing or apart."))
    if Where.BESIDE in where and (FAR_GROWNUP in opponents or not setup.may_sit_side_by_side):
        raise SetupError(_("Side by side is for two people at one tablet, and for one hand."))
    return Setup(rules, opponents, tuple(map(Where, where)))


def gather(tx: Transaction, device: Device, setup: Setup) -> list[Member]:
    """She comes first. Unless the form says otherwise, a child stays at the tablet that she has."""
    children = {f"{CHILD}{child.id}": child for child in tablets.children_at(tx, device)}
    members, places = [Member(device.player)], iter(setup.where)
    for name in setup.opponents:
        if name in tuple(Bot):
            members.append(Member(bot=Bot(name)))
            continue
        child, where = children.get(name), next(places, None)
        if name.startswith(CHILD) and child is None:
            raise Outdated(_("That child does not play on this tablet."))
        if child and any(member.player and member.player.id == child.id for member in members):
            raise SetupError(_("%(name)s can have only one seat.", name=child.nickname))
        has_her_own = child and where is None and child.id in _at_other_tablets(tx, device)
        is_apart = has_her_own or where is Where.APART or name == FAR_GROWNUP
        is_grownup = name in (GROWNUP, FAR_GROWNUP)
        members.append(Member(child, None, is_grownup, ELSEWHERE if is_apart else None))
    return members


def _at_other_tablets(tx: Transaction, device: Device) -> list[int | None]:
    """Who was chosen last on each."""
    joined = devices.tablets_of(tx, device.group_id) if device.group_id else []
    return [each.player_id for each in joined if each.id != device.id]
