"""The seats that are offered to a visitor's device, or held by one."""

from collections.abc import Collection
from dataclasses import dataclass

from sqlalchemy import ColumnElement, delete, insert, select

from kingscorner.store.database import Transaction
from kingscorner.store.tables import devices, seat_links, seats

_links = seat_links.c


@dataclass(frozen=True)
class SeatLink:
    game_id: str
    seat: int
    device_id: int  # the tablet that offered it
    salt: str  # with that tablet's own token, it gives the link and the code again
    link_hash: str | None  # none once they lead to the next game
    code_hash: str | None
    expires_at: int  # of the offer, and once that is taken, of her hold on the seat
    visitor_hash: str | None = None  # of the token of the browser that took it


def save(tx: Transaction, link: SeatLink) -> None:
    """In place of that seat's last one."""
    _end(tx, (_links.game_id == link.game_id) & (_links.seat == link.seat))
    tx.execute(insert(seat_links), vars(link))


def of_a_game(tx: Transaction, game_id: str, now: int) -> list[SeatLink]:
    return _good(tx, _links.game_id == game_id, now)


def opened_by(tx: Transaction, key_hash: str, now: int) -> SeatLink | None:
    """By its link or by its code."""
    found = _good(tx, (_links.link_hash == key_hash) | (_links.code_hash == key_hash), now)
    return next(iter(found), None)


def end_those_of_a_tablet(tx: Transaction, device_id: int) -> None:
    _end(tx, _links.device_id == device_id)


def end_those_of_a_group(tx: Transaction, group_id: int) -> set[str]:
    """Returns the ids of their games."""
    theirs = _links.device_id.in_(select(devices.c.id).where(devices.c.group_id == group_id))
    game_ids = set(tx.scalars(select(_links.game_id).where(theirs)))
    _end(tx, theirs)
    return game_ids


def end_those_of_players(tx: Transaction, ids: Collection[int]) -> None:
    _end(tx, _links.game_id.in_(select(seats.c.game_id).where(seats.c.player_id.in_(ids))))


def delete_expired(tx: Transaction, now: int) -> None:
    _end(tx, _links.expires_at <= now)


def _good(tx: Transaction, which: ColumnElement[bool], now: int) -> list[SeatLink]:
    rows = tx.execute(select(seat_links).where(which, _links.expires_at > now))
    return [SeatLink(**row._asdict()) for row in rows]


def _end(tx: Transaction, which: ColumnElement[bool]) -> None:
    tx.execute(delete(seat_links).where(which))
