"""The sample report and the sample class."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from random import Random
from unittest.mock import Mock

import pytest

from kingscorner.language import formats
from kingscorner.services import active_time, clock
from kingscorner.services.operations import sample, sample_files
from kingscorner.services.reports import child_report
from kingscorner.services.roster import children
from kingscorner.store.database import Database, sqlite_url
from kingscorner.teaching.simulation.pupils import Pupil
from kingscorner.web import create_app
from kingscorner.web.edition import SERVER
from kingscorner.web.sample.showcase import Showcase
from tests.parent import Parent
from tests.samples import look_around
from tests.visitor import Visitor
from tests.web.test_access import every_row


@pytest.fixture
def as_installed(app):
    """With no samples made ahead of time."""
    showcases = {name: Showcase(name, SERVER, create_app) for name in sample_files.KINDS}
    app.extensions["samples"] = showcases
    yield app
    for showcase in showcases.values():
        showcase.close()


@pytest.mark.parametrize("address", ["localhost", "192.168.1.9"])
@pytest.mark.parametrize("has_an_account", [False, True])
def test_both_are_one_tap_from_the_door(app, child, address, has_an_account):
    if has_an_account:
        Parent(app)
    door = child.get(f"http://{address}/grownups")
    report, class_ = (child.get(link["href"]) for link in door.all("a[href*=sample]"))
    assert (report.one("h1").text, class_.one("h1").text) == ("Maya", "1B")
    assert "simulated" in report.text
    assert "simulated" in class_.text


@pytest.mark.parametrize("name", sample_files.KINDS)
def test_every_link_stays_inside_and_the_real_data_is_neither_shown_nor_changed(app, db, name):
    parent = Parent(app, "Quillfeather")
    parent.add_child("Quillfeather's eldest")
    before = every_row(db)
    pages = look_around(parent, f"/sample/{name}")
    assert f"/sample/{name}/grownups/children/N/games/N?step=N" in pages
    assert name == "report" or "/sample/class/grownups/groups/N/skills" in pages
    assert not any("Quillfeather" in page.html for page in pages.values())
    assert every_row(db) == before


@pytest.mark.parametrize(
    "page", ["account", "children/1/settings", "children/99", "../play", "%00"]
)
def test_no_other_page_is_in_a_sample(child, page):
    assert child.get(f"/sample/report/grownups/{page}").status == 404


def test_a_sample_takes_no_form(child):
    assert child.post("/sample/class/grownups/groups/1/assignments", task="easy").status == 405


def test_a_sample_keeps_the_language_of_the_door(child):
    child.press("a[href*=sample]", child.get("/grownups/sign-in?lang=es"))
    assert child.press("[data-game]").one("html")["lang"] == "es"


def test_its_children_have_always_played_lately(child, monkeypatch):
    def played(days_on):
        monkeypatch.setattr(clock, "now", lambda: now + days_on * clock.DAY)
        today = active_time.day_of(clock.now(), "UTC")
        latest = child.get("/sample/report").one("[data-game]").text
        days = (today.fromordinal(today.toordinal() - ago) for ago in range(8))
        return [formats.day(day, "MMMEd").into("en") + "," in latest for day in days].index(True)

    now = clock.now()
    assert played(0) == played(400) == played(1) > 0


def test_what_she_has_gained_moves_in_time_with_her_play(samples, monkeypatch):
    def gained_ago(days_on):
        monkeypatch.setattr(clock, "now", lambda: now + days_on * clock.DAY)
        maya = children.open_child(db, sample_files.bring_up_to_today(db), 1)
        return {skill: clock.now() - at for skill, at in maya.gained.items()}

    now = clock.now()
    with closing(Database(sqlite_url(samples / "report"))) as db:
        assert gained_ago(30) == gained_ago(0) != {}


def test_a_sample_child_who_has_played_the_big_game_has_her_certificate(db, parent):
    story = sample.Story("Ada", Pupil(), days_a_week=5, weeks=5, early_slips=0)
    with db.writing() as tx:
        ada = sample.add_child(tx, parent.group, story, Random(1))
    assert parent.get(f"/grownups/children/{ada.id}/certificate").one("[data-certificate]")


def test_a_page_is_drawn_once_however_often_it_is_reloaded(child, monkeypatch):
    monkeypatch.setattr(child_report, "build", build := Mock(wraps=child_report.build))
    assert len({child.get("/sample/report?again").html for _ in range(5)}) == 1
    assert build.call_count == 1


def test_a_sample_that_cannot_be_made_says_so_and_is_not_tried_at_every_reload(
    as_installed, child, monkeypatch
):
    monkeypatch.setattr(sample_files, "make_apart", make := Mock(side_effect=OSError("full")))
    pages = [child.get("/sample/class") for _ in range(3)]
    assert {(page.status, "could not be made" in page.text) for page in pages} == {(503, True)}
    assert make.call_count == 1


@pytest.mark.slow
def test_the_real_report_is_made_once_and_replaces_an_older_releases(
    as_installed, tmp_path, monkeypatch
):
    (tmp_path / "samples").mkdir()
    (older := tmp_path / "samples" / "report-older").touch()
    monkeypatch.setattr(sample_files, "make_apart", make := Mock(wraps=sample_files.make_apart))
    with ThreadPoolExecutor() as pool:
        pages = list(pool.map(lambda _: Visitor(as_installed).get("/sample/report"), range(3)))
    assert [page.one("h1").text for page in pages] == ["Maya"] * 3
    assert (make.call_count, older.exists()) == (1, False)
