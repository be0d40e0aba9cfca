"""Finding the data, and making it on the first start."""

import os
from pathlib import Path

from platformdirs import user_data_path

from kingscorner.services.operations import backups
from kingscorner.store.database import Database, sqlite_url


def data_folder() -> Path:
    named = os.environ.get("KINGSCORNER_DATA")
    return Path(named).expanduser() if named else user_data_path("kingscorner", appauthor=False)


def find_database(folder: Path) -> Database:
    """As it is: not yet checked, made or upgraded."""
    url = os.environ.get("KINGSCORNER_DATABASE_URL")
    if not url:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        url = sqlite_url(folder.resolve() / "kingscorner.sqlite3")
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
