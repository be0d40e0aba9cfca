"""The top of a report: what she can do, what comes next, and how it is going."""

import re
from dataclasses import dataclass
from random import Random

import pytest

from kingscorner.game.cards import Rank
from kingscorner.language import formats
from kingscorner.records import Kind, SavedGame, Sitter
from kingscorner.services import clock
from kingscorner.services.active_time import day_of
from kingscorner.services.play import progress
from kingscorner.services.reports import report_links
from kingscorner.store.classroom import assignments
from kingscorner.store.play import games
from kingscorner.teaching.simulation.pupils import GlowFollower, Pupil, RandomTapper
from scripts.samples import stories
from scripts.samples.stories import Story
from tests.parent import Parent
from tests.visitor import Visitor


@dataclass(frozen=True)
class Changing(Story):
    slips: tuple[float, float] = (0, 0)  # in the first half of the weeks, and the second

    def pupil_after(self, share_of_the_weeks):
        return Pupil(slips=self.slips[share_of_the_weeks >= 0.5])


@pytest.fixture
def parent(app):
    return Parent(app)


def add(parent, story, seed=1):
    with parent.db.writing() as tx:
        return stories.add_child(tx, parent.group, story, Random(seed))


def report(parent, child):
    return parent.get(f"/grownups/children/{child.id}")


def shared(parent, child):
    _, token = report_links.make(parent.db, parent.grownup, child.id, "seed")
    return Visitor(parent.app).get(f"/report/{token}")


def answers(page):
    direction = page.one("[data-trend]")["data-trend"].replace("unsure", "same")  # they read alike
    return page.one("[data-practicing]")["data-practicing"], direction


def test_a_new_child_and_her_first_game(parent):
    mia = parent.add_child()
    page = report(parent, mia)
    assert "Mia has not played yet." in page.one(".can-do").text
    assert page.one(".stops [aria-current]").text == page.one("[data-task] b").text == "Little game"
    tablet = parent.tablet(mia)
    tablet.start(rules="little")
    tablet.play_to_the_end()
    page = report(parent, mia)
    assert answers(page) == ("a-little", "too_early")
    assert "On 1 of the last 7 days, 1 minute in all." in page.text


@pytest.mark.parametrize(
    ("story", "direction", "words"),
    [
        (Changing("Al", Pupil(), 7, 2, slips=(0.5, 0)), "better", "Right without help"),
        (Changing("Al", Pupil(), 7, 2, slips=(0, 0.6)), "worse", "more slips lately"),
        (Changing("Al", Pupil(), 7, 2), "at_the_top", "Doing very well"),
        (Story("Al", GlowFollower(), 7, 2), "too_early", "Play, with Owl’s help"),
        (Story("Al", RandomTapper(), 7, 2), "same", "seems to be guessing"),
    ],
)
def test_each_kind_of_child_gets_her_answer_on_both_pages(parent, story, direction, words):
    child = add(parent, story, seed=2)  # one improver in four is told that she is at the top
    for page in (report(parent, child), shared(parent, child)):
        assert answers(page) == ("often", direction)
        assert words in page.one(".report").text
        assert bool(page.all("[data-half]")) == (direction in ("better", "worse"))
        assert not re.search(r"\b(she|her|he|his|him)\b", page.one(".report").text, re.IGNORECASE)


def test_it_leads_with_her_gains_and_their_days_her_path_and_her_castle(parent):
    child = add(parent, Changing("Al", Pupil(), 7, 1))
    with parent.db.reading() as tx:
        record = progress.record_of(tx, child)
    top = report(parent, child).one(".report section")
    newest = max(record.gained.values())
    assert record.gained[top.select_one("[data-gain]")["data-gain"]] == newest
    assert f"since {formats.day(day_of(newest, 'UTC'))}" in top.select_one("[data-gain]").text
    assert len(top.select(".crowns img")) == len(record.crowns) > 0
    assert top.select("[data-castle] use[href$=red-tower]")
    assert "%" not in top.text


def test_a_skill_is_not_called_secure_without_naming_a_step_of_it_that_is_hard(parent):
    page = report(parent, add(parent, Story("Al", Pupil(weak_step=Rank.FOUR), 7, 2, 0)))
    assert "4 to 3" in page.one("[data-summary=hard]").text
    assert "(but not 4 to 3)" in page.one("[data-skill=down_from_5]").text


def test_verdicts_from_months_ago_are_shown_as_old_even_after_one_more_tap(parent, monkeypatch):
    child = add(parent, Changing("Al", Pupil(), 7, 2, slips=(0.5, 0)))
    assert not report(parent, child).all("[data-old]")
    later = clock.now() + 56 * clock.DAY
    monkeypatch.setattr(clock, "now", lambda: later)
    assert "8 weeks ago" in shared(parent, child).text
    tablet = parent.tablet(child)
    tablet.start(rules="little")
    tablet.take_a_step()
    parent.sign_in()
    page = shared(parent, child)
    assert "What Al could do on" in page.text
    assert page.one("[data-old]")
    assert not page.one("[data-trend] .good")
    for each in (page, parent.get(f"/grownups/groups/{parent.group.id}/skills")):
        assert {mark["data-verdict"] for mark in each.all("[data-verdict]")} - {"new"} == {"old"}


def test_one_tap_makes_the_advice_her_next_step_and_another_takes_it_back(parent):
    child, sibling = parent.add_child("Al"), parent.add_child()
    assert not shared(parent, child).all("form")
    page = parent.submit("[data-task] form", report(parent, child))
    task = page.one("[data-task]:has([data-waiting])")["data-task"]
    for each in (page, shared(parent, child)):
        assert each.one("[data-waiting]").text == "Waiting as the next step"
        assert "Make it the next step" not in each.text
    assert 'action="/assigned"' in parent.tablet(child).get("/").html
    page = parent.submit("form[action$=take-back]", page)
    assert (page.path, page.one("[data-waiting]")) == (f"/grownups/children/{child.id}", None)
    with parent.db.writing() as tx:
        assert [assignments.waiting_for(tx, each.id) for each in (child, sibling)] == [[], []]
        for each in (task, "kings"):
            assignments.add(tx, each, {child.id: None}, clock.now())
    assert "Make it the next step" in report(parent, child).one(f"[data-task={task}]").text
    with parent.db.writing() as tx:
        assignments.add(tx, "check-before", {child.id: None}, clock.now())
    assert report(parent, child).one(f"[data-task={task}] form[action$=take-back]")


def test_one_of_anything_is_singular(parent):
    mia = parent.add_child()
    tablet = parent.tablet(mia)
    tablet.start(rules="little")
    tablet.play_to_the_end()
    page = parent.get(f"/grownups/children/{mia.id}", headers={"Accept-Language": "es"})
    assert "Día de juego 1 Minuto activo 1 Partida terminada 1" in page.text


def test_a_check_is_named_and_is_no_lesson(parent):
    mia = parent.add_child()
    check = SavedGame("check", Kind.CHECK, "check-before", (Sitter(mia.id),), "{}", 1, True)
    with parent.db.writing() as tx:
        games.add_game(tx, check, [], clock.now())
        games.save_scores(tx, check.id, {0: 7})
    page = report(parent, mia)
    assert page.one("[data-check-taken]").text.startswith("Check before the unit: taken on")
    assert page.one("[data-figure=lessons]").text.startswith("0 of")
