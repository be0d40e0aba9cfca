"""The sample report and the sample class."""

import re
import shutil
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import compress
from random import Random
from unittest.mock import Mock

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from kingscorner.language import formats
from kingscorner.services import active_time, clock
from kingscorner.services.operations import samples
from kingscorner.services.reports import child_report
from kingscorner.services.roster import children
from kingscorner.store.tables import metadata
from kingscorner.teaching.simulation.pupils import Pupil
from kingscorner.web import create_app
from kingscorner.web.edition import SERVER
from kingscorner.web.sample.showcase import Showcase
from scripts.samples import stories
from tests.parent import Parent
from tests.samples import look_around
from tests.visitor import Visitor
from tests.web.test_access import every_row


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


@pytest.mark.parametrize("name", samples.KINDS)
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


def test_what_she_has_gained_moves_in_time_with_her_play(tmp_path, monkeypatch):
    def gained_ago(days_on):
        monkeypatch.setattr(clock, "now", lambda: now + days_on * clock.DAY)
        maya = children.open_child(db, samples.bring_up_to_today(db), 1)
        return {skill: clock.now() - at for skill, at in maya.gained.items()}

    now = clock.now()
    with closing(samples.open_a_copy("report", tmp_path)) as db:
        assert gained_ago(30) == gained_ago(0) != {}


def test_a_sample_child_who_has_played_the_big_game_has_her_certificate(db, parent):
    story = stories.Story("Ada", Pupil(), days_a_week=5, weeks=5, early_slips=0)
    with db.writing() as tx:
        ada = stories.add_child(tx, parent.group, story, Random(1))
    assert parent.get(f"/grownups/children/{ada.id}/certificate").one("[data-certificate]")


def test_a_page_is_drawn_once_however_often_it_is_reloaded(child, backend, monkeypatch):
    monkeypatch.setattr(child_report, "build", build := Mock(wraps=child_report.build))
    assert len({child.get(f"/sample/report?again={backend}").html for _ in range(5)}) == 1
    assert build.call_count == 1


@pytest.mark.parametrize("name", samples.KINDS)
def test_a_sample_has_todays_tables(name, tmp_path):
    with closing(samples.open_a_copy(name, tmp_path)) as db, db.reading() as tx:
        differences = compare_metadata(MigrationContext.configure(tx), metadata)
    assert differences == [], "Run: python -m scripts.samples"


def test_only_a_few_of_the_sample_class_need_their_teacher(child):
    assert 2 <= len(child.get("/sample/class").all("[data-concern]")) <= 4


def test_a_step_that_she_gets_right_is_drawn_as_secure_as_its_skill(child):
    page = child.get("/sample/report")
    assert page.one("[data-skill=next_number] [data-verdict]").text == "Secure"
    steps = page.all("[data-step]")
    figures = [map(int, re.findall(r"(\d+) of (\d+) alone", step.text)[0]) for step in steps]
    seldom_missed = [right >= 0.9 * tries for right, tries in figures]
    assert {step["class"][0] for step in compress(steps, seldom_missed)} == {"secure"}
    assert [step["data-step"] for step in steps if "hard" in step["class"]] == ["7"]


def test_the_step_that_a_report_names_has_the_same_figures_on_its_ladder(child):
    page = child.get("/sample/report")
    [figures] = re.findall(r"right in (\d+ of \d+) tries", page.one("[data-summary=hard]").text)
    assert page.one("[data-step].hard > span:not([class])").text == f"{figures} alone"


def test_a_sample_outlasts_the_clearing_of_temporary_files(app, child, monkeypatch):
    monkeypatch.setattr(samples, "open_a_copy", opening := Mock(wraps=samples.open_a_copy))
    with closing(Showcase("report", SERVER, create_app)) as showcase:
        app.extensions["samples"] = {"report": showcase}
        child.get("/sample/report")
        shutil.rmtree(opening.call_args.args[1])
        assert child.get("/sample/report/grownups/groups/1").one(".roll")


def test_several_who_come_at_once_share_one_copy(app, monkeypatch):
    monkeypatch.setattr(samples, "open_a_copy", opening := Mock(wraps=samples.open_a_copy))
    with closing(Showcase("report", SERVER, create_app)) as showcase, ThreadPoolExecutor() as pool:
        app.extensions["samples"] = {"report": showcase}
        pages = list(pool.map(lambda _: Visitor(app).get("/sample/report"), range(3)))
    assert [page.one("h1").text for page in pages] == ["Maya"] * 3
    assert (opening.call_count, opening.call_args.args[1].exists()) == (1, False)
