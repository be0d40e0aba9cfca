"""When a child was at a table as a visitor. It names no game, so it ties her to nobody."""

from sqlalchemy import delete, insert, select

from kingscorner.store.database import Transaction
from kingscorner.store.tables import visit_times

_visits = visit_times.c


def note(tx: Transaction, player_id: int, now: int) -> None:
    if not times(tx, player_id, now):
        tx.execute(insert(visit_times), {"player_id": player_id, "at": now})


def times(tx: Transaction, player_id: int, since: int) -> list[int]:
    query = select(_visits.at).where(_visits.player_id == player_id, _visits.at >= since)
    return list(tx.scalars(query))


def forget_before(tx: Transaction, moment: int) -> None:
    tx.execute(delete(visit_times).where(_visits.at < moment))
