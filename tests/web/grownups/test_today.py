"""A family's or a class's page: each child's line, and the few who need a grown-up."""

import re
import time
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from kingscorner.records import Attempt, Outcome, Skill, SmallSkill
from kingscorner.services import clock
from kingscorner.services.reports import glances
from kingscorner.store.play import attempts, games
from kingscorner.teaching.knowledge import SMALL_SKILLS
from kingscorner.teaching.progress import path
from kingscorner.teaching.simulation.pupils import RandomTapper
from scripts.samples import stories
from tests.teaching.records import cards_played, tries


def playing(grownup, name, clashes=0):
    """She has made a move today, and put red on red so many times."""
    child = grownup.add_child(name)
    tablet = grownup.tablet(child)
    game_id = tablet.start(rules="little").path.split("/")[-1]
    tablet.take_a_step()
    slips = [Attempt(Skill.COLORS, Outcome.SAME_COLOR, is_unaided=True)] * clashes
    with grownup.db.writing() as tx:
        attempts.add_attempts(tx, child.id, games.find_game(tx, game_id), slips, clock.now())
    return child


def home(grownup):
    return grownup.get(f"/grownups/groups/{grownup.group.id}")


def concerns(page):
    return [(each["data-concern"], each.bdi.text) for each in page.all("[data-concern]")]


def lines(page):
    return [" ".join(line.text.split()) for line in page.all(".roll li")]


def test_each_line_says_where_she_is_and_when_she_last_played(wait, parent):
    playing(parent, "Mia")
    parent.add_child("Leo")
    assert lines(home(parent)) == ["Leo Not played yet", "Mia Little game · 0 crowns Today"]
    wait(days=3)
    parent.sign_in()
    assert lines(home(parent))[1].endswith("3 days ago")
    assert concerns(parent.page) == []


def test_one_tap_assigns_what_would_help_and_another_takes_it_back(parent):
    playing(parent, "Mia", clashes=25)
    assert "red on red" in home(parent).one("[data-concern=hard]").text
    assert "Assigned: " in parent.submit("[data-concern] form").one("[data-concern]").text
    assert "Assigned: " not in parent.submit("[data-concern] form").one("[data-concern]").text


def test_the_stuck_come_first_then_the_left_out_and_the_rest_make_up_a_few(teacher, monkeypatch):
    for name in ("Ada", "Ben", "Cleo"):
        playing(teacher, name, clashes=25)
    teacher.add_child("Dov")
    playing(teacher, "Zed", clashes=40)
    stuck = SmallSkill.COLOR
    monkeypatch.setattr(path, "stuck_on", lambda her: stuck if len(her.attempts) >= 40 else None)
    page = home(teacher)
    assert concerns(page) == [("stuck", "Zed"), ("left-out", "Dov"), ("hard", "Ada")]
    assert SMALL_SKILLS[stuck].by_hand in page.one("[data-concern=stuck]").text
    assert {teacher.get(a["href"]).status for a in page.all("[data-concern] a.action")} == {200}


def test_a_guesser_needs_a_grownup_until_that_is_old_news(wait, parent):
    with parent.db.writing() as tx:
        stories.add_child(tx, parent.group, stories.Story("Al", RandomTapper(), 7, 1), Random(1))
    assert [name for _, name in concerns(home(parent))] == ["Al"]
    wait(days=90)
    parent.sign_in()
    assert concerns(home(parent)) == []
    assert lines(parent.page)[0].endswith("3 months ago")


@pytest.mark.both_databases
def test_only_a_child_whose_record_has_changed_is_worked_out_again(teacher, monkeypatch):
    mia, leo, read = playing(teacher, "Mia"), playing(teacher, "Leo"), []
    home(teacher)
    glance_at = glances.glance_at
    monkeypatch.setattr(glances, "glance_at", lambda *x: read.append(x[1].id) or glance_at(*x))
    home(teacher)
    assert read == []
    tablet = teacher.tablet(mia)
    tablet.start(rules="little")
    home(teacher)
    tablet.take_a_step()
    home(teacher)
    teacher.post(f"/grownups/children/{leo.id}/settings", game="full")
    assert "Full game" in lines(home(teacher))[0]
    assert read == [mia.id, mia.id, leo.id]


def test_a_familys_pages_do_not_speak_of_a_school(parent):
    child = f"/grownups/children/{playing(parent, 'Mia', clashes=25).id}"
    family = home(parent).path
    pages = [parent.get(child + end) for end in ("", "/settings", "/transfer", "/move", "/delete")]
    ends = ("", "/settings", "/tablets", "/assignments", "/delete")
    pages += [parent.get(family + end) for end in ends] + [parent.post(f"{child}/link")]
    for page in pages:
        assert page.status == 200
        assert not re.findall(r"(?i)\b(?:school|class|teacher|unit)", page.text), page.path


def test_a_teacher_who_reloads_at_once_does_not_multiply_the_work(db, teacher, monkeypatch):
    def slowly(*arguments):
        read.append(arguments)
        time.sleep(0.05)
        return glance_at(*arguments)

    mia, read, glance_at = playing(teacher, "Mia"), [], glances.glance_at
    monkeypatch.setattr(glances, "glance_at", slowly)
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda _: glances.glances_at(db, teacher.group.id, [mia]), range(4)))
    assert len(read) == 1


def having_tried(teacher, name, newest_first):
    child = playing(teacher, name)
    game_id = teacher.tablet(child).start().path.split("/")[-1]
    with teacher.db.writing() as tx:
        game = games.find_game(tx, game_id)
        attempts.add_attempts(tx, child.id, game, newest_first[::-1], clock.now())
    return teacher.get(f"/grownups/children/{child.id}")


def test_a_short_run_is_not_shown_as_a_skill_beside_the_habit_that_belies_it(teacher):
    slips = [Attempt(Skill.COLORS, Outcome.SAME_COLOR, is_unaided=True)] * 24
    report = having_tried(teacher, "Mia", cards_played(3, 4) + slips)
    assert "puts red on red" in report.one("[data-summary=hard]").text
    for skill in (SmallSkill.COLOR, SmallSkill.BOTH_AT_ONCE):
        assert report.one(f"[data-skill={skill}] [data-verdict]").text == "Learning"
    small_groups = teacher.get(f"/grownups/groups/{teacher.group.id}/small-groups")
    assert SMALL_SKILLS[SmallSkill.COLOR].title in small_groups.text


def test_a_child_who_does_not_try_is_said_to_wait(parent):
    report = having_tried(parent, "Mia", tries("w" * 6, 4))
    assert "Mia mostly waits or asks for help" in report.one("[data-summary=hard]").text


def test_one_childs_link_leads_back_to_her_report(parent):
    report = parent.get(f"/grownups/children/{parent.add_child('Mia').id}")
    page = parent.submit("form[action$=link]", report)
    assert page.one("h1").text == "A link to this report"
    assert page.one(".crumbs a")["href"] == report.path
