"""A full disk, a locked or damaged database and a lost connection, each really brought about."""

import os
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from threading import Semaphore

import pytest

from kingscorner.services import clock
from kingscorner.services.operations.startup import open_database
from kingscorner.store import engines
from kingscorner.store.errors import StoreDamaged
from kingscorner.web import create_app
from kingscorner.web.edition import SERVER
from kingscorner.web.sample.showcase import Showcase
from scripts.benchmarks.players import Child
from tests.parent import Parent
from tests.postgresql import run
from tests.server import serving_in_this_process
from tests.stored import every_row
from tests.web.household import Household
from tests.web.routes import Access, access_to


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


def test_pages_that_only_read_open_while_many_taps_wait_for_the_lock(app, db, monkeypatch):
    """The taps can neither end nor give up until the pages have been answered."""
    monkeypatch.setattr(engines, "BUSY_SECONDS", 600)
    db.close()  # its connections have the shorter time
    waiting, playing = Semaphore(0), db.playing
    with serving_in_this_process(app) as port, ThreadPoolExecutor(40) as pool:
        reader, *children = (Child(port) for _ in range(41))
        for child in (reader, *children):
            child.start("little")
        monkeypatch.setattr(db, "playing", lambda: waiting.release() or playing())
        with locked():
            taps = [pool.submit(child.act) for child in children]
            assert waiting.acquire(timeout=30)
            for page in ("/healthz", "/", reader.game, "/static/any/css/base.css"):
                assert reader.request("GET", page).status == 200
            assert not any(tap.done() for tap in taps)
        assert {tap.result().status for tap in taps} == {200}
        for child in (reader, *children):
            child.close()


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


@pytest.mark.only_on("sqlite")
def test_every_page_that_only_reads_opens_on_a_full_disk(app, monkeypatch):
    ours, later = Household(app, "Robin"), clock.now() + 60
    monkeypatch.setattr(clock, "now", lambda: later)
    statuses = {}
    with no_file_can_grow():
        for rule in (rule for rule in app.url_map.iter_rules() if "GET" in rule.methods):
            is_hers = access_to(rule.endpoint) in (Access.ANYONE, Access.HER_GAME)
            statuses[rule.endpoint] = ours.send(
                ours.tablet if is_hers else ours.parent, rule
            ).status
    assert statuses["grownups.reports.show"] == statuses["child.home.show"] == 200
    del statuses["sample.show"]  # it unpacks a copy
    assert [endpoint for endpoint, status in statuses.items() if status >= 500] == []


@pytest.mark.only_on("sqlite")
def test_a_sample_asks_to_try_again_on_a_full_disk_and_then_opens(app, child):
    with closing(Showcase("report", SERVER, create_app)) as showcase:
        app.extensions["samples"] = {"report": showcase}
        with no_file_can_grow():
            assert child.get("/sample/report").status == 503
        assert child.get("/sample/report").status == 200


@pytest.mark.only_on("sqlite")
def test_a_childs_screen_on_a_full_disk_still_shuts_the_grownup_side(app):
    parent = Parent(app)
    with no_file_can_grow():
        assert parent.get("/").status == 200
    assert parent.get("/grownups").path == "/grownups/sign-in"


@pytest.mark.only_on("sqlite")
@pytest.mark.parametrize("kept", [0, 8192])
def test_damage_under_a_running_server_is_called_damage(db, child, kept):
    table = child.start()
    assert db.scrub()
    assert child.get("/healthz").status == 200
    os.truncate(db.file, kept)
    assert (child.get("/healthz").status, "is damaged" in child.page.text) == (503, True)
    assert child.tap(table, do="hint").status == 503
    db.close()  # its connections remember pages
    assert (child.get(table.path).status, "is damaged" in child.page.text) == (503, True)
    assert child.get("/healthz").status == 503
    assert db.file.stat().st_size == kept


@pytest.mark.only_on("postgresql")
def test_damage_that_postgresql_reports_is_called_damage(db, child):
    with pytest.raises(StoreDamaged), db.reading() as tx:
        tx.exec_driver_sql("DO $$ BEGIN RAISE data_corrupted; END $$")
    assert (child.get("/healthz").status, "is damaged" in child.page.text) == (503, True)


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
