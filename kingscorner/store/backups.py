"""Backups. Each is one SQLite file, whichever database it was taken from or is put back into."""

import os
import shutil
from collections.abc import Collection, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sqlalchemy import JSON, MetaData, Table, func, select, sql

from kingscorner.store import formats, settings, tables
from kingscorner.store.database import Database, Transaction, sqlite_url
from kingscorner.store.drafts import draft_in
from kingscorner.store.errors import WrongContents
from kingscorner.store.pacing import paced

_ROWS_AT_ONCE = 1000
# Running servers hold the secret key in memory, so a restore leaves it alone.
_LEFT_ALONE = ("settings",)
# A link that has been used since, or a session that has ended, must not come back to life.
_EMPTIED = ("invitations", "join_codes", "sessions", "sent_forms")
_LAST_IDS = sql.table("sqlite_sequence", sql.column("name"), sql.column("seq"))


def holds_anyone(tx: Transaction) -> bool:
    return any(tx.scalar(select(who.c.id).limit(1)) for who in (tables.grownups, tables.players))


def size_of(db: Database) -> int:
    """In bytes, which is about the most that a backup takes."""
    if db.file:
        return db.file.stat().st_size
    with db.reading() as tx:
        return int(tx.execute(select(func.pg_database_size(func.current_database()))).scalar_one())


def write_backup(db: Database, target: Path, *, gently: bool = False) -> None:
    """The database as it stood at one moment. The file appears only once it is whole.

    A process that also answers taps does it `gently`.
    """
    with draft_in(target.parent) as draft:
        if db.file:
            db.copy_file(draft)
        else:
            _copy_from_postgresql(db, draft, gently)
        draft.chmod(0o600)
        with draft.open("r+b") as written:
            os.fsync(written.fileno())
        draft.replace(target)


@contextmanager
def opened_backup(file: Path, scratch: Path) -> Iterator[Database]:
    """A checked copy of it, in this release's format. The file itself is only read."""
    with draft_in(scratch) as copy:
        shutil.copyfile(file, copy)
        if (log := Path(f"{file}-wal")).exists():  # a data folder's own file, and its last moves
            shutil.copyfile(log, f"{copy}-wal")
        with closing(Database(sqlite_url(copy))) as backup:
            try:
                if backup.format() is None:
                    raise WrongContents(f"{file} is empty.")
                backup.migrate()
            except WrongContents as error:
                raise type(error)(str(error).replace(str(copy), str(file))) from error
            yield backup


def put_back(db: Database, backup: Database, keep_a_copy_in: Path | None = None) -> None:
    """One transaction. The copy is taken while nobody can write, so it misses no move."""

    def keep_a_copy() -> None:
        if keep_a_copy_in:
            write_backup(db, keep_a_copy_in)

    if db.file and backup.file and _page_size(db) == _page_size(backup):
        with draft_in(keep_a_copy_in.parent if keep_a_copy_in else db.file.parent) as draft:
            backup.copy_file(draft)
            _make_ready_to_replace(db, draft)
            db.copy_pages_from(draft, once_locked=keep_a_copy)
    else:
        with db.writing() as tx, backup.reading() as source:
            keep_a_copy()
            for table in reversed(_tables(tx)):
                if table.name not in _LEFT_ALONE:
                    tx.execute(table.delete())
            _copy_rows(source, tx, but=_LEFT_ALONE + _EMPTIED)
            _carry_on_the_series(tx, settings.find(source, settings.BACKUP_SERIES))
            if not db.file:
                _count_on_from_the_last_ids(tx)
    db.scrub()


def set_aside(file: Path, target: Path) -> None:
    """For an SQLite file that cannot be opened, and so cannot be backed up."""
    for ending in ("", "-wal", "-shm"):
        if Path(f"{file}{ending}").exists():
            shutil.move(f"{file}{ending}", f"{target}{ending}")


def _page_size(db: Database) -> object:
    with db.reading() as tx:
        return tx.exec_driver_sql("PRAGMA page_size").scalar()


def _make_ready_to_replace(db: Database, draft: Path) -> None:
    with closing(Database(sqlite_url(draft))) as ready, ready.writing() as tx, db.reading() as live:
        series = settings.find(tx, settings.BACKUP_SERIES)
        for table in _tables(tx):
            if table.name in _LEFT_ALONE + _EMPTIED:
                tx.execute(table.delete())
        _copy_rows(live, tx, but=tables.metadata.tables.keys() - _LEFT_ALONE)
        _carry_on_the_series(tx, series)
        # An id that has been in an address is never used again.
        last_ids = [*live.execute(select(_LAST_IDS)), *tx.execute(select(_LAST_IDS))]
        tx.execute(_LAST_IDS.delete())
        for name, last in dict(sorted((name, last) for name, last in last_ids)).items():
            tx.execute(_LAST_IDS.insert().values(name=name, seq=last))


def _carry_on_the_series(tx: Transaction, series: str | None) -> None:
    """The restored data goes on pruning the daily backups that were made of it."""
    if series:
        settings.save(tx, settings.BACKUP_SERIES, series)


def _copy_from_postgresql(db: Database, file: Path, gently: bool) -> None:
    with db.reading() as source, closing(Database(sqlite_url(file))) as copy:
        copy.migrate(to=formats.format_of(source, db.name) or "")
        with copy.writing() as tx:
            _copy_rows(source, tx, gently=gently)


def _copy_rows(
    source: Transaction, target: Transaction, but: Collection[str] = (), gently: bool = False
) -> None:
    theirs = {table.name: table for table in _tables(source)}
    for table in _tables(target):
        if table.name not in but:
            query = select(theirs[table.name]).execution_options(yield_per=_ROWS_AT_ONCE)
            batches = source.execute(query).mappings().partitions()
            copied = (target.execute(table.insert(), list(map(dict, rows))) for rows in batches)
            for _ in paced(copied) if gently else copied:
                pass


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
