"""The backup that a running server makes unasked, once on each day that it is on."""

import errno
import secrets
import shutil
from datetime import UTC, datetime
from pathlib import Path

from kingscorner.services import clock
from kingscorner.services.operations.backups import shelf_of
from kingscorner.store import backups, settings
from kingscorner.store.claims import claimed
from kingscorner.store.database import Database

KEPT = 14
_SPARE_BYTES = 100_000_000  # that a backup must leave free, or it would stop play


def back_up_if_due(db: Database, folder: Path) -> Path | None:
    """Returns the new file, if this call made one. Old ones go only once it is whole."""
    if (series := _series(db)) is None:
        return None
    shelf = shelf_of(folder)
    today = datetime.fromtimestamp(clock.now(), UTC).astimezone().date()
    target = shelf / f"daily-{today}-{series}.sqlite3"
    if target.exists():
        return None
    with claimed(shelf / ".daily-lock") as is_ours:
        if not is_ours or target.exists():
            return None
        db.format()  # reads it all, and refuses a damaged one
        if shutil.disk_usage(shelf).free < backups.size_of(db) + _SPARE_BYTES:
            raise OSError(errno.ENOSPC, "The disk is too full for a backup")
        backups.write_backup(db, target, gently=True)
        made = shelf.glob(f"daily-????-??-??-{series}.sqlite3")
        # One dated after today is from a wrong clock, and must not hold its place for years.
        for old in sorted(made, key=lambda file: (file <= target, file))[:-KEPT]:
            old.unlink()
    return target


def _series(db: Database) -> str | None:
    """None while nobody is stored. A database begun afresh has its own, and prunes no other."""
    with db.reading() as tx:
        if not backups.holds_anyone(tx):
            return None
        if series := settings.find(tx, settings.BACKUP_SERIES):
            return series
    with db.writing() as tx:
        series = settings.find(tx, settings.BACKUP_SERIES) or secrets.token_hex(3)
        settings.save(tx, settings.BACKUP_SERIES, series)
    return series
