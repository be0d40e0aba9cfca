"""A school's year on the disk. Run: python -m scripts.benchmarks.disk

300 children each get copies of a sample child's history, for about 20 minutes on each of 180 days.
It needs 5 GB. One daily backup is real, and the days after it get further names for that file.
"""

from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from kingscorner.services import clock
from kingscorner.services.operations.daily_backups import back_up_if_due
from kingscorner.services.operations.startup import open_database
from kingscorner.store import backups
from scripts.benchmarks.big_class import build

CHILDREN, TIMES, DAYS = 300, 58, 21


def measure(folder: Path) -> None:
    with closing(open_database(folder)) as db:
        with db.reading() as tx:
            seconds = tx.exec_driver_sql(
                "SELECT sum(played_at - started_at) FROM games"
            ).scalar_one()
        first, began, most = back_up_if_due(db, folder), clock.now(), 0
        assert first
        real = folder / "real"
        real.hardlink_to(first)
        for day in range(1, DAYS):
            with (
                patch.object(clock, "now", return_value=began + day * clock.DAY),
                patch.object(db, "format"),
                patch.object(backups, "write_backup", lambda _, to, **__: to.hardlink_to(real)),
            ):
                back_up_if_due(db, folder)
            most = max(most, sum(file.stat().st_size for file in folder.glob("backups/daily-*")))
        print(f"Each child has played for {seconds / 60 / CHILDREN:.0f} minutes.")
        print(f"The database: {backups.size_of(db) / 1e9:.2f} GB")
        print(f"One backup: {real.stat().st_size / 1e9:.2f} GB")
        print(f"All that are kept: {most / 1e9:.2f} GB")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        build(Path(scratch), CHILDREN, TIMES)
        measure(Path(scratch))
