"""Plays the sample report and the sample class afresh. Run: python -m scripts.samples"""

import gzip
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from kingscorner.services import clock
from kingscorner.services.grownups import accounts, passwords
from kingscorner.services.operations import samples
from kingscorner.store.database import Database, sqlite_url
from scripts.samples import stories

_ANY_NOON = 1_767_268_800


def make(name: str, file: Path) -> None:
    with closing(Database(sqlite_url(file))) as db:
        db.migrate()
        with db.writing() as tx:
            grownup = accounts.add(tx, "sample", passwords.NONE)
        stories.add_group(db, grownup, samples.KINDS[name], Random(1))


if __name__ == "__main__":
    clock.now = lambda: _ANY_NOON
    with TemporaryDirectory() as scratch:
        for name in samples.KINDS:
            make(name, file := Path(scratch, name))
            samples.packed(name).write_bytes(gzip.compress(file.read_bytes(), mtime=0))
            print(samples.packed(name))
