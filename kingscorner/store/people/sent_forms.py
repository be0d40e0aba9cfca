"""The forms that grown-ups have sent lately, and the answer that each was given."""

from dataclasses import dataclass

from sqlalchemy import ColumnElement, delete, insert, select, update

from kingscorner.store.database import Transaction
from kingscorner.store.tables import sent_forms


@dataclass(frozen=True)
class Sending:
    ticket_hash: str  # names one rendering of a form
    contents_hash: str


@dataclass(frozen=True)
class Sent:
    at: int
    answer: str | None


def find(tx: Transaction, sending: Sending) -> Sent | None:
    row = tx.execute(select(*sent_forms.c["at", "answer"]).where(_is(sending))).first()
    return Sent(*row) if row else None


def add(tx: Transaction, sending: Sending, now: int) -> None:
    """It replaces whatever else that rendering was last sent with."""
    tx.execute(delete(sent_forms).where(sent_forms.c.ticket_hash == sending.ticket_hash))
    tx.execute(insert(sent_forms), vars(sending) | {"at": now})


def save_answer(tx: Transaction, sending: Sending, answer: str) -> None:
    tx.execute(update(sent_forms).where(_is(sending)).values(answer=answer))


def forget(tx: Transaction, sending: Sending) -> None:
    tx.execute(delete(sent_forms).where(_is(sending)))


def forget_before(tx: Transaction, moment: int) -> None:
    tx.execute(delete(sent_forms).where(sent_forms.c.at <= moment))


def _is(sending: Sending) -> ColumnElement[bool]:
    return (sent_forms.c.ticket_hash == sending.ticket_hash) & (
        sent_forms.c.contents_hash == sending.contents_hash
    )
