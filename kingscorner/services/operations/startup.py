"""Finding the data, and making it on the first start."""

import os
import sys
from contextlib import suppress
from pathlib import Path

from kingscorner.services.operations import backups
from kingscorner.store import settings
from kingscorner.store.database import Database, sqlite_url

FILE = "kingscorner.sqlite3"
_STORE_PYTHONS = "Packages/PythonSoftwareFoundation.*/LocalCache/Local"


def data_folder() -> Path:
    """On Windows, this first brings over the data of an earlier release."""
    if named := os.environ.get("KINGSCORNER_DATA"):
        return Path(named).expanduser()
    return _outside_app_data() if sys.platform == "win32" else _app_data()


def folders_left_behind() -> list[Path]:
    """Each Python on Windows may have had data of its own, and only one set can be in use."""
    if sys.platform != "win32" or os.environ.get("KINGSCORNER_DATA"):
        return []
    in_use = data_folder()
    return [folder for folder in _earlier_folders() if folder != in_use]


def find_database(folder: Path) -> Database:
    """As it is: not yet checked, made or upgraded."""
    url = os.environ.get("KINGSCORNER_DATABASE_URL")
    if not url:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        url = sqlite_url(folder.resolve() / FILE)
    return Database(url)


def open_database(folder: Path | None = None) -> Database:
    folder = folder or data_folder()
    database = find_database(folder)
    try:
        backups.upgrade(database, folder)
    except Exception:
        database.close()
        raise
    return database


def has_never_served(db: Database) -> bool:
    with db.reading() as tx:
        return settings.find(tx, settings.SECRET) is None


def _app_data() -> Path:
    from platformdirs import user_data_path  # which the tablet edition does not carry

    return user_data_path("kingscorner", appauthor=False)


def _outside_app_data() -> Path:
    """What Microsoft Store Python writes to AppData lands in its package, and goes when it does."""
    folder = Path.home() / ".kingscorner"
    if (folder / FILE).exists() or not (earlier := _earlier_folders()):
        return folder
    # All or nothing. Windows refuses while a server has the data open, and then it is used there.
    with suppress(OSError):
        earlier[0].rename(folder)
    return folder if (folder / FILE).exists() else earlier[0]


def _earlier_folders() -> list[Path]:
    """Those that hold a database, the last used first."""
    usual = _app_data()
    redirected = usual.parent.glob(f"{_STORE_PYTHONS}/{usual.name}")
    # To a Store Python the usual folder is its own under another name, which `resolve` undoes.
    found = {folder.resolve() for folder in (usual, *redirected) if (folder / FILE).exists()}
    return sorted(found, key=_last_written, reverse=True)


def _last_written(folder: Path) -> float:
    return max((file.stat().st_mtime for file in folder.glob(f"{FILE}*")), default=0)
