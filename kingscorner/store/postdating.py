"""Moving a sample's whole history nearer to today."""

from sqlalchemy import BigInteger, select, update

from kingscorner.store.database import Transaction
from kingscorner.store.tables import groups, metadata, players


def made_at(tx: Transaction) -> int:
    found: int = tx.execute(select(groups.c.created_at)).scalar_one()
    return found


def move_every_time(tx: Transaction, seconds: int) -> None:
    """Only times are big integers."""
    for table in metadata.sorted_tables:
        if later := {c: c + seconds for c in table.c if isinstance(c.type, BigInteger)}:
            tx.execute(update(table).values(later))
    for id_, gained in tx.execute(select(players.c.id, players.c.gained)).all():
        if gained:
            moved = {skill: at + seconds for skill, at in gained.items()}
            tx.execute(update(players).filter_by(id=id_).values(gained=moved))
