"""Recent guesses at passwords and codes."""

from collections.abc import Iterable

from sqlalchemy import bindparam, delete, func, insert, select

from kingscorner.store.database import Transaction
from kingscorner.store.tables import guesses

_KEYS_WITH = (
    select(guesses.c.key)
    .where(guesses.c.at > bindparam("since"), guesses.c.at <= bindparam("until"))
    .group_by(guesses.c.key)
    .having(func.count() >= bindparam("at_least"))
)


def count_guesses(tx: Transaction, key: str, since: int) -> int:
    query = select(func.count()).where(guesses.c.key == key, guesses.c.at > since)
    return tx.execute(query).scalar_one()


def keys_with(tx: Transaction, at_least: int, since: int, until: int) -> set[str]:
    return set(tx.scalars(_KEYS_WITH, {"at_least": at_least, "since": since, "until": until}))


def add_guess(tx: Transaction, keys: Iterable[str], now: int) -> list[int]:
    rows = [{"key": key, "at": now} for key in keys]
    return list(tx.scalars(insert(guesses).returning(guesses.c.id), rows))


def delete_guess(tx: Transaction, ids: list[int]) -> None:
    tx.execute(delete(guesses).where(guesses.c.id.in_(ids)))


def delete_guesses_at(tx: Transaction, key: str) -> None:
    tx.execute(delete(guesses).where(guesses.c.key == key))


def delete_guesses_after(tx: Transaction, moment: int) -> None:
    tx.execute(delete(guesses).where(guesses.c.at > moment))


def delete_every_guess(tx: Transaction) -> None:
    tx.execute(delete(guesses))
