"""Moving a child to another class."""

import json

import pytest

from kingscorner.records import BadgeColor, Face, GroupKind
from kingscorner.services.roster import children, groups


@pytest.fixture
def other(teacher):
    return groups.add_group(teacher.db, teacher.grownup, "Afternoon", GroupKind.CLASS)


def move(teacher, child, group):
    return teacher.post(f"/grownups/children/{child.id}/transfer", **{"class": group.id})


def record(teacher, child):
    export = json.loads(teacher.get(f"/grownups/children/{child.id}/export/everything.json").html)
    return export["group"]["name"], export["children"][0]


def test_she_takes_her_record_and_her_games_and_leaves_the_old_tablets(teacher, other):
    ada, ben = teacher.add_child("Ada"), teacher.add_child("Ben")
    teacher.post(f"{teacher.home}/assignments", task="pairs-easy")
    teacher.post(f"{teacher.home}/small-groups/new", name="Herons", children=[ada.id, ben.id])
    old = teacher.tablet(ada)
    game = old.start(rules="little").path
    old.take_a_step()
    _, before = record(teacher, ada)
    assert before["attempts"]

    assert "Moved, with the whole record." in move(teacher, ada, other).text
    before["assignments"][0]["has_a_partner"] = False
    assert record(teacher, ada) == ("Afternoon", before | {"small_group": None})
    assert [child.nickname for child in teacher.children] == ["Ben"]
    assert record(teacher, ben)[1]["assignments"][0]["has_a_partner"] is False
    assert (old.get(game).status, old.post("/who", child=ada.id).status) == (404, 404)
    teacher.group = other
    assert teacher.tablet(ada).get(game).hand


def test_her_badge_changes_color_if_it_is_taken_and_a_taken_nickname_stops_her(teacher, other):
    ada = teacher.add_child("Ada", Face.FROG, BadgeColor.BLUE)
    twin = children.add_child(teacher.db, teacher.grownup, other.id, "ada", ada.face, ada.color)
    page = move(teacher, ada, other)
    assert (page.status, "Another child in Afternoon is called Ada." in page.text) == (400, True)
    assert teacher.children == [ada]

    teacher.post(
        f"/grownups/children/{twin.id}/name", nickname="Ada B", animal="frog", color="blue"
    )
    assert "print a new sign-in card" in move(teacher, ada, other).text
    _, hers = record(teacher, ada)
    assert (hers["animal"], hers["color"]) == ("frog", "yellow")


def test_with_one_class_there_is_nowhere_to_move_her(teacher):
    page = teacher.get(f"/grownups/children/{teacher.add_child().id}/settings")
    assert page.one("a[href$=transfer]") is None


def test_a_game_that_her_old_partner_finishes_does_not_do_her_assignment(teacher, other):
    ada, ben = teacher.add_child("Ada"), teacher.add_child("Ben")
    teacher.post(f"{teacher.home}/assignments", task="pairs-little")
    tablet = teacher.tablet(ada)
    tablet.post("/together", where="beside", opponents=f"child-{ben.id}")
    move(teacher, ben, other)
    tablet.play_to_the_end()
    done = [bool(record(teacher, child)[1]["assignments"][0]["done_at"]) for child in (ada, ben)]
    assert done == [True, False]
