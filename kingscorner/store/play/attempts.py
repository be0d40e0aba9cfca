"""The record of attempts, from which all progress is derived."""

from collections import Counter
from collections.abc import Collection, Sequence
from functools import cache

from sqlalchemy import bindparam, case, func, insert, select

from kingscorner.game.cards import Rank
from kingscorner.records import Answering, Attempt, Feat, Kind, Outcome, SavedGame, Skill
from kingscorner.store.database import Transaction
from kingscorner.store.prepared import Prepared
from kingscorner.store.tables import attempts, games

_ADD = Prepared(insert(attempts).inline())
_WITH_CARDS = attempts.c.skill.in_(Skill)
_FIELDS = attempts.c["skill", "outcome", "is_unaided", "step", "feat", "has_waited"]
_SKILLS = {skill.value: skill for skill in (*Skill, *Answering)}
_LATEST = (
    select(*_FIELDS)
    .where(attempts.c.player_id == bindparam("player_id"))
    .order_by(attempts.c.at.desc(), attempts.c.id.desc())
    .limit(bindparam("count"))
)


def add_attempts(
    tx: Transaction, player_id: int, game: SavedGame, shown: Sequence[Attempt], now: int
) -> None:
    where = {"player_id": player_id, "game_id": game.id, "revision": game.revision, "at": now}
    if shown:
        _ADD.run(tx, *(where | vars(attempt) for attempt in shown))


def latest_attempts(tx: Transaction, player_id: int, count: int) -> list[Attempt]:
    """The newest first."""
    rows = tx.execute(_LATEST, {"player_id": player_id, "count": count}).all()
    return [_attempt(*row) for row in rows]


def latest_times(tx: Transaction, player_id: int, count: int) -> Sequence[int]:
    """Of those same attempts."""
    query = _LATEST.with_only_columns(attempts.c.at)
    return tx.scalars(query, {"player_id": player_id, "count": count}).all()


@cache  # there are few distinct ones, and a class's page reads thousands
def _attempt(
    skill: str, outcome: str, is_unaided: bool, step: int | None, feat: str | None, has_waited: bool
) -> Attempt:
    rank, its_feat = Rank(step) if step else None, Feat(feat) if feat else None
    return Attempt(_SKILLS[skill], Outcome(outcome), is_unaided, rank, its_feat, has_waited)


def in_games(
    tx: Transaction, player_id: int, game_ids: Collection[str]
) -> dict[tuple[str, int], list[Attempt]]:
    """Hers in those games, by the game and its revision."""
    query = select(*attempts.c["player_id", "game_id", "revision"], *_FIELDS)
    # Asked for by game alone, or the database would pass over her whole history.
    rows = tx.execute(query.where(attempts.c.game_id.in_(game_ids)).order_by(attempts.c.id))
    found: dict[tuple[str, int], list[Attempt]] = {}
    for whose, game_id, revision, *attempt in rows:
        if whose == player_id:
            found.setdefault((game_id, revision), []).append(_attempt(*attempt))
    return found


def first_tries_in_games(tx: Transaction, player_id: int, count: int) -> list[Outcome]:
    """One outcome a tap, from her latest attempts in games, the oldest first."""
    query = (
        select(attempts.c.game_id, attempts.c.revision, attempts.c.outcome)
        .join_from(attempts, games)
        .where(attempts.c.player_id == player_id, games.c.kind == Kind.GAME, _WITH_CARDS)
        .order_by(attempts.c.at.desc(), attempts.c.id.desc())
        .limit(count)
    )
    by_tap = {(row.game_id, row.revision): Outcome(row.outcome) for row in tx.execute(query)}
    return list(reversed(by_tap.values()))


def count_by_period(
    tx: Transaction, player_id: int, starts: Sequence[int]
) -> Counter[tuple[int, Skill, Outcome]]:
    """By the number of the period, from 0. Each lasts until the next starts, and the last on."""
    period = case(*((attempts.c.at >= start, n) for n, start in reversed(list(enumerate(starts)))))
    hers = (
        select(period.label("period"), attempts.c.skill, attempts.c.outcome)
        .where(attempts.c.player_id == player_id, attempts.c.at >= starts[0], _WITH_CARDS)
        .subquery()
    )
    rows = tx.execute(select(hers, func.count()).group_by(*hers.c))
    return Counter({(n, Skill(skill), Outcome(outcome)): sum_ for n, skill, outcome, sum_ in rows})


def outcomes_by_tap(tx: Transaction, player_id: int, game_id: str) -> dict[int, Outcome]:
    """By the revision of the game. The attempts of one right move all have the same outcome."""
    query = select(attempts.c.revision, attempts.c.outcome, attempts.c.player_id)
    rows = tx.execute(query.where(attempts.c.game_id == game_id))
    return {row.revision: Outcome(row.outcome) for row in rows if row.player_id == player_id}
