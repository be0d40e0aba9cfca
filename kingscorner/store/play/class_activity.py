"""What the children of a class have played. Each function is one query, however many they are."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from sqlalchemy import Text, cast, func, select, union_all

from kingscorner.records import Kind
from kingscorner.store.database import Transaction
from kingscorner.store.tables import attempts, games, moves, players, seats, visit_times

_SEATS = players.join(seats, seats.c.player_id == players.c.id).join(games)
_COUNTS = games.c.kind != Kind.TRY


class Topic(NamedTuple):
    """One child's games or rounds of one topic."""

    player_id: int
    topic: str
    played_at: int
    finished_seat: int | None  # hers, in the latest that she has finished


class Scored(NamedTuple):
    player_id: int
    topic: str
    score: int
    state: str
    at: int


Stamp = tuple[int | None, ...]


def stamps(tx: Transaction, group_id: int) -> dict[int, Stamp]:
    """By child, something that changes whenever her record does."""
    last_try = select(func.max(attempts.c.at)).where(attempts.c.player_id == players.c.id)
    query = (
        select(players.c.id, func.sum(seats.c.id), func.sum(games.c.revision))
        .add_columns(func.count().filter(games.c.is_closed), func.max(games.c.played_at))
        .add_columns(last_try.scalar_subquery())
        .select_from(_SEATS)
        .where(players.c.group_id == group_id)
        .group_by(players.c.id)
    )
    return {child: tuple(stamp) for child, *stamp in tx.execute(query)}


def topics_played(tx: Transaction, group_id: int) -> list[Topic]:
    """A deal that she never touched is not play."""
    finished_seat = func.max(seats.c.id).filter(seats.c.score.is_not(None))
    query = (
        select(players.c.id, games.c.topic, func.max(games.c.played_at), finished_seat)
        .select_from(_SEATS)
        .where(players.c.group_id == group_id, _COUNTS, games.c.revision > 0)
        .group_by(players.c.id, games.c.topic)
    )
    return [Topic(*row) for row in tx.execute(query)]


def scores_at(tx: Transaction, seat_ids: Collection[int]) -> list[Scored]:
    query = (
        select(seats.c.player_id, games.c.topic, seats.c.score, games.c.state, games.c.played_at)
        .join_from(seats, games)
        .where(seats.c.id.in_(seat_ids))
    )
    return [Scored(*row) for row in tx.execute(query)]


def tap_times(tx: Transaction, group_id: int, since: int) -> Iterator[tuple[int, list[int]]]:
    """Each child's, the earliest first. They come as one text, as a row for each would be slow."""
    played = (
        select(players.c.id, moves.c.at)
        .select_from(_SEATS.join(moves))
        .where(players.c.group_id == group_id, _COUNTS)
        .where(games.c.played_at >= since, moves.c.at >= since)
    )
    visited = (
        select(players.c.id, visit_times.c.at)
        .join_from(players, visit_times)
        .where(players.c.group_id == group_id, visit_times.c.at >= since)
    )
    taps = union_all(played, visited).subquery()
    query = select(taps.c.id, func.aggregate_strings(cast(taps.c.at, Text), " "))
    for child, times in tx.execute(query.group_by(taps.c.id)):
        yield child, sorted(map(int, times.split()))
