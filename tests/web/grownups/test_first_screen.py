"""The three answers at the top of a report."""

import re
from dataclasses import dataclass
from random import Random

import pytest

from kingscorner.records import Kind, SavedGame, Sitter
from kingscorner.services import clock
from kingscorner.services.operations import sample
from kingscorner.services.operations.sample import Story
from kingscorner.services.reports import child_report, report_links
from kingscorner.store.classroom import assignments
from kingscorner.store.play import games
from kingscorner.teaching.simulation.pupils import GlowFollower, Pupil, RandomTapper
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


def add(parent, story):
    with parent.db.writing() as tx:
        return sample.add_child(tx, parent.group, story, Random(1))


def report(parent, child):
    return parent.get(f"/grownups/children/{child.id}")


def shared(parent, child):
    _, token = report_links.make(parent.db, parent.grownup, child.id, "seed")
    return Visitor(parent.app).get(f"/report/{token}")


def answers(page):
    return page.one("[data-practicing]")["data-practicing"], page.one("[data-trend]")["data-trend"]


def test_a_new_child_and_her_first_game(parent):
    mia = parent.add_child()
    page = report(parent, mia)
    assert answers(page) == ("never", "too_early")
    assert page.one("[data-task]")["data-task"] == "numbers"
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
        (Changing("Al", Pupil(), 7, 2), "at_the_top", "little room left to improve"),
        (Story("Al", GlowFollower(), 7, 2), "too_early", "Real cards do not glow"),
        (Story("Al", RandomTapper(), 7, 2), "same", "seems to be guessing"),
    ],
)
def test_each_kind_of_child_gets_her_answer_on_both_pages(parent, story, direction, words):
    child = add(parent, story)
    for page in (report(parent, child), shared(parent, child)):
        assert answers(page) == ("often", direction)
        assert words in page.one(".answers").text
        assert not re.search(r"\b(she|her|he|his|him)\b", page.one(".report").text, re.IGNORECASE)


def test_after_weeks_away_it_says_when_she_last_played(parent, monkeypatch):
    child = add(parent, Changing("Al", Pupil(), 7, 2, slips=(0.5, 0)))
    later = clock.now() + 56 * clock.DAY
    monkeypatch.setattr(clock, "now", lambda: later)
    page = shared(parent, child)
    assert answers(page) == ("not-lately", "better")
    assert "8 weeks ago" in page.text
    assert "Yes, before the break." in page.text
    assert "None of them was in the last six weeks." in page.text


def test_a_skills_bars_measure_what_its_verdict_does_however_much_glowed(parent):
    child = add(parent, Story("Al", Pupil(slips=0.03, counts_up=0.6), 7, 2))
    colors = report(parent, child).one("[data-skill=colors]")
    weeks = child_report.report_on(parent.db, parent.grownup, child.id).weeks["colors"]
    assert sum(week.shown for week in weeks) > sum(week.alone for week in weeks)
    said, *bars = map(int, re.findall(r"(\d+)%", colors.text))
    assert "Secure" in colors.text
    assert min(bars) - 1 <= said <= max(bars) + 1


def test_one_tap_makes_tonights_practice_her_next_step_and_nobody_elses(parent):
    child, sibling = add(parent, Story("Al", Pupil(counts_up=0.7), 7, 2)), parent.add_child()
    assert not shared(parent, child).all("form")
    page = report(parent, child)
    fields = {each["name"]: each["value"] for each in page.all("[data-task] input")}
    assert fields["task"] == "count-down"
    parent.post(page.one("[data-task] form")["action"], **fields)
    for page in (report(parent, child), shared(parent, child)):
        assert page.one("[data-waiting]").text.strip() == "Waiting as the next step."
        assert "Make it the next step" not in page.text
    assert 'action="/assigned"' in parent.tablet(child).get("/").html
    with parent.db.writing() as tx:
        assignments.add(tx, "kings", {child.id: None}, clock.now())
    assert report(parent, child).one("[data-task] form")  # to bring it forward again
    with parent.db.writing() as tx:
        assert assignments.waiting_for(tx, sibling.id) == []
        assignments.add(tx, "check-before", {child.id: None}, clock.now())
    assert "after other things" in report(parent, child).one("[data-waiting]").text


def test_a_check_is_named_and_is_no_lesson(parent):
    mia = parent.add_child()
    check = SavedGame("check", Kind.CHECK, "check-before", (Sitter(mia.id),), "{}", 1, True)
    with parent.db.writing() as tx:
        games.add_game(tx, check, [], clock.now())
        games.save_scores(tx, check.id, {0: 7})
    page = report(parent, mia)
    assert page.one("[data-check-taken]").text.startswith("Check before the unit: taken on")
    assert page.one("[data-figure=lessons]").text.startswith("0 of")
