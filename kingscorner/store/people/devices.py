"""Tablets as members of a group."""

from dataclasses import dataclass

from sqlalchemy import func, select, update

from kingscorner.records import Kind
from kingscorner.store.database import Transaction
from kingscorner.store.play import seat_links
from kingscorner.store.tables import devices, games, seats

OUT_OF_THE_ROOM = dict.fromkeys(("seen_at", "answered", "answer", "place", "arrived_at"))


@dataclass(frozen=True)
class JoinedTablet:
    id: int
    joined_at: int
    guest_id: int
    player_id: int | None  # who was chosen last: a child, or its guest
    guest_rounds: int  # the games and lessons that its guest has begun
    number: int
    is_shared: bool
    owner_id: int | None


def tablets_of(tx: Transaction, group_id: int) -> list[JoinedTablet]:
    guest_rounds = (
        select(func.count())
        .select_from(seats.join(games))
        .where(seats.c.player_id == devices.c.guest_id, games.c.kind != Kind.TRY)
        .scalar_subquery()
    )
    query = (
        select(devices, guest_rounds.label("guest_rounds"))
        .where(devices.c.group_id == group_id)
        .order_by(devices.c.number)
    )
    return [
        JoinedTablet(
            row.id,
            row.joined_at,
            row.guest_id,
            row.player_id,
            row.guest_rounds,
            row.number,
            row.is_shared,
            row.owner_id,
        )
        for row in tx.execute(query)
    ]


def join(tx: Transaction, device_id: int, group_id: int, now: int, owner_id: int | None) -> None:
    """With no owner, it is shared."""
    seat_links.end_those_of_a_tablet(tx, device_id)
    last = tx.scalar(select(func.max(devices.c.number)).where(devices.c.group_id == group_id))
    _change(tx, device_id, group_id=group_id, joined_at=now, number=(last or 0) + 1)
    _change(tx, device_id, is_shared=owner_id is None, owner_id=owner_id)
    _change(tx, device_id, player_id=None, **OUT_OF_THE_ROOM)


def leave(tx: Transaction, device_id: int) -> None:
    seat_links.end_those_of_a_tablet(tx, device_id)
    _change(tx, device_id, group_id=None, joined_at=None, number=None, last_setup="")
    _change(tx, device_id, is_shared=False, owner_id=None)
    _change(tx, device_id, player_id=None, **OUT_OF_THE_ROOM)


def count_joined(tx: Transaction, group_id: int) -> int:
    return tx.execute(select(func.count()).where(devices.c.group_id == group_id)).scalar_one()


def count_strangers(tx: Transaction, since: int, until: int) -> int:
    """Tablets that first played between those times, and have joined no group."""
    are_new = (devices.c.created_at > since) & (devices.c.created_at <= until)
    query = select(func.count()).where(are_new, devices.c.group_id.is_(None))
    return tx.execute(query).scalar_one()


def choose_child(tx: Transaction, device_id: int, child_id: int) -> None:
    _change(tx, device_id, player_id=child_id, has_chosen=True)


def choose_guest(tx: Transaction, device_id: int) -> None:
    _change(tx, device_id, player_id=devices.c.guest_id, has_chosen=True)


def play_on_as(tx: Transaction, device_id: int, child_id: int) -> None:
    """Until the next visit home, which asks who is playing."""
    _change(tx, device_id, player_id=child_id, has_chosen=False)


def ask_who_is_playing(tx: Transaction, group_id: int) -> None:
    """On each of the group's tablets."""
    tx.execute(update(devices).where(devices.c.group_id == group_id).values(has_chosen=False))


def ask_on_one(tx: Transaction, device_id: int) -> None:
    _change(tx, device_id, has_chosen=False)


def replace_token(tx: Transaction, device_id: int, token_hash: str) -> None:
    _change(tx, device_id, token_hash=token_hash)


def replace_guest(tx: Transaction, device_id: int, guest_id: int) -> None:
    _change(tx, device_id, guest_id=guest_id)


def _change(tx: Transaction, device_id: int, **values: object) -> None:
    tx.execute(update(devices).where(devices.c.id == device_id).values(**values))
