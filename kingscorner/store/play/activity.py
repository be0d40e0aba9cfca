"""What a child has played. Every query reads a bounded stretch, however long her history is."""

from dataclasses import dataclass

from sqlalchemy import BigInteger, Subquery, bindparam, func, select, union_all

from kingscorner.game.rules import Variant
from kingscorner.records import Kind
from kingscorner.store.database import Transaction
from kingscorner.store.tables import games, moves, seats, visit_times

MOST_GAMES = 600  # over twenty games and lessons a day, for four weeks

# Built once, as every ending reads it.
_HER, _AFTER, _BEFORE = (bindparam(name, type_=BigInteger) for name in ("her", "after", "before"))
_MOVES_BETWEEN = union_all(
    select(moves.c.at)
    .select_from(seats.join(games).join(moves))
    .where(seats.c.player_id == _HER, games.c.is_begun, games.c.kind != Kind.TRY)
    .where(games.c.played_at > _AFTER, games.c.started_at < _BEFORE)
    .where(moves.c.revision > 0, moves.c.at > _AFTER, moves.c.at < _BEFORE),
    select(visit_times.c.at).where(
        visit_times.c.player_id == _HER, visit_times.c.at > _AFTER, visit_times.c.at < _BEFORE
    ),
)


@dataclass(frozen=True)
class PlayedGame:
    id: str
    variant: Variant
    started_at: int
    has_won: bool | None  # none until it is finished


def games_played(tx: Transaction, player_id: int, count: int, skip: int = 0) -> list[PlayedGame]:
    """The last dealt first. A deal that she never touched is not a game."""
    query = (
        select(games.c.id, games.c.topic, games.c.started_at, seats.c.score)
        .join_from(seats, games)
        .where(seats.c.player_id == player_id, games.c.kind == Kind.GAME, games.c.revision > 0)
        .order_by(seats.c.id.desc())
        .limit(count)
        .offset(skip)
    )
    return [
        PlayedGame(game_id, Variant(topic), started_at, None if score is None else bool(score))
        for game_id, topic, started_at, score in tx.execute(query)
    ]


def finished_and_won(tx: Transaction, player_id: int, since: int) -> tuple[int, int]:
    hers = _latest_seats(player_id)
    query = (
        select(func.count(), func.sum(hers.c.score))
        .join_from(hers, games, hers.c.game_id == games.c.id)
        .where(games.c.kind == Kind.GAME, games.c.is_finished, games.c.played_at >= since)
    )
    finished, won = tx.execute(query).one()
    return finished, won or 0


def log_by_tap(tx: Transaction, game_id: str) -> list[tuple[int, int, list[str]]]:
    """Each tap's revision, its time, and the log entries that it led to."""
    rows = tx.execute(select(moves).where(moves.c.game_id == game_id).order_by(moves.c.revision))
    return [(row.revision, row.at, row.entries.split()) for row in rows]


def tap_times(tx: Transaction, player_id: int, since: int) -> list[int]:
    """When her games and lessons were dealt or tapped, the earliest first."""
    hers = _latest_seats(player_id)
    played = (
        select(games.c.id)
        .join(hers, hers.c.game_id == games.c.id)
        .where(games.c.kind != Kind.TRY, games.c.played_at >= since)
    )
    query = select(moves.c.at).where(moves.c.game_id.in_(played), moves.c.at >= since)
    return list(tx.scalars(query.order_by(moves.c.at)))


def moves_between(tx: Transaction, player_id: int, after: int, before: int) -> list[int]:
    """Their times, in her own plays or as a visitor. A deal is no move."""
    return list(tx.scalars(_MOVES_BETWEEN, {"her": player_id, "after": after, "before": before}))


def _latest_seats(player_id: int) -> Subquery:
    query = select(seats).where(seats.c.player_id == player_id)
    return query.order_by(seats.c.id.desc()).limit(MOST_GAMES).subquery()
