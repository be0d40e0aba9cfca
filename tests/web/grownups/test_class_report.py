import csv
from urllib.parse import urlsplit

import pytest

from kingscorner.records import Attempt, Outcome, Skill
from kingscorner.services import clock
from kingscorner.store.play import attempts, games
from kingscorner.store.tables import players
from tests.visitor import Visitor


@pytest.fixture
def ben(db, teacher):
    """He always puts red on red. Mia has not played."""
    teacher.add_child("Mia")
    ben = teacher.add_child("=Ben")
    game_id = teacher.tablet(ben).start().path.split("/")[-1]
    tries = [Attempt(Skill.COLORS, Outcome.SAME_COLOR, is_unaided=True)] * 25
    with db.writing() as tx:
        attempts.add_attempts(tx, ben.id, games.find_game(tx, game_id), tries, clock.now())
    return ben


def links_on(page):
    return [urlsplit(link["href"]).path for link in page.all("[data-report-link]")]


def test_the_skills_agree_with_each_report_and_suggest_groups(teacher, ben):
    page = teacher.get(f"{teacher.home}/skills")
    in_the_class = page.all("[data-verdict]:-soup-contains('=Ben')")
    in_his_report = teacher.get(f"/grownups/children/{ben.id}").all("[data-verdict]")
    assert [x["data-verdict"] for x in in_the_class] == [x["data-verdict"] for x in in_his_report]
    assert page.one("[data-skill=color] [data-verdict=hard] bdi").text == "=Ben"
    groups = teacher.get(f"{teacher.home}/small-groups").all("[data-small-group]")
    assert [group.li.text for group in groups] == ["=Ben", "Mia"]


def test_the_grid_downloads_as_csv_with_no_formula(teacher, ben):
    text = teacher.client.get(f"{teacher.home}/skills.csv").data.decode("utf-8-sig")
    rows = csv.DictReader(text.splitlines())
    assert [(row["child"], row["colors"], row["colors_percent_right"]) for row in rows] == [
        ("'=Ben", "hard", "0"),
        ("Mia", "too_early", ""),
    ]


def test_a_link_shows_one_report_and_is_stored_hashed(app, db, teacher, ben):
    (link,) = links_on(teacher.post(f"/grownups/children/{ben.id}/link"))
    page = Visitor(app).get(link)
    assert [each["data-child"] for each in page.all("[data-child]")] == [str(ben.id)]
    assert not any(word in page.html for word in ("Mia", "Robin", "<form", "/grownups/children"))
    with db.reading() as tx:
        assert link.split("/")[-1] not in str(tx.execute(players.select()).all())


@pytest.mark.parametrize(
    "ending", ["{child}/link", "{child}/link/revoke", "{child}/delete", "{group}/links/revoke"]
)
def test_a_link_can_be_ended(app, teacher, ben, ending):
    child = f"/grownups/children/{ben.id}"
    (link,) = links_on(teacher.post(f"{child}/link"))
    teacher.post(ending.format(child=child, group=teacher.home), sure="yes")
    page = Visitor(app).get(link)
    assert (page.status, page.one("[data-child]")) == (404, None)


def test_links_for_the_whole_class_leave_those_in_use_alone(app, teacher, ben):
    (his,) = links_on(teacher.post(f"/grownups/children/{ben.id}/link"))
    (hers,) = links_on(teacher.post(f"{teacher.home}/links"))
    assert [Visitor(app).get(link).one("h1").text for link in (his, hers)] == ["=Ben", "Mia"]
