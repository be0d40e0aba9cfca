"""A full disk, a locked database and a lost connection, each really brought about."""

import os
from contextlib import closing, contextmanager

import pytest

from kingscorner.services.operations.startup import open_database
from kingscorner.store import engines
from tests.parent import Parent
from tests.postgresql import run
from tests.stored import every_row


@pytest.fixture(autouse=True)
def _impatient(monkeypatch):
    monkeypatch.setattr(engines, "BUSY_SECONDS", 0.1)


@contextmanager
def locked():
    with closing(open_database()) as another, another.writing():
        yield


@contextmanager
def no_file_can_grow():
    resource = pytest.importorskip("resource")
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


def is_asked_to_try_again(page):
    return page.status == 503 and "Please try again" in page.text and page.one("a[href='/']")


def check_that_nothing_is_lost(app, db, fault):
    parent = Parent(app)
    child = parent.tablet(parent.add_child())
    child.start()
    table, before = child.take_a_step(), every_row(db)
    with fault():
        refused = [child.tap(table, do="hint"), child.start(), child.post("/learn", lesson="kings")]
        meanwhile = child.get(table.path)
    assert all(map(is_asked_to_try_again, refused))
    assert (meanwhile.hand, meanwhile.revision) == (table.hand, table.revision)
    assert every_row(db) == before
    assert child.tap(table, do="hint").revision == table.revision + 1
    assert child.play_to_the_end().winner


def test_a_locked_database_asks_to_try_again_and_loses_nothing(app, db):
    check_that_nothing_is_lost(app, db, locked)


@pytest.mark.only_on("sqlite")
def test_a_disk_that_takes_no_write_asks_to_try_again_and_loses_nothing(app, db):
    check_that_nothing_is_lost(app, db, no_file_can_grow)


@pytest.mark.only_on("sqlite")
def test_a_disk_that_fills_up_during_play_keeps_every_answered_move(db, child, caplog):
    table = child.start()
    with db.reading() as tx:  # one thread at a time, so this is the only connection
        tx.exec_driver_sql("PRAGMA max_page_count=1")  # no more than it has now
    while child.tap(table, do="hint").status == 200 and table.revision < 500:
        table = child.page
    assert is_asked_to_try_again(child.page)
    assert "disk is full" in caplog.text
    assert len(every_row(db)["moves"]) == table.revision + 1
    with db.reading() as tx:
        tx.exec_driver_sql("PRAGMA max_page_count=1000000")
    assert child.tap(table, do="hint").revision == table.revision + 1


@pytest.mark.only_on("postgresql")
def test_play_goes_on_after_postgresql_has_been_away(child, cluster):
    table, name = child.start(), os.environ["KINGSCORNER_DATABASE_URL"].split("?")[0].split("/")[-1]
    hang_up = f"SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname='{name}'"
    run(cluster.url, f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
    try:
        run(cluster.url, hang_up)
        assert is_asked_to_try_again(child.tap(table, do="hint"))
        assert is_asked_to_try_again(child.get("/"))
        assert child.get("/healthz").status == 503
    finally:
        run(cluster.url, f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")
    assert child.tap(table, do="hint").revision == 1
    run(cluster.url, hang_up)
    assert child.tap(do="hint").revision == 2
