"""The database of each release must open whole in every later one."""

import json
import shutil
import sqlite3
from contextlib import closing
from importlib import import_module

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from kingscorner.records import Castle, SmallSkill, Tile
from kingscorner.services import clock
from kingscorner.services.operations.startup import open_database
from kingscorner.services.play import castles, progress
from kingscorner.speech.lines.sitting import WELCOME_BACK
from kingscorner.store.people import players
from kingscorner.store.play import history
from kingscorner.store.tables import devices, games, metadata
from kingscorner.teaching.progress import castle
from kingscorner.teaching.tutor import log
from kingscorner.web.context import TABLET_COOKIE
from tests.commands import run
from tests.store.releases.keep import HERE, as_seen
from tests.stored import every_row
from tests.visitor import Visitor
from tests.web.child.devices import play_it_out

RELEASES = sorted(file.stem for file in HERE.glob("*.sql"))
# As each drew its child's castle: the newest piece, and how many pieces and flowers.
CASTLES = {
    "1.0.0": ("blue-tower", 3, 0),
    "1.1.0": ("blue-tower", 3, 0),
    "1.2.0": ("blue-tower", 3, 0),
    "1.3.0": ("flags", 4, 0),
    "1.4.0": ("flags", 4, 0),
    "1.5.0": ("flags", 4, 0),
    "1.6.0": ("flags", 4, 0),
    "1.7.0": ("flags", 4, 0),
}


@pytest.fixture(params=RELEASES)
def release(request):
    return request.param


@pytest.fixture
def facts(release, monkeypatch):
    facts = json.loads((HERE / f"{release}.json").read_text(encoding="utf-8"))
    monkeypatch.setattr(clock, "now", lambda: facts["made_at"] + 60)
    return facts


@pytest.fixture
def its_file(release, tmp_path):
    with closing(sqlite3.connect(file := tmp_path / "its.sqlite3")) as connection:
        connection.executescript((HERE / f"{release}.sql").read_text(encoding="utf-8"))
    return file


@pytest.fixture
def db(its_file, no_database_yet, tmp_path):
    """Found in the data folder. On PostgreSQL, moved from there."""
    file = shutil.copy(its_file, tmp_path / "kingscorner.sqlite3")
    with closing(open_database()) as database:
        if database.file is None:
            run("restore", file)
        yield database


def test_there_is_a_release_to_open():
    assert RELEASES


def test_it_gets_todays_tables_and_keeps_its_rows(db, facts):
    with db.reading() as tx:
        assert compare_metadata(MigrationContext.configure(tx), metadata) == []
    rows = every_row(db)
    for table in ("grownups", "groups", "players", "devices", "games", "moves", "attempts"):
        assert len(rows[table]) == facts["rows"][table] > 0, table
    for table in ("assignments", "small_groups", "small_group_members", "station_turns", "errands"):
        assert len(rows[table]) == facts["rows"].get(table, 0), table


@pytest.mark.only_on("sqlite")
def test_its_joined_tablets_are_numbered(db, facts):
    with db.reading() as tx:
        numbers = {row.group_id: row.number for row in tx.execute(devices.select())}
    assert numbers == {1: 1, None: None}


@pytest.mark.short_form(backend="sqlite")
def test_its_backup_restores_into_a_new_install_and_over_itself(its_file, no_database_yet, facts):
    for access in ("These accounts are back", "as they were just now"):
        assert access in run("restore", its_file)
    with closing(open_database()) as restored:
        rows = every_row(restored)
    for table in ("grownups", "memberships", "players", "games", "moves", "attempts"):
        assert len(rows[table]) == facts["rows"][table], table


@pytest.mark.short_form(backend="sqlite")
def test_each_keeps_her_language_which_was_once_always_english(app, facts):
    teacher, tablet = Visitor(app), Visitor(app)
    tablet.client.set_cookie(TABLET_COOKIE, facts["unfinished"]["a lesson"]["tablet"])
    teacher.post("/grownups/sign-in", **facts["sign_in"])
    pages = [
        visitor.get(address, headers={"Accept-Language": "es"})
        for visitor, address in ((teacher, "/grownups/"), (tablet, "/learn"))
    ]
    assert [page.one("html")["lang"] for page in pages] == facts.get("languages", ["en", "en"])


