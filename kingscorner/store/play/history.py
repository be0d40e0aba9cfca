"""A child's latest games tap by tap, and when she last played. Her report reads them."""

from collections import defaultdict
from collections.abc import Collection

from sqlalchemy import func, select

from kingscorner.records import Kind
from kingscorner.store.database import Transaction
from kingscorner.store.tables import games, moves, seats


def logs(tx: Transaction, game_ids: Collection[str]) -> dict[str, dict[int, list[str]]]:
    """By game, and then by revision from the deal on, the log entries that each tap led to."""
    query = select(moves.c.game_id, moves.c.revision, moves.c.entries)
    rows = tx.execute(query.where(moves.c.game_id.in_(game_ids)).order_by(moves.c.revision))
    found: dict[str, dict[int, list[str]]] = defaultdict(dict)
    for game_id, revision, entries in rows:
        found[game_id][revision] = entries.split()
    return found


def last_played(tx: Transaction, game_ids: Collection[str]) -> dict[str, int]:
    rows = tx.execute(select(games.c.id, games.c.played_at).where(games.c.id.in_(game_ids)))
    return {row.id: row.played_at for row in rows}


def last_tap(tx: Transaction, player_id: int) -> int | None:
    """When it was, in any game or round of hers."""
    query = select(func.max(games.c.played_at)).join_from(seats, games)
    query = query.where(seats.c.player_id == player_id, games.c.kind != Kind.TRY)
    return tx.execute(query.where(games.c.revision > 0)).scalar()


def best_score(tx: Transaction, player_id: int, kind: Kind) -> int:
    query = select(func.max(seats.c.score)).join_from(seats, games)
    return tx.scalar(query.where(seats.c.player_id == player_id, games.c.kind == kind)) or 0


def last_finished(tx: Transaction, player_id: int, topics: Collection[str]) -> dict[str, int]:
    """When she last finished a round of each of those topics, if ever."""
    query = (
        select(games.c.topic, func.max(games.c.played_at))
        .join_from(seats, games)
        .where(seats.c.player_id == player_id, games.c.topic.in_(topics), games.c.is_finished)
        .group_by(games.c.topic)
    )
    return dict(tx.execute(query).all())
