"""A claim on a file that ends with its process, however that ends.

It is SQLite's own lock, which works alike on every system, between threads as between processes.
"""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

_WAIT_SECONDS = 0.1  # or two who asked in the same instant could both be refused


@contextmanager
def claimed(file: Path) -> Iterator[bool]:
    """Makes the file if need be. False if someone else holds it."""
    with ExitStack() as held:
        try:
            connection = held.enter_context(closing(sqlite3.connect(file, timeout=_WAIT_SECONDS)))
            connection.executescript("PRAGMA journal_mode=OFF; BEGIN EXCLUSIVE")
            is_ours = True
        except sqlite3.DatabaseError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise OSError(errno.EIO, str(error)) from error
            is_ours = False
        yield is_ours
