"""Backups. Each is one SQLite file, whichever database it was taken from or is put back into."""

import os
import shutil
from collections.abc import Collection, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import JSON, MetaData, Table, func, select

from kingscorner.store import formats
from kingscorner.store.database import Database, Transaction, sqlite_url
from kingscorner.store.errors import WrongContents

_ROWS_AT_ONCE = 2000
# Running servers hold the secret key in memory, so a restore leaves it alone.
_LEFT_ALONE = ("settings",)
# A link that has been used since, or a session that has ended, must not come back to life.
_EMPTIED = ("invitations", "join_codes", "sessions", "sent_forms")


def write_backup(db: Database, target: Path) -> None:
    """The database as it stood at one moment. The file appears only once it is whole."""
    with TemporaryDirectory(dir=target.parent, prefix="unfinished-") as folder:
        draft = Path(folder) / "backup.sqlite3"
        if db.file:
            db.copy_file(draft)
        else:
            _copy_from_postgresql(db, draft)
        draft.chmod(0o600)
        with draft.open("r+b") as written:
            os.fsync(written.fileno())
        draft.replace(target)


@contextmanager
def opened_backup(file: Path, scratch: Path) -> Iterator[Database]:
    """A checked copy of it, in this release's format. The file itself is only read."""
    with TemporaryDirectory(dir=scratch, prefix="unfinished-") as folder:
        copy = Path(folder) / "backup.sqlite3"
        shutil.copyfile(file, copy)
        if (log := Path(f"{file}-wal")).exists():  # a data folder's own file, and its last moves
            shutil.copyfile(log, f"{copy}-wal")
        with closing(Database(sqlite_url(copy))) as backup:
            try:
                if backup.format() is None:
                    raise WrongContents(f"{file} is empty.")
                backup.migrate()
            except WrongContents as error:
                raise WrongContents(str(error).replace(str(copy), str(file))) from error
            yield backup


def put_back(db: Database, backup: Database, keep_a_copy_in: Path | None = None) -> None:
    """One transaction. The copy is taken while nobody can write, so it misses no move."""
    with db.writing() as tx, backup.reading() as source:
        if keep_a_copy_in:
            write_backup(db, keep_a_copy_in)
        for table in reversed(_tables(tx)):
            if table.name not in _LEFT_ALONE:
                tx.execute(table.delete())
        _copy_rows(source, tx, but=_LEFT_ALONE + _EMPTIED)
        if not db.file:
            _count_on_from_the_last_ids(tx)
    db.scrub()


def set_aside(file: Path, target: Path) -> None:
    """For an SQLite file that cannot be opened, and so cannot be backed up."""
    for ending in ("", "-wal", "-shm"):
        if Path(f"{file}{ending}").exists():
            shutil.move(f"{file}{ending}", f"{target}{ending}")


def _copy_from_postgresql(db: Database, file: Path) -> None:
    with db.reading() as source, closing(Database(sqlite_url(file))) as copy:
        copy.migrate(to=formats.format_of(source, db.name) or "")
        with copy.writing() as tx:
            _copy_rows(source, tx)


def _copy_rows(source: Transaction, target: Transaction, but: Collection[str] = ()) -> None:
    theirs = {table.name: table for table in _tables(source)}
    for table in _tables(target):
        if table.name not in but:
            query = select(theirs[table.name]).execution_options(yield_per=_ROWS_AT_ONCE)
            for rows in source.execute(query).mappings().partitions():
                target.execute(table.insert(), [dict(row) for row in rows])


def _tables(tx: Transaction) -> list[Table]:
    """As this database has them, which may be an older format. Parents come first."""
    found = MetaData()
    found.reflect(tx, only=lambda name, _: name != "alembic_version")
    for table in found.tables.values():
        for column in table.c:
            if isinstance(column.type, JSON):
                column.type.none_as_null = column.nullable is True
    return found.sorted_tables


def _count_on_from_the_last_ids(tx: Transaction) -> None:
    for table in _tables(tx):
        if (column := table.autoincrement_column) is not None:
            counter = func.pg_get_serial_sequence(table.name, column.name)
            last = select(func.max(column)).scalar_subquery()
            tx.execute(select(func.setval(counter, func.greatest(last, func.nextval(counter)))))
