"""A restore brings back records, never access: who may get in is taken from the live data.

Ids can mean different rows on the two sides. A group or a player is the same on both only if it
was also made at the same time, and a tablet is known by its token.
"""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Row, Table, delete, func, insert, select, update

from kingscorner.store import erasing, settings, tables
from kingscorner.store.database import Transaction
from kingscorner.store.people import devices, grownups, players
from kingscorner.store.people.groups import every_group, groups_of

# Each table is the backup's, or else is named here. A test asks this of every new table and column.
ENDED = (
    *(tables.sessions, tables.sent_forms, tables.invitations, tables.join_codes),
    *(tables.rooms, tables.errands, tables.last_commands),  # with any projector's pairing
    tables.seat_links,
)
KEPT_LIVE = (tables.grownups, tables.guesses)
MATCHED = (tables.memberships, tables.last_members, tables.players, tables.devices)
LINK_COLUMNS = [column.name for column in tables.players.c if column.name.startswith("report_link")]
_TABLETS_OWN = ("id", "guest_id", "created_at")  # all else about a tablet is the live data's

_players, _devices = tables.players.c, tables.devices.c


@dataclass(frozen=True)
class Outcome:
    """What whoever restores must be told. Each pair is a name, and the names that go with it."""

    is_carried: bool  # else the accounts are the backup's, and it cannot be told who was deleted
    children_back: list[tuple[str, list[str]]]  # by group
    accounts: list[tuple[str, list[str]]]  # the backup's that are not live, with their groups


def carry_over(live: Transaction | None, backup: Transaction) -> Outcome:
    """Changes the backup, which is a private copy. `live` is None if that cannot be read."""
    _end_every_way_in(backup)
    if live is None or not _knows_who_may_enter(live, backup):
        backup.execute(update(tables.grownups).values(recovery_hash=None))  # it may have been used
        return Outcome(False, _children(backup, but=()), _accounts(backup, but=()))
    accounts = _accounts(backup, but=_in_both(tables.grownups, live, backup))
    _add_groups_moved_to(live, backup)
    groups = _in_both(tables.groups, live, backup)
    for table in KEPT_LIVE:
        replace_rows(table, live, backup)
    _carry_members(live, backup)
    _keep_seat_links_off(live, backup, groups)
    children = _carry_children(live, backup, groups)
    _carry_tablets(live, backup, groups, children)
    return Outcome(True, _children(backup, but=children), accounts)


def replace_rows(table: Table, live: Transaction, backup: Transaction) -> None:
    backup.execute(delete(table))
    if rows := live.execute(select(table)).all():
        backup.execute(insert(table), [row._asdict() for row in rows])


def _end_every_way_in(backup: Transaction) -> None:
    for table in ENDED:
        backup.execute(delete(table))
    backup.execute(update(tables.players).values(dict.fromkeys(LINK_COLUMNS)))
    for joined in backup.scalars(select(_devices.id).where(_devices.group_id.is_not(None))).all():
        devices.leave(backup, joined)


def _knows_who_may_enter(live: Transaction, backup: Transaction) -> bool:
    """A new install does not. The backup's own does, even if every account there was deleted."""
    return grownups.has_a_real_grownup(live) or any(
        (ours := settings.find(live, name)) and ours == settings.find(backup, name)
        for name in (settings.SECRET, settings.BACKUP_SERIES)
    )


def _in_both(table: Table, live: Transaction, backup: Transaction) -> set[int]:
    query = select(table.c.id, table.c.created_at)
    return {id_ for id_, _ in set(live.execute(query)) & set(backup.execute(query))}


def _add_groups_moved_to(live: Transaction, backup: Transaction) -> None:
    """One made since the backup stays if a child was moved there, or her old one would have her."""
    children = select(*_players["id", "created_at"]).where(_players.group_id.is_not(None))
    theirs = set(backup.execute(children))
    in_now = live.execute(children.add_columns(_players.group_id))
    needed = {child.group_id for child in in_now if child[:2] in theirs}
    ids = tables.groups.c.id
    last = backup.scalar(select(func.max(ids))) or 0
    for group in live.execute(select(tables.groups).where(ids.in_(needed), ids > last)):
        backup.execute(insert(tables.groups), group._asdict())


def _carry_members(live: Transaction, backup: Transaction) -> None:
    """A deleted group returns to those who had it last. One that goes is remembered likewise."""
    groups = set(backup.execute(select(*tables.groups.c["id", "created_at"])))
    ever = erasing.MEMBERS.union(select(tables.last_members))
    backup.execute(delete(tables.last_members))
    for member in live.execute(ever):
        is_there = (member.group_id, member.group_created_at) in groups
        table = tables.memberships if is_there else tables.last_members
        backup.execute(insert(table), {each.name: getattr(member, each.name) for each in table.c})


def _keep_seat_links_off(live: Transaction, backup: Transaction, groups: set[int]) -> None:
    ids = tables.groups.c.id
    are_off = live.scalars(select(ids).where(ids.in_(groups), ~tables.groups.c.allows_seat_links))
    backup.execute(
        update(tables.groups).where(ids.in_(are_off.all())).values(allows_seat_links=False)
    )


def _carry_children(live: Transaction, backup: Transaction, groups: set[int]) -> set[int]:
    """Links and picture passwords. Returns the children who are in the same group on both sides."""
    hers = _in_both(tables.players, live, backup)
    was_in = dict(backup.execute(select(_players.id, _players.group_id)).all())
    stayed = set()
    for child in live.execute(select(tables.players).where(_players.group_id.is_not(None))):
        if child.id in hers and was_in[child.id]:
            names = ["secret"]
            if child.group_id in groups:
                names += LINK_COLUMNS
                stayed.add(child.id)
                if child.group_id != was_in[child.id]:  # her old class must not see her again
                    erasing.leave_the_group(backup, [child.id])
                    names += ["group_id", "nickname", "face", "color"]
            values = {name: getattr(child, name) for name in names}
            backup.execute(update(tables.players).where(_players.id == child.id).values(values))
    return stayed


def _carry_tablets(
    live: Transaction, backup: Transaction, groups: set[int], children: set[int]
) -> None:
    for tablet in live.execute(select(tables.devices).where(_devices.group_id.in_(groups))):
        it = _devices.token_hash == tablet.token_hash
        if (guest_id := backup.scalar(select(_devices.guest_id).where(it))) is None:
            guest_id = players.add_device(backup, tablet.token_hash, tablet.created_at).player.id
        values = {name: x for name, x in tablet._asdict().items() if name not in _TABLETS_OWN}
        values |= devices.OUT_OF_THE_ROOM | {"player_id": _playing(tablet, guest_id, children)}
        backup.execute(update(tables.devices).where(it).values(values))


def _playing(tablet: Row[Any], guest_id: int, children: set[int]) -> int | None:
    if tablet.player_id == tablet.guest_id:
        return guest_id
    return tablet.player_id if tablet.player_id in children else None


def _children(backup: Transaction, but: Collection[int]) -> list[tuple[str, list[str]]]:
    found = []
    for group in every_group(backup):
        children = players.children_of(backup, group.id)
        if nicknames := [child.nickname or "" for child in children if child.id not in but]:
            found.append((group.name, nicknames))
    return found


def _accounts(backup: Transaction, but: Collection[int]) -> list[tuple[str, list[str]]]:
    return [
        (grownup.name, [group.name for group in groups_of(backup, grownup.id)])
        for grownup in grownups.every_grownup(backup)
        if grownup.id not in but
    ]
