"""Each sample is a small database of its own, apart from the real data.

It is made once for each version of the code, so it shows today's tutor in today's tables.
"""

import hashlib
import os
import shutil
import subprocess
import sys
from contextlib import closing
from functools import cache
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import kingscorner
from kingscorner.records import GroupKind, Grownup
from kingscorner.services import clock
from kingscorner.services.grownups import accounts, passwords
from kingscorner.services.operations.startup import data_folder
from kingscorner.store import postdating
from kingscorner.store.database import Database, sqlite_url
from kingscorner.store.people import grownups

KINDS = {"report": GroupKind.FAMILY, "class": GroupKind.CLASS}  # by the sample's name

_PACKAGE = Path(kingscorner.__file__).parent
_MADE_AT = 1_767_268_800  # any noon: the same code then makes the same file


class NotMade(Exception):
    pass


def ready(name: str) -> Path:
    """Its file. Making it takes some seconds, in another process, so that no tap waits."""
    file = data_folder().resolve() / "samples" / f"{name}-{_version()}"
    if not file.exists():
        try:
            file.parent.mkdir(parents=True, exist_ok=True)
            make_apart(name, file)
            for other in file.parent.glob(f"{name}-*"):
                if not other.name.startswith(file.name):
                    shutil.rmtree(other) if other.is_dir() else other.unlink(missing_ok=True)
        except OSError as error:
            raise NotMade(str(error)) from error
    return file


def make_apart(name: str, file: Path) -> None:
    with TemporaryDirectory(prefix=file.name, dir=file.parent) as scratch:
        made = Path(scratch, name)
        command = [sys.executable, "-m", __name__, name, str(made)]
        alike = os.environ | {"PYTHONHASHSEED": "0"}  # a saved game holds sets
        ran = subprocess.run(
            command, cwd=_PACKAGE.parent, env=alike, capture_output=True, errors="replace"
        )
        if ran.returncode:
            raise NotMade(ran.stderr)
        if not file.exists():  # another server may have been first, and have it open
            made.replace(file)


def make(name: str, file: Path) -> None:
    from kingscorner.services.operations import sample  # only its maker needs the simulation

    with closing(Database(sqlite_url(file))) as db:
        db.migrate()
        sample.add_group(db, _add_the_grownup(db), KINDS[name], Random(1))


def bring_up_to_today(db: Database) -> Grownup:
    """So that its children last played yesterday. Returns the one who may see them."""
    with db.writing() as tx:
        if days := clock.now() // clock.DAY - postdating.made_at(tx) // clock.DAY:
            postdating.move_every_time(tx, days * clock.DAY)
        return grownups.every_grownup(tx)[0]


def _add_the_grownup(db: Database) -> Grownup:
    with db.writing() as tx:
        return accounts.add(tx, "sample", passwords.NONE)


@cache
def _version() -> str:
    source = b"".join(file.read_bytes() for file in sorted(_PACKAGE.rglob("*.py")))
    return hashlib.sha256(source).hexdigest()[:12]


if __name__ == "__main__":
    clock.now = lambda: _MADE_AT
    make(sys.argv[1], Path(sys.argv[2]))
