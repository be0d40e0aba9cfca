"""Games, their seats and their logs. To count what a child has really played, see `plays`."""

from collections.abc import Collection, Mapping, Sequence

from sqlalchemy import bindparam, func, insert, select, update

from kingscorner.records import Kind, SavedGame, Sitter
from kingscorner.store.database import Transaction
from kingscorner.store.prepared import Prepared
from kingscorner.store.tables import games, moves, players, seats

_FACTS = (
    "is_finished",
    "is_begun",
    "is_match",
    "was_sent",
    "is_last_game",
    "is_closed",
    "earned_certificate",
)

# Built once, as they run for every tap.
_GAME = (
    select(games, seats.c.player_id, seats.c.bot)
    .join_from(games, seats)
    .where(games.c.id == bindparam("id"))
    .order_by(seats.c.number)
)
_GAME_TO_READ, _GAME_TO_CHANGE = Prepared(_GAME), Prepared(_GAME.with_for_update(of=games))
_SAVE = Prepared(update(games).where(games.c.id == bindparam("game_id")))
_LOG = Prepared(insert(moves))
_NEWS = select(games.c.id, games.c.news).where(games.c.id.in_(bindparam("ids", expanding=True)))
_HER_LATEST = select(func.max(seats.c.id)).where(seats.c.player_id == players.c.id)
_LATEST_SEATS = select(players.c.id, func.coalesce(_HER_LATEST.scalar_subquery(), 0)).where(
    players.c.id.in_(bindparam("ids", expanding=True))
)


def add_game(tx: Transaction, game: SavedGame, log: Sequence[str], now: int) -> None:
    names = {"id": game.id, "kind": game.kind, "topic": game.topic, "started_at": now}
    facts = {name: getattr(game, name) for name in _FACTS}
    tx.execute(insert(games), names | facts | _progress(game, now))
    rows = [
        {"game_id": game.id, "number": number, "player_id": sitter.player_id, "bot": sitter.bot}
        for number, sitter in enumerate(game.sitters)
    ]
    tx.execute(insert(seats), rows)
    _append(tx, game, log, now)


def find_game(tx: Transaction, game_id: str, *, to_change: bool = False) -> SavedGame | None:
    rows = (_GAME_TO_CHANGE if to_change else _GAME_TO_READ).run(tx, {"id": game_id})
    if not rows:
        return None
    row, sitters = rows[0], tuple(Sitter(seat.player_id, seat.bot) for seat in rows)
    facts = {name: getattr(row, name) for name in (*_FACTS, "news")}
    return SavedGame(row.id, Kind(row.kind), row.topic, sitters, row.state, row.revision, **facts)


def save_game(tx: Transaction, game: SavedGame, log: Sequence[str], now: int) -> None:
    _SAVE.run(tx, {"game_id": game.id} | _progress(game, now))
    _append(tx, game, log, now)


def save_news(tx: Transaction, game: SavedGame) -> None:
    """For what moves no card, and so neither counts as play nor makes another's tap stale."""
    tx.execute(update(games).where(games.c.id == game.id).values(state=game.state, news=game.news))


def news_of(tx: Transaction, game_ids: Collection[str]) -> dict[str, int]:
    return dict(tx.execute(_NEWS, {"ids": list(game_ids)}).all())


def latest_seats(tx: Transaction, player_ids: Collection[int]) -> dict[int, int]:
    """The id of each one's latest seat, or 0."""
    return dict(tx.execute(_LATEST_SEATS, {"ids": list(player_ids)}).all())


def give_up_a_seat(tx: Transaction, game_id: str, number: int) -> None:
    seat = (seats.c.game_id == game_id, seats.c.number == number)
    tx.execute(update(seats).where(*seat).values(player_id=None))


def save_scores(tx: Transaction, game_id: str, scores: Mapping[int, int]) -> None:
    for number, score in scores.items():
        seat = (seats.c.game_id == game_id, seats.c.number == number)
        tx.execute(update(seats).where(*seat).values(score=score))


def nth_latest_start(tx: Transaction, player_id: int, nth: int) -> int | None:
    """None if she has begun fewer games and lessons than that."""
    hers = select(seats.c.game_id).where(seats.c.player_id == player_id).order_by(seats.c.id.desc())
    game_id = hers.offset(nth - 1).limit(1).scalar_subquery()
    started_at: int | None = tx.scalar(select(games.c.started_at).where(games.c.id == game_id))
    return started_at


def best_stars(tx: Transaction, player_id: int) -> dict[str, int]:
    """By finished lesson. A worse replay takes nothing away."""
    query = (
        select(games.c.topic, func.max(seats.c.score))
        .join_from(seats, games)
        .where(seats.c.player_id == player_id, games.c.kind == Kind.LESSON, games.c.is_finished)
        .group_by(games.c.topic)
    )
    return dict(tx.execute(query).all())


def latest_state(tx: Transaction, player_id: int, kind: Kind) -> str | None:
    """Of the last such play in which she made a move, however long ago."""
    query = (
        select(games.c.state)
        .join_from(seats, games)
        .where(seats.c.player_id == player_id, games.c.kind == kind, games.c.is_begun)
        .order_by(games.c.played_at.desc(), seats.c.id.desc())
    )
    state: str | None = tx.scalar(query.limit(1))
    return state


def _progress(game: SavedGame, now: int) -> dict[str, object]:
    return {
        "revision": game.revision,
        "state": game.state,
        "is_finished": game.is_finished,
        "is_begun": game.is_begun,
        "earned_certificate": game.earned_certificate,
        "news": game.news,
        "played_at": now,
    }


def _append(tx: Transaction, game: SavedGame, log: Sequence[str], now: int) -> None:
    if log:
        row = {"game_id": game.id, "revision": game.revision, "entries": " ".join(log), "at": now}
        _LOG.run(tx, row)