@pytest.mark.short_form(backend="sqlite")
def test_every_unfinished_game_match_and_lesson_goes_on(app, facts, release, is_full):
    for name, left in facts["unfinished"].items():
        tablet = Visitor(app)
        tablet.client.set_cookie(TABLET_COOKIE, left["tablet"])
        table = left["table"]
        if tablet.get(left["address"]).one(".passing") and table["hand"]:  # it opens covered
            tablet.tap(do="ready")
            table["revision"] += 1
        seen = as_seen(tablet.page)  # a lesson now leaves out the empty places
        assert seen | {"piles": dict.fromkeys(table["piles"], "") | seen["piles"]} == table, name
        assert tablet.take_a_step().revision == table["revision"] + 1, name
        if hers := left.get("visitor"):
            visitor = Visitor(app)
            visitor.client.set_cookie(TABLET_COOKIE, hers["tablet"])
            assert visitor.get(hers["address"]).hand == hers["table"]["hand"]
            play_it_out(tablet, visitor)
            assert tablet.page.winner
        elif is_full or release == RELEASES[0]:
            assert tablet.play_to_the_end().status == 200, name


@pytest.mark.short_form(backend="sqlite")
def test_owl_welcomes_her_back_to_a_home_with_the_tiles_she_had(app, facts, monkeypatch):
    monkeypatch.setattr(clock, "now", lambda: facts["made_at"] + 24 * 60 * 60)
    tablet = Visitor(app)
    tablet.client.set_cookie(TABLET_COOKIE, facts["unfinished"]["a lesson"]["tablet"])
    home = tablet.get("/")
    if home.path == "/station":
        home = tablet.post("/who", child=facts["child"]["id"])
    assert {"en": WELCOME_BACK, "es": "¡Hola otra vez!"}[home.one("html")["lang"]] in home.caption
    assert len(home.all("nav .home-tile")) == facts.get("tiles", len(Tile))  # once, all of them


@pytest.mark.short_form(backend="sqlite")
def test_the_password_works_and_the_report_shows(app, facts):
    teacher, child = Visitor(app), facts["child"]
    teacher.post("/grownups/sign-in", **facts["sign_in"])
    report = teacher.get(f"/grownups/children/{child['id']}")
    assert child["nickname"] in report.text
    assert report.one("[data-child]")
    games = teacher.get(f"/grownups/children/{child['id']}/games")
    replay = games.one(f"a[href*='{child['finished_game']}']")
    assert teacher.get(replay["href"]).status == 200


@pytest.mark.only_on("sqlite")
def test_each_plays_columns_say_what_its_state_and_log_do(db, facts):
    with db.reading() as tx:
        rows = tx.execute(games.select()).all()
        logs = history.logs(tx, [row.id for row in rows])
    for row in rows:
        state = json.loads(row.state)
        taps = [entries for revision, entries in logs[row.id].items() if revision]
        assert (row.kind == "check") == ("answers" in state), row.topic
        assert row.is_begun == (row.is_finished or any(map(log.begins_a_play, taps))), row.topic
        assert row.is_last_game == bool(state.get("last_game")), row.topic
        assert row.earned_certificate == (row.is_last_game and row.is_finished)
        assert not row.is_closed
    assert sum(row.is_match for row in rows) == 1


@pytest.mark.only_on("sqlite")
def test_no_child_is_sent_back_to_a_lesson_that_she_had_learned(db, facts):
    with db.reading() as tx:
        record = progress.record_of(tx, players.get_player(tx, facts["child"]["id"]))
    assert "kings" in record.crowns
    assert record.knowledge.can(SmallSkill.KINGS)


# By how many she had finished, as up to release 1.7.0: how many pieces and flowers, and the newest.
@pytest.mark.parametrize(
    ("finished", "was"),
    [
        (0, (1, 0, "keep")),
        (9, (8, 2, "pond")),
        (135, (29, 83, "slide")),
        (400, (46, 120, "golden-roof")),
    ],
)
def test_a_castle_of_any_age_is_carried_over(finished, was):
    hers = import_module("kingscorner.store.migrations.versions.0008_choices")._castle(finished)
    assert (len(hers["pieces"]), hers["flowers"], hers["pieces"][-1]) == was
    assert set(hers["pieces"]) <= castle.PIECES.keys()
    assert castle.has_just_earned_a_pick(castle.grown(Castle(**hers), finished + 1, seed=1))


@pytest.mark.short_form(backend="sqlite")
@pytest.mark.parametrize("release", CASTLES)
def test_she_keeps_her_castle_and_every_tile(db, facts, release):
    with db.reading() as tx:
        child = players.get_player(tx, facts["child"]["id"])
        hers = castles.of(tx, child)
    assert ((hers.now.pieces[-1], len(hers.now.pieces), hers.now.flowers), hers.offer) == (
        CASTLES[release],
        [],
    )
    assert child.tiles == set(Tile)
