"""Taking a backup and putting one back. Both are safe during play, which a restore pauses."""

from datetime import UTC, datetime
from itertools import count
from pathlib import Path

from kingscorner.services import clock
from kingscorner.services.errors import Refused
from kingscorner.store import backups, drafts
from kingscorner.store.database import Database
from kingscorner.store.errors import WrongContents


def back_up(db: Database, folder: Path, target: Path | None = None) -> Path:
    """`folder` is the data folder. `target` is a new file, or a folder to put one in."""
    if (db.file and not db.file.exists()) or db.format() is None:
        raise Refused(f"There is nothing to back up: {db.name} holds no data yet.")
    if target is None or target.is_dir():
        target = _new_name(target or shelf_of(folder), "kingscorner")
    elif target.exists():
        raise Refused(f"{target} exists already. Choose another name.")
    backups.write_backup(db, target)
    return target


def keep_a_copy(db: Database, folder: Path, occasion: str) -> Path:
    target = _new_name(shelf_of(folder), occasion)
    backups.write_backup(db, target)
    return target


def upgrade(db: Database, folder: Path) -> None:
    db.migrate(back_up=lambda old: keep_a_copy(db, folder, f"before-upgrade-from-{old}"))


def restore(db: Database, folder: Path, file: Path) -> Path:
    """Returns where the data that it replaced is kept."""
    with backups.opened_backup(file, shelf_of(folder)) as backup:
        kept = _new_name(shelf_of(folder), "before-restore")
        try:
            upgrade(db, folder)
        except WrongContents:
            if db.file is None:
                raise
            db.close()
            backups.set_aside(db.file, kept)
            db.migrate()
            backups.put_back(db, backup)
        else:
            backups.put_back(db, backup, keep_a_copy_in=kept)
    return kept


def clear_away_unfinished(folder: Path) -> None:
    """The copies that a killed backup or restore left."""
    for place in (folder, folder / "backups"):
        drafts.clear_away(place)


def shelf_of(folder: Path) -> Path:
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    (folder / "backups").mkdir(mode=0o700, exist_ok=True)
    return folder / "backups"


def _new_name(shelf: Path, occasion: str) -> Path:
    stem = f"{occasion}-{datetime.fromtimestamp(clock.now(), UTC).astimezone():%Y-%m-%d-%H%M%S}"
    names = (shelf / f"{stem}{f'-{n}' if n > 1 else ''}.sqlite3" for n in count(1))
    return next(name for name in names if not name.exists())
