"""What a report costs as a child's history grows. Run: python -m scripts.benchmarks.reports"""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time

from flask import Flask, render_template

from kingscorner.records import Group, GroupKind, Player
from kingscorner.services.grownups import accounts
from kingscorner.services.play import progress
from kingscorner.services.reports import child_report, glances
from kingscorner.services.roster import groups
from kingscorner.store.database import Database, sqlite_url
from kingscorner.teaching.simulation.pupils import Pupil
from kingscorner.web import create_app
from scripts.samples import stories
from scripts.samples.stories import Story

WEEKS = (8, 80)
DAYS_A_WEEK = 5
CLASS_SIZE = 24
REPEATS = 50


def draw_report(app: Flask, db: Database, child: Player, group: Group) -> None:
    with app.test_request_context(), db.reading() as tx:
        render_template("grownups/reports/body.html", report=child_report.build(tx, child, group))


def assess_a_class(db: Database, child: Player) -> None:
    with db.reading() as tx:
        for _ in range(CLASS_SIZE):
            glances.glance_at(tx, child, progress.record_of(tx, child))


def milliseconds(work: Callable[[], None]) -> str:
    times = []
    for _ in range(REPEATS):
        began = process_time()
        work()
        times.append(process_time() - began)
    return f"{1000 * median(times):.1f} ms"


def measure(weeks: int, folder: Path) -> None:
    db = Database(sqlite_url(folder / f"{weeks}.sqlite3"))
    db.migrate()
    grownup = accounts.add_grownup(db, "benchmark", "a long password")
    group = groups.add_group(db, grownup, "Simulated", GroupKind.FAMILY)
    with db.writing() as tx:
        child = stories.add_child(tx, group, Story("Sim", Pupil(), DAYS_A_WEEK, weeks), Random(1))
    report = milliseconds(partial(draw_report, create_app(db), db, child, group))
    print(f"| {weeks} weeks | {report} | {milliseconds(partial(assess_a_class, db, child))} |")
    db.close()


def main() -> None:
    print(f"| History | One report | Verdicts for {CLASS_SIZE} |\n|---|---|---|")
    with TemporaryDirectory() as folder:
        for weeks in WEEKS:
            measure(weeks, Path(folder))


if __name__ == "__main__":
    main()
