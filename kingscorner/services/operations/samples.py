"""Each sample is a small database of its own, apart from the real data.

Its children take seconds to play their weeks, so scripts/samples has them do it ahead of time.
"""

import gzip
from pathlib import Path

import kingscorner
from kingscorner.records import GroupKind, Grownup
from kingscorner.services import clock
from kingscorner.store import postdating
from kingscorner.store.database import Database, sqlite_url
from kingscorner.store.people import grownups

KINDS = {"report": GroupKind.FAMILY, "class": GroupKind.CLASS}  # by the sample's name


def packed(name: str) -> Path:
    return Path(kingscorner.__file__).with_name("samples") / f"{name}.sqlite3.gz"


def open_a_copy(name: str, folder: Path) -> Database:
    (file := folder / name).write_bytes(gzip.decompress(packed(name).read_bytes()))
    (db := Database(sqlite_url(file))).migrate()
    return db


def bring_up_to_today(db: Database) -> Grownup:
    """So that its children last played yesterday. Returns the one who may see them."""
    with db.writing() as tx:
        if days := clock.now() // clock.DAY - postdating.made_at(tx) // clock.DAY:
            postdating.move_every_time(tx, days * clock.DAY)
        return grownups.every_grownup(tx)[0]
