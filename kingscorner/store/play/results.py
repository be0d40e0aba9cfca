"""How much a child has finished in all, and whom she has beaten."""

from sqlalchemy import bindparam, func, select

from kingscorner.records import Kind
from kingscorner.store.database import Transaction
from kingscorner.store.tables import games, seats

# Built once, as every ending reads them.
_IS_HERS = seats.c.player_id == bindparam("player_id")
_FINISHED = (
    select(func.count())
    .join_from(seats, games)
    .where(_IS_HERS, games.c.is_finished, games.c.kind != Kind.TRY)
)
_other = seats.alias()
_WINS = (
    select(_other.c.bot, func.count(games.c.id.distinct()))
    .join_from(seats, games)
    .join(_other, _other.c.game_id == games.c.id)
    .where(_IS_HERS, seats.c.score > 0, games.c.kind == Kind.GAME, _other.c.bot.is_not(None))
    .group_by(_other.c.bot)
)


def count_finished(tx: Transaction, player_id: int) -> int:
    """Her games and rounds."""
    count: int = tx.execute(_FINISHED, {"player_id": player_id}).scalar_one()
    return count


def wins_by_bot(tx: Transaction, player_id: int) -> dict[str, int]:
    return dict(tx.execute(_WINS, {"player_id": player_id}).all())
