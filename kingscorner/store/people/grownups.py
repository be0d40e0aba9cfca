"""Grown-ups' accounts, their sessions, and their invitations."""

from dataclasses import dataclass
from typing import Any

from sqlalchemy import Row, bindparam, delete, insert, select, update

from kingscorner.records import Grownup
from kingscorner.store.database import Transaction
from kingscorner.store.tables import grownups, invitations, sessions

_SESSION = (
    select(grownups, sessions.c.is_locked, sessions.c.active_at)
    .join(sessions)
    .where(sessions.c.token_hash == bindparam("token_hash"))
)


@dataclass(frozen=True)
class Session:
    """A browser that a grown-up has signed in on. Locked, it still knows who she is."""

    grownup: Grownup
    is_locked: bool
    active_at: int


@dataclass(frozen=True)
class Invitation:
    inviter_id: int | None  # none from the command line
    group_id: int | None  # the group that it shares, if any


def as_grownup(row: Row[Any]) -> Grownup:
    return Grownup(row.id, row.name, row.language)


def add_grownup(tx: Transaction, name: str, name_key: str, password_hash: str, now: int) -> Grownup:
    values = {"name": name, "name_key": name_key, "password_hash": password_hash}
    query = insert(grownups).values(**values, is_sample=False, created_at=now)
    return as_grownup(tx.execute(query.returning(grownups)).one())


def find_by_name(tx: Transaction, name_key: str) -> tuple[Grownup, str] | None:
    """With her password's hash."""
    row = tx.execute(select(grownups).where(grownups.c.name_key == name_key)).first()
    return (as_grownup(row), row.password_hash) if row else None


def every_grownup(tx: Transaction) -> list[Grownup]:
    return [as_grownup(row) for row in tx.execute(select(grownups).order_by(grownups.c.id))]


def has_a_real_grownup(tx: Transaction) -> bool:
    return tx.scalar(select(grownups.c.id).where(~grownups.c.is_sample).limit(1)) is not None


def save_password(tx: Transaction, grownup_id: int, password_hash: str) -> None:
    """Also signs her out everywhere."""
    her = update(grownups).where(grownups.c.id == grownup_id)
    tx.execute(her.values(password_hash=password_hash))
    tx.execute(delete(sessions).where(sessions.c.grownup_id == grownup_id))


def save_language(tx: Transaction, grownup_id: int, language: str) -> None:
    tx.execute(update(grownups).where(grownups.c.id == grownup_id), {"language": language})


def save_recovery(tx: Transaction, grownup_id: int, code_hash: str) -> None:
    tx.execute(update(grownups).where(grownups.c.id == grownup_id), {"recovery_hash": code_hash})


def recovery_of(tx: Transaction, grownup_id: int) -> str | None:
    found: str | None = tx.scalar(select(grownups.c.recovery_hash).filter_by(id=grownup_id))
    return found


def delete_grownup(tx: Transaction, grownup_id: int) -> None:
    tx.execute(delete(grownups).where(grownups.c.id == grownup_id))


def add_session(tx: Transaction, token_hash: str, grownup_id: int, now: int) -> None:
    values = {"token_hash": token_hash, "grownup_id": grownup_id}
    tx.execute(insert(sessions).values(**values, is_locked=False, active_at=now))


def find_session(tx: Transaction, token_hash: str) -> Session | None:
    row = tx.execute(_SESSION, {"token_hash": token_hash}).first()
    return Session(as_grownup(row), row.is_locked, row.active_at) if row else None


def touch_session(tx: Transaction, token_hash: str, now: int) -> None:
    tx.execute(update(sessions).where(sessions.c.token_hash == token_hash).values(active_at=now))


def lock_session(tx: Transaction, token_hash: str) -> None:
    tx.execute(update(sessions).where(sessions.c.token_hash == token_hash).values(is_locked=True))


def delete_session(tx: Transaction, token_hash: str) -> None:
    tx.execute(delete(sessions).where(sessions.c.token_hash == token_hash))


def add_invitation(tx: Transaction, token_hash: str, invitation: Invitation, until: int) -> None:
    values = {"token_hash": token_hash, "expires_at": until}
    tx.execute(insert(invitations), values | vars(invitation))


def find_invitation(tx: Transaction, token_hash: str, now: int) -> Invitation | None:
    is_good = (invitations.c.token_hash == token_hash) & (invitations.c.expires_at > now)
    row = tx.execute(select(invitations).where(is_good)).first()
    return Invitation(row.inviter_id, row.group_id) if row else None


def use_invitation(tx: Transaction, token_hash: str, invitation: Invitation) -> bool:
    """False if someone else got there first."""
    used = tx.execute(delete(invitations).where(invitations.c.token_hash == token_hash))
    if invitation.inviter_id is None:  # every start prints a link; one use ends those like it
        delete_invitations_like(tx, invitation)
    return used.rowcount == 1


def delete_invitations_like(tx: Transaction, invitation: Invitation) -> None:
    tx.execute(delete(invitations).filter_by(**vars(invitation)))
