"""Families and classes, who shares them, and their join codes."""

from dataclasses import dataclass
from typing import Any

from sqlalchemy import Row, bindparam, delete, insert, select, update

from kingscorner.records import Group, GroupKind, Grownup
from kingscorner.store.database import Transaction
from kingscorner.store.people.grownups import as_grownup
from kingscorner.store.tables import groups, grownups, invitations, join_codes, memberships

# Built once, as they run for each poll of a teacher's.
_GROUPS_OF = (
    select(groups)
    .join(memberships)
    .where(memberships.c.grownup_id == bindparam("grownup_id"))
    .order_by(groups.c.id)
)
_CODE_OF = select(join_codes).where(
    join_codes.c.group_id == bindparam("group_id"), join_codes.c.expires_at > bindparam("now")
)


@dataclass(frozen=True)
class JoinCode:
    code: str
    expires_at: int


def _as_group(row: Row[Any]) -> Group:
    kind = GroupKind(row.kind)
    return Group(row.id, row.name, kind, row.time_zone, row.is_sample, row.allows_seat_links)


def add_group(
    tx: Transaction, name: str, kind: GroupKind, time_zone: str, is_sample: bool, now: int
) -> Group:
    values = {"name": name, "kind": kind, "time_zone": time_zone, "is_sample": is_sample}
    query = insert(groups).values(**values, created_at=now).returning(groups)
    return _as_group(tx.execute(query).one())


def get_group(tx: Transaction, group_id: int) -> Group:
    return _as_group(tx.execute(select(groups).where(groups.c.id == group_id)).one())


def save_group(tx: Transaction, group: Group) -> None:
    values = {name: getattr(group, name) for name in ("name", "time_zone", "allows_seat_links")}
    tx.execute(update(groups).where(groups.c.id == group.id), values)


def every_group(tx: Transaction) -> list[Group]:
    return [_as_group(row) for row in tx.execute(select(groups).order_by(groups.c.id))]


def groups_of(tx: Transaction, grownup_id: int) -> list[Group]:
    return [_as_group(row) for row in tx.execute(_GROUPS_OF, {"grownup_id": grownup_id})]


def members_of(tx: Transaction, group_id: int) -> list[Grownup]:
    query = select(grownups).join(memberships).where(memberships.c.group_id == group_id)
    return [as_grownup(row) for row in tx.execute(query.order_by(grownups.c.id))]


def add_member(tx: Transaction, group_id: int, grownup_id: int) -> None:
    tx.execute(insert(memberships).values(group_id=group_id, grownup_id=grownup_id))


def remove_member(tx: Transaction, group_id: int, grownup_id: int) -> None:
    """The group's open invitations and its code go too, or she could come back with one."""
    hers = (memberships.c.group_id == group_id, memberships.c.grownup_id == grownup_id)
    tx.execute(delete(memberships).where(*hers))
    tx.execute(delete(invitations).where(invitations.c.group_id == group_id))
    delete_code(tx, group_id)


def save_code(tx: Transaction, group_id: int, code: JoinCode) -> None:
    old = (join_codes.c.group_id == group_id) | (join_codes.c.code == code.code)
    tx.execute(delete(join_codes).where(old))
    tx.execute(insert(join_codes).values(group_id=group_id, **vars(code)))


def delete_code(tx: Transaction, group_id: int) -> None:
    tx.execute(delete(join_codes).where(join_codes.c.group_id == group_id))


def code_of(tx: Transaction, group_id: int, now: int) -> JoinCode | None:
    row = tx.execute(_CODE_OF, {"group_id": group_id, "now": now}).first()
    return JoinCode(row.code, row.expires_at) if row else None


def group_with_code(tx: Transaction, code: str, now: int) -> Group | None:
    is_good = (join_codes.c.code == code) & (join_codes.c.expires_at > now)
    row = tx.execute(select(groups).join(join_codes).where(is_good)).first()
    return _as_group(row) if row else None
