"""A child's record of games and lessons, in the terms that choose her next step."""

from sqlalchemy import ColumnElement, Executable, bindparam, exists, func, select

from kingscorner.game.rules import Variant
from kingscorner.records import Kind, Play
from kingscorner.store.database import Transaction
from kingscorner.store.tables import games, seats

_other = seats.alias()
_IS_SHARED = exists().where(
    _other.c.game_id == games.c.id, _other.c.id != seats.c.id, _other.c.bot.is_(None)
)

_FIRST_BOT = (
    select(_other.c.bot)
    .where(_other.c.game_id == games.c.id, _other.c.bot.is_not(None))
    .order_by(_other.c.number)
    .limit(1)
    .scalar_subquery()
)

# Built once, as every ending reads them.
_IS_HERS = seats.c.player_id == bindparam("player_id")
_PLAYS = (
    select(*games.c["id", "kind", "topic", "is_finished", "is_begun"], _IS_SHARED)
    .add_columns(*games.c["is_match", "was_sent", "is_last_game", "earned_certificate"])
    .add_columns(_FIRST_BOT, seats.c.score, games.c.played_at)
    .join_from(seats, games)
    .where(_IS_HERS, ~games.c.is_closed)
    .order_by(games.c.played_at.desc(), seats.c.id.desc())
    .limit(bindparam("count"))
)
_LATEST = _PLAYS.where(games.c.kind != Kind.TRY)
_BEGUN_GAMES = _PLAYS.where(games.c.kind == Kind.GAME, games.c.is_begun)
_UNFINISHED_GAMES = (
    _BEGUN_GAMES.where(~games.c.is_finished)
    .order_by(None)
    .order_by(games.c.is_match.desc(), games.c.played_at.desc(), seats.c.id.desc())
)
_WITH_A_CERTIFICATE = _PLAYS.where(games.c.earned_certificate)
_OWN_GAMES = (
    select(games.c.topic, func.count())
    .join_from(seats, games)
    .where(_IS_HERS, games.c.kind == Kind.GAME, games.c.is_begun)
    .where(~_IS_SHARED, ~games.c.is_match, ~games.c.was_sent)
    .group_by(games.c.topic)
)


def latest(tx: Transaction, player_id: int, count: int) -> list[Play]:
    """The last played first."""
    return _plays(tx, _LATEST, player_id, count)


def since(tx: Transaction, player_id: int, moment: int, count: int) -> list[Play]:
    """The last played first."""
    return _plays(tx, _LATEST.where(games.c.played_at > moment), player_id, count)


def find(tx: Transaction, player_id: int, game_id: str) -> Play | None:
    return next(iter(_plays(tx, _LATEST.where(games.c.id == game_id), player_id, 1)), None)


def unfinished_games(tx: Transaction, player_id: int, count: int) -> list[Play]:
    """Those with a move, however long ago they were left. Matches come first."""
    return _plays(tx, _UNFINISHED_GAMES, player_id, count)


def latest_with_a_certificate(tx: Transaction, player_id: int) -> Play | None:
    """Of the last games that earned her one, however long ago."""
    return next(iter(_plays(tx, _WITH_A_CERTIFICATE, player_id, 1)), None)


def _plays(tx: Transaction, query: Executable, player_id: int, count: int) -> list[Play]:
    rows = tx.execute(query, {"player_id": player_id, "count": count})
    return [Play(id_, Kind(kind), *facts) for id_, kind, *facts in rows]


def latest_begun(tx: Transaction, player_id: int, count: int) -> list[Play]:
    """Games, lessons and practice, the last played first."""
    is_of_a_kind = games.c.kind.in_((Kind.GAME, Kind.LESSON, Kind.PRACTICE))
    return _plays(tx, _PLAYS.where(is_of_a_kind, games.c.is_begun), player_id, count)


def games_begun(tx: Transaction, player_id: int, at_most: int) -> int:
    return len(_plays(tx, _BEGUN_GAMES, player_id, at_most))


def own_games(tx: Transaction, player_id: int) -> dict[Variant, int]:
    """How many of each variant she has begun by herself."""
    rows = tx.execute(_OWN_GAMES, {"player_id": player_id})
    return {Variant(topic): count for topic, count in rows}


def results_against(tx: Transaction, player_id: int, bot: str) -> list[tuple[str, bool]]:
    """Each finished game against such bots alone, the oldest first: its state, and if she won."""
    query = select(games.c.state, seats.c.score).join_from(seats, games)
    query = query.where(*_finished_against(player_id, bot)).order_by(games.c.played_at, seats.c.id)
    return [(state, bool(score)) for state, score in tx.execute(query)]


def count_against(tx: Transaction, player_id: int, bot: str, variant: Variant) -> int:
    """How many of those were of this variant."""
    query = select(func.count()).join_from(seats, games).where(games.c.topic == variant)
    return tx.execute(query.where(*_finished_against(player_id, bot))).scalar_one()


def _finished_against(player_id: int, bot: str) -> list[ColumnElement[bool]]:
    has_another = exists().where(
        _other.c.game_id == games.c.id,
        _other.c.id != seats.c.id,
        _other.c.bot.is_distinct_from(bot),
    )
    is_hers = seats.c.player_id == player_id
    return [is_hers, games.c.kind == Kind.GAME, games.c.is_finished, ~has_another]
