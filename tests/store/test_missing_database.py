"""A database that is gone is never begun afresh, and a restore over it is all or nothing."""

import os
import shutil
from contextlib import closing
from itertools import count
from pathlib import Path

import pytest

from kingscorner.services.operations import backups
from kingscorner.services.operations.startup import open_database
from kingscorner.store import backups as stored_backups
from tests.commands import run
from tests.parent import Parent
from tests.stored import every_row

on_sqlite = pytest.mark.only_on("sqlite")


def remove(db, *endings):
    for ending in endings:
        Path(f"{db.file}{ending}").unlink()


FAULTS = {
    "the file is removed": lambda db: remove(db, ""),
    "the file is emptied": lambda db: os.truncate(db.file, 0),
    "all three are removed": lambda db: remove(db, "", "-wal", "-shm"),
    "another is moved over it": lambda db: Path(shutil.copy(db.file, f"{db.file}2")).replace(
        db.file
    ),
}


@pytest.fixture
def saved(app, db, child, tmp_path):
    """In the data folder's backups, with the child's game in it."""
    Parent(app).add_child()
    child.start()
    return backups.back_up(db, tmp_path)


def names_the_way_back(output, saved):
    return f'start.py restore "{saved}"' in output


@on_sqlite
@pytest.mark.parametrize("fault", FAULTS)
def test_a_running_server_refuses_taps_until_a_restore(db, child, saved, caplog, fault):
    table = child.page
    FAULTS[fault](db)
    files = set(db.file.parent.iterdir())
    for page in (child.tap(table, do="hint"), child.get("/healthz"), child.get(table.path)):
        assert (page.status, "damaged or missing" in page.text) == (503, True)
    assert names_the_way_back(caplog.text, saved)
    assert set(db.file.parent.iterdir()) == files
    db.file.unlink(missing_ok=True)
    run("restore", saved)
    assert child.get("/healthz").status == 200
    assert child.tap(table, do="hint").revision == 1
    with closing(open_database()) as another:
        assert len(every_row(another)["moves"]) == 2


@on_sqlite
def test_a_server_that_met_damage_plays_on_after_a_restore(db, child, saved):
    table = child.page
    assert db.scrub()
    os.truncate(db.file, 8192)
    assert child.get("/healthz").status == 503
    run("restore", saved)
    assert child.tap(table, do="hint").revision == 1


@on_sqlite
def test_a_file_that_loses_its_end_takes_no_tap(db, child, saved):
    assert db.scrub()
    table = child.tap(do="hint")
    os.truncate(db.file, db.file.stat().st_size // 2)
    assert child.tap(table, do="hint").status == 503
    assert child.get("/healthz").status == 503


@on_sqlite
def test_a_file_that_a_restore_makes_smaller_plays_on(db, child, saved):
    table = child.page
    with db.writing() as tx:
        tx.exec_driver_sql("CREATE TABLE padding AS SELECT zeroblob(500000)")
        tx.exec_driver_sql("DROP TABLE padding")
    assert db.scrub()
    assert child.get("/healthz").status == 200
    size = db.file.stat().st_size
    run("restore", saved)
    assert db.file.stat().st_size < size
    assert child.tap(table, do="hint").revision == 1


@on_sqlite
def test_without_its_log_a_server_takes_no_tap_and_a_restart_loses_none(db, child, saved):
    table = child.tap(do="hint")
    remove(db, "-wal")
    assert child.tap(table, do="hint").status == 503
    db.close()
    assert child.tap(table, do="hint").revision == 2


@on_sqlite
def test_a_file_that_is_put_back_goes_on(db, child, saved, tmp_path):
    table = child.tap(do="hint")
    db.file.rename(tmp_path / "away")
    assert child.tap(table, do="hint").status == 503
    (tmp_path / "away").rename(db.file)
    assert child.tap(table, do="hint").revision == 2


def test_no_command_begins_afresh_beside_backups(no_database_yet, tmp_path):
    (shelf := tmp_path / "backups").mkdir()
    newest = shelf / "daily-2027-01-15-abc123.sqlite3"
    others = ("kingscorner-2027-01-14-160000", "before-restore-2027-01-16-090000")
    for file in (newest, *(shelf / f"{name}.sqlite3" for name in others)):
        file.touch()
    for command in (("--host", "127.0.0.1", "--port", 0), ("invite",), ("backup",)):
        assert names_the_way_back(run(*command, status=1), newest)
    assert list(tmp_path.iterdir()) == [shelf]
    shutil.rmtree(shelf)
    assert "/welcome/" in run("invite")


def test_a_log_with_no_database_is_no_first_start(tmp_path):
    (tmp_path / "kingscorner.sqlite3-wal").touch()
    assert "start.py restore FILE" in run("invite", status=1)


@on_sqlite
@pytest.mark.parametrize("spoil", [Path.unlink, lambda file: os.truncate(file, 8192)])
def test_a_restore_that_stops_at_any_step_leaves_no_new_install(db, saved, monkeypatch, spoil):
    games = every_row(db)["games"]
    db.close()
    spoil(db.file)

    def stopping(step):
        def or_stop(*arguments, **more):
            if next(steps_left) == 0:
                raise OSError("stopped")
            return step(*arguments, **more)

        return or_stop

    for stop_after in range(20):
        steps_left = count(stop_after, -1)
        with monkeypatch.context() as patch:
            for name in ("replace", "unlink"):
                patch.setattr(Path, name, stopping(getattr(Path, name)))
            try:
                backups.restore(db, saved.parents[1], saved)
                break
            except OSError:
                pass
        assert names_the_way_back(run("invite", status=1), saved)
    assert stop_after >= 3
    assert every_row(db)["games"] == games


@pytest.mark.only_on("postgresql")
def test_a_restore_that_stops_leaves_a_new_postgresql_database_empty(saved, cluster, monkeypatch):
    def stop(*_):
        raise OSError("stopped")

    monkeypatch.setenv("KINGSCORNER_DATABASE_URL", cluster.new())
    monkeypatch.setattr(stored_backups, "copy_rows", stop)
    run("restore", saved, status=1)
    assert names_the_way_back(run("invite", status=1), saved)
