"""All that one child has played: for export, and for handing a game to another child."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import select, tuple_, update

from kingscorner.records import Kind, SavedGame
from kingscorner.store.database import Transaction
from kingscorner.store.tables import attempts, games, moves, seats, visit_times

Place = tuple[int, int]  # an attempt's time and id


@dataclass(frozen=True)
class GameRow:
    id: str
    kind: str
    topic: str
    seat: int
    started_at: int
    played_at: int
    is_finished: bool
    score: int | None


@dataclass(frozen=True)
class AttemptRow:
    at: int
    game_id: str
    skill: str
    outcome: str
    is_unaided: bool
    step: int | None


def games_of(tx: Transaction, player_id: int, latest: int | None = None) -> list[GameRow]:
    """The newest first. With `latest`, only so many, and none from a set-up link."""
    query = (
        select(*games.c["id", "kind", "topic"], seats.c.number)
        .add_columns(*games.c["started_at", "played_at", "is_finished"], seats.c.score)
        .join_from(seats, games)
        .where(seats.c.player_id == player_id)
        .order_by(games.c.started_at.desc(), seats.c.id.desc())
    )
    if latest:
        query = query.where(games.c.kind != Kind.TRY).limit(latest)
    return [GameRow(*row) for row in tx.execute(query)]


def logs_in(tx: Transaction, game_ids: Sequence[str]) -> dict[str, list[tuple[int, str]]]:
    """By game: the time of each tap, and its entries."""
    query = select(*moves.c["game_id", "at", "entries"]).where(moves.c.game_id.in_(game_ids))
    logs = defaultdict(list)
    for game_id, at, entries in tx.execute(query.order_by(moves.c.game_id, moves.c.revision)).all():
        logs[game_id].append((at, entries))
    return logs


def some_attempts(
    tx: Transaction, player_id: int, after: Place | None, count: int
) -> dict[Place, AttemptRow]:
    """In order, each under its place in that order."""
    query = (
        select(*attempts.c["id", "at", "game_id", "skill", "outcome", "is_unaided", "step"])
        .where(attempts.c.player_id == player_id)
        .order_by(attempts.c.at, attempts.c.id)
        .limit(count)
    )
    if after:
        query = query.where(attempts.c.at >= after[0], tuple_(*attempts.c["at", "id"]) > after)
    return {(at, id_): AttemptRow(at, *rest) for id_, at, *rest in tx.execute(query).all()}


def save_state(tx: Transaction, game: SavedGame) -> None:
    """A grown-up's correction, which does not count as play."""
    tx.execute(update(games).where(games.c.id == game.id).values(state=game.state))


def hand_over(tx: Transaction, game: SavedGame, from_id: int, to_id: int) -> None:
    """Her seat and her attempts, with the game's new state."""
    save_state(tx, game)
    for table in (seats, attempts):
        hers = (table.c.game_id == game.id, table.c.player_id == from_id)
        tx.execute(update(table).where(*hers).values(player_id=to_id))


def hand_over_all(tx: Transaction, from_id: int, to_id: int) -> int:
    """But for games in which both have a seat. Returns how many."""
    tx.execute(update(visit_times).filter_by(player_id=from_id).values(player_id=to_id))
    other = seats.alias()
    shared = select(other.c.game_id).where(other.c.player_id == to_id)
    for table in (attempts, seats):
        hers = (table.c.player_id == from_id, table.c.game_id.not_in(shared))
        moved = tx.execute(update(table).where(*hers).values(player_id=to_id))
    return moved.rowcount
