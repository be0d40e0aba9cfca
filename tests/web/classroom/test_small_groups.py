"""Small groups: kept, changed, and sent to different things in a room."""

import csv

import pytest

from tests.web.grownups.teacher import obey, told_to_go


@pytest.fixture
def children(teacher):
    return [teacher.add_child(name) for name in ("Ada", "Ben", "Cleo")]


def shown(teacher):
    page = teacher.get(f"{teacher.home}/small-groups")
    return {
        each.h3.text: [name.text for name in each.select("li bdi")]
        for each in page.all("[data-small-group]")
    }


def make(teacher, name, *children):
    teacher.post(f"{teacher.home}/small-groups/new", name=name, children=[x.id for x in children])
    return teacher.page.one(f"a[aria-label='Edit {name}']")["href"]


def test_she_keeps_the_suggestions_and_changes_them(teacher, children):
    ada, ben, cleo = children
    page = teacher.get(f"{teacher.home}/small-groups")
    for _ in range(2):  # as from two phones
        fields = page.hidden_fields("form[action$=small-groups]") | {"ticket": ""}
        teacher.post(f"{teacher.home}/small-groups", **fields)
    assert shown(teacher) == {"Too early to tell": ["Ada", "Ben", "Cleo"]}
    edit = teacher.page.one("a[aria-label^=Edit]")["href"]
    assert len(teacher.get(edit).all("[name=children][checked]")) == 3

    teacher.post(edit, name="<b>Herons</b>", children=[ada.id, ben.id])
    assert shown(teacher) == {"<b>Herons</b>": ["Ada", "Ben"], "Too early to tell": ["Cleo"]}
    wrens = make(teacher, "Wrens", ben, cleo)
    assert shown(teacher) == {"<b>Herons</b>": ["Ada"], "Wrens": ["Ben", "Cleo"]}
    teacher.post(f"{wrens}/let-go")
    assert shown(teacher) == {"<b>Herons</b>": ["Ada"], "Too early to tell": ["Ben", "Cleo"]}
    teacher.post(f"{teacher.home}/small-groups/let-go")
    assert teacher.page.one("a[aria-label^=Edit]") is None


def test_a_refused_group_keeps_what_she_typed_and_ticked(teacher, children):
    address = f"{teacher.home}/small-groups/new"
    page = teacher.post(address, name="Herons")
    assert (page.status, page.one("[name=name]")["value"]) == (400, "Herons")
    assert "at least one child" in page.text
    page = teacher.post(address, name=" ", children=children[1].id)
    assert [box["value"] for box in page.all("[checked]")] == [str(children[1].id)]
    assert list(shown(teacher)) == ["Too early to tell"]


@pytest.mark.both_databases
def test_in_a_room_each_group_goes_to_its_own_thing(teacher, children):
    ada, ben, cleo = children
    herons, wrens = (make(teacher, *x).split("/")[-1] for x in (("Herons", ada), ("Wrens", ben)))
    teacher.begin()
    tablets = [teacher.tablet(child) for child in children]
    teacher.say("pause")
    teacher.post(teacher.controls, send="one-lower", small_group=herons)
    page = teacher.post(teacher.controls, send="easy", small_group=wrens)
    assert "Wrens Sent to: Easy game" in page.text
    assert all(obey(tablet).one("[data-hold=paused]") for tablet in tablets)
    teacher.say("resume")
    assert obey(tablets[0]).path.startswith("/learn/")
    assert [told_to_go(tablet) for tablet in tablets] == [None, "/room/follow", ""]

    # It follows the child, and not the tablet.
    assert "games/easy" in tablets[0].post("/who", child=ben.id).one("[data-sent] .errand")["src"]
    assert tablets[0].post("/who", child=cleo.id).one("[data-sent]") is None
    teacher.send("kings")
    assert all(obey(tablet).one("title").text.startswith("Kings in the") for tablet in tablets)


@pytest.mark.both_databases
def test_in_a_room_each_child_can_be_sent_to_her_own_assignment(teacher, children):
    teacher.post(f"{teacher.home}/assignments", task="kings", to=children[0].id)
    teacher.begin()
    hers, his = (teacher.tablet(child) for child in children[:2])
    teacher.send("assigned")
    assert hers.post("/room/follow").path.startswith("/learn/")
    assert his.post("/room/follow").path == "/"


def test_the_spreadsheet_names_the_groups_that_she_kept(teacher, children):
    teacher.post(f"{teacher.home}/small-groups/new", name="=Herons", children=children[1].id)
    rows = csv.DictReader(teacher.get(f"{teacher.home}/skills.csv").html.splitlines())
    assert [row["small_group"] for row in rows][:2] == ["Too early to tell", "'=Herons"]
