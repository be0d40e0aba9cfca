"""Families and classes."""

from dataclasses import dataclass, replace
from functools import cache
from zoneinfo import available_timezones

from kingscorner.language.catalogs import ENGLISH
from kingscorner.language.text import _
from kingscorner.records import Group, GroupKind, Grownup, Player
from kingscorner.services import access, clock, names
from kingscorner.services.errors import NotFound, Refused
from kingscorner.services.roster import leaving
from kingscorner.store.database import Database, Transaction
from kingscorner.store.people import devices, groups, players
from kingscorner.store.people.devices import JoinedTablet
from kingscorner.store.people.groups import JoinCode

_USUAL_NAMES = {GroupKind.FAMILY: _("Our family"), GroupKind.CLASS: _("Our class")}
_ITS_NAME = {
    GroupKind.FAMILY: _("a name for the family"),
    GroupKind.CLASS: _("a name for the class"),
}
_NO_SUCH_MEMBER = {
    GroupKind.FAMILY: _("That grown-up does not share this family."),
    GroupKind.CLASS: _("That grown-up does not share this class."),
}
_NEEDS_A_GROWNUP = {
    GroupKind.FAMILY: _("A family needs one grown-up. You can delete it instead."),
    GroupKind.CLASS: _("A class needs one grown-up. You can delete it instead."),
}


@dataclass(frozen=True)
class GroupOverview:
    group: Group
    children: list[Player]
    tablets: list[JoinedTablet]
    members: list[Grownup]
    code: JoinCode | None

    def member(self, member_id: int) -> Grownup:
        for member in self.members:
            if member.id == member_id:
                return member
        raise NotFound(_NO_SUCH_MEMBER[self.group.kind])

    def tablet(self, tablet_id: int) -> JoinedTablet:
        for tablet in self.tablets:
            if tablet.id == tablet_id:
                return tablet
        raise NotFound(access.NO_SUCH_TABLET[self.group.kind])


def add_group(
    db: Database,
    grownup: Grownup,
    name: str,
    kind: GroupKind,
    time_zone: str = "UTC",
) -> Group:
    with db.writing() as tx:
        return add(tx, grownup, name, kind, _checked(time_zone))


def add(tx: Transaction, grownup: Grownup, name: str, kind: GroupKind, time_zone: str) -> Group:
    """A blank name becomes the usual one, and a time zone that we lack becomes UTC."""
    usual = _USUAL_NAMES[kind].into(grownup.language or ENGLISH)
    name = names.clean(name.strip() or usual, _ITS_NAME[kind])
    time_zone = time_zone if time_zone in time_zones() else "UTC"
    group = groups.add_group(tx, name, kind, time_zone, False, clock.now())
    groups.add_member(tx, group.id, grownup.id)
    return group


def change_group(db: Database, grownup: Grownup, group_id: int, name: str, time_zone: str) -> None:
    with db.writing() as tx:
        group = access.their_group(tx, grownup, group_id)
        name = names.clean(name, _ITS_NAME[group.kind])
        groups.save_group(tx, replace(group, name=name, time_zone=_checked(time_zone)))


def list_groups(db: Database, grownup: Grownup) -> list[GroupOverview]:
    with db.reading() as tx:
        return [_overview(tx, group) for group in groups.groups_of(tx, grownup.id)]


def open_group(db: Database, grownup: Grownup, group_id: int | None) -> GroupOverview:
    with db.reading() as tx:
        return _overview(tx, access.their_group(tx, grownup, group_id))


def ways_in(db: Database, grownup: Grownup, group_id: int, member: Grownup) -> leaving.WaysIn:
    """What would end if that member left."""
    with db.reading() as tx:
        return leaving.ways_in(tx, access.their_group(tx, grownup, group_id), member)


def stop_sharing(db: Database, grownup: Grownup, group_id: int, member_id: int) -> None:
    with db.writing() as tx:
        group = access.their_group(tx, grownup, group_id)
        overview = _overview(tx, group)
        if overview.members == [member := overview.member(member_id)]:
            raise Refused(_NEEDS_A_GROWNUP[group.kind])
        leaving.take_out(tx, group, member)


@cache
def time_zones() -> list[str]:
    return sorted(available_timezones() - {"localtime", "Factory"})


def _overview(tx: Transaction, group: Group) -> GroupOverview:
    return GroupOverview(
        group,
        players.children_of(tx, group.id),
        devices.tablets_of(tx, group.id),
        groups.members_of(tx, group.id),
        groups.code_of(tx, group.id, clock.now()),
    )


def _checked(time_zone: str) -> str:
    if time_zone not in time_zones():
        raise Refused(_("Please choose a time zone from the list."))
    return time_zone
