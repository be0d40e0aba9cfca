"""Assigning ahead: from the teacher's tap to the child's big button, and back."""

import json

import pytest

from kingscorner.services.roster import groups, transfers
from kingscorner.store.tables import metadata
from kingscorner.teaching.tasks import TASKS

GO = "[data-action=go]"


@pytest.fixture
def children(teacher):
    return [teacher.add_child(name) for name in ("Ada", "Ben", "Cleo", "Dov")]


def assign(teacher, *tasks, to=()):
    ids = ",".join(str(child.id) for child in to)
    return teacher.post(f"{teacher.home}/assignments", task=list(tasks), to=ids)


def button(tablet):
    return tablet.get("/").one(GO)["aria-label"]


def go(tablet):
    return tablet.press(GO, tablet.get("/"))


def do_it(tablet):
    go(tablet)
    return tablet.play_to_the_end()


def who(teacher, state, task):
    page = teacher.get(f"{teacher.home}/assignments")
    return [x.text for x in page.all(f"[data-assignment={task}] [data-state={state}] bdi")]


@pytest.mark.parametrize("task", ["one-lower", "hold-back", "practice", "way-out", "little"])
def test_it_waits_on_any_tablet_until_she_has_done_it(teacher, children, wait, task):
    ada, ben, *_ = children
    assign(teacher, task, to=[ada, ben])
    wait(days=3)
    first, second = teacher.tablet(ada), teacher.tablet(ada)
    assert button(first) == TASKS[task].title
    assert "Your teacher picked this" in first.page.caption
    table = go(first).path
    assert go(first).path == table  # a double tap starts one
    first.take_a_step()
    assert go(second).path == table
    teacher.sign_in()
    assert who(teacher, "waiting", task) == ["Ada", "Ben"]
    second.play_to_the_end()
    assert (who(teacher, "done", task), who(teacher, "waiting", task)) == (["Ada"], ["Ben"])
    assert first.get("/").one(GO).get("form") != "assigned"
    assert teacher.tablet(children[2]).get("/").one(GO).get("form") != "assigned"


def test_the_latest_come_first_in_their_own_order_and_an_ending_leads_on(teacher, children):
    assign(teacher, "kings")
    assign(teacher, "other-color", "one-lower")
    tablet = teacher.tablet(children[0])
    assert button(tablet) == TASKS["other-color"].title
    assert do_it(tablet).one(GO)["aria-label"] == TASKS["one-lower"].title
    assert do_it(tablet).one(GO)["aria-label"] == TASKS["kings"].title


def test_the_check_before_the_unit_comes_before_anything_that_teaches(teacher, children):
    assign(teacher, "check-before")
    assign(teacher, "one-lower")
    assert button(teacher.tablet(children[0])) == "Check before the unit"


def test_given_twice_it_waits_once_and_can_be_taken_back(teacher, children):
    tablet = teacher.tablet(children[0])
    for _ in range(2):
        assign(teacher, "one-lower")
    do_it(tablet)
    assert tablet.get("/").one(GO).get("form") != "assigned"
    stale = teacher.tablet(children[1])
    stale.get("/")
    to = teacher.get(f"{teacher.home}/assignments").one("[data-assignment] option")["value"]
    teacher.submit("[data-assignment] form", task="one-lower", to=to)
    assert (who(teacher, "done", "one-lower"), who(teacher, "waiting", "one-lower")) == (
        ["Ada"],
        [],
    )
    assert stale.press(GO).path == "/"


def counts(teacher):
    teacher.sign_in()
    cards = teacher.get(f"{teacher.home}/assignments").all("[data-assignment] small")
    return [card.text.rpartition(" · ")[2] for card in cards]


@pytest.mark.both_databases
def test_the_count_stays_true_when_it_is_assigned_again(teacher, children, wait):
    assign(teacher, "one-lower")
    do_it(teacher.tablet(children[0]))
    wait(days=1)
    teacher.sign_in()
    assign(teacher, "one-lower")
    assert counts(teacher) == ["0 of 4 done", "1 of 4 done"]
    tablet = teacher.tablet(children[1])
    do_it(tablet)
    assert counts(teacher) == ["1 of 4 done", "2 of 4 done"]
    assert tablet.get("/").one(GO).get("form") != "assigned"


def test_the_count_stays_true_for_as_long_as_it_is_shown(teacher, children, wait):
    assign(teacher, "kings")
    for child in children[:3]:
        do_it(teacher.tablet(child))
    wait(days=30)
    assert counts(teacher) == ["3 of 4 done"]
    do_it(teacher.tablet(children[3]))
    assert counts(teacher) == ["4 of 4 done"]
    wait(days=22)
    assert counts(teacher) == []


def test_a_child_who_joins_later_gets_the_whole_classs_work(teacher, children, wait):
    assign(teacher, "other-color", "one-lower")
    wait(minutes=1)
    assign(teacher, "kings", to=children)
    assign(teacher, "little")
    teacher.post(f"{teacher.home}/assignments/take-back", task="little", to="")
    wait(days=2)
    tablet = teacher.tablet(teacher.add_child("Eve"))
    assert counts(teacher) == ["0 of 4 done", "0 of 5 done", "0 of 5 done"]
    assert "Eve" in who(teacher, "waiting", "one-lower")
    assert button(tablet) == TASKS["other-color"].title
    assert do_it(tablet).one(GO)["aria-label"] == TASKS["one-lower"].title


@pytest.mark.both_databases
def test_a_child_who_changes_class_gets_its_work_and_spreads_none(db, teacher, children):
    afternoon = groups.add_group(db, teacher.grownup, "Afternoon", teacher.group.kind)
    home = f"/grownups/groups/{afternoon.id}"
    teacher.post(f"{home}/children/new", nickname="Eve")
    teacher.post(f"{home}/assignments", task="kings")
    assign(teacher, "one-lower")
    transfers.transfer(db, teacher.grownup, children[0].id, afternoon.id)
    teacher.post(f"{home}/children/new", nickname="Flo")
    teacher.home = home
    assert who(teacher, "waiting", "kings") == ["Ada", "Eve", "Flo"]
    assert who(teacher, "waiting", "one-lower") == ["Ada"]


def test_a_child_who_comes_back_to_her_class_keeps_her_tick(db, teacher, children):
    afternoon = groups.add_group(db, teacher.grownup, "Afternoon", teacher.group.kind)
    assign(teacher, "kings")
    do_it(teacher.tablet(children[0]))
    for group in (afternoon, teacher.group):
        transfers.transfer(db, teacher.grownup, children[0].id, group.id)
    assert counts(teacher) == ["1 of 4 done"]


def test_class_work_that_was_taken_back_reaches_no_newcomer(teacher, children, wait):
    ada, *others = children
    assign(teacher, "kings")
    do_it(teacher.tablet(ada))
    wait(days=1)
    teacher.sign_in()
    assign(teacher, "kings", to=[ada])
    teacher.post(f"{teacher.home}/assignments/take-back", task="kings", to=[x.id for x in others])
    teacher.add_child("Eve")
    assert who(teacher, "waiting", "kings") == ["Ada"]


def test_a_child_who_joins_after_the_unit_gets_no_check_from_before_it(teacher, children, wait):
    assign(teacher, "check-before")
    do_it(teacher.tablet(children[0]))
    wait(days=14)
    teacher.sign_in()
    assign(teacher, "check-after")
    assert button(teacher.tablet(teacher.add_child("Eve"))) == "Check after the unit"


def test_her_own_game_keeps_a_door_and_stays_her_game(teacher, children):
    tablet = teacher.tablet(children[0])
    hers = tablet.start(rules="little").path
    tablet.take_a_step()
    assign(teacher, "easy")
    assert [door["href"] for door in tablet.get("/").all(".door.waiting")] == [hers]
    do_it(tablet)
    assert teacher.children[0].variant == "little"


def test_a_game_by_herself_does_not_do_a_pairs_assignment(teacher, children):
    assign(teacher, "pairs-little")
    tablet = teacher.tablet(children[0])
    tablet.start(rules="little")
    tablet.play_to_the_end()
    assert who(teacher, "done", "pairs-little") == []


@pytest.mark.both_databases
def test_she_is_listed_with_the_partner_whom_she_really_had(teacher, children):
    ada, ben, cleo, dov = children
    assign(teacher, "pairs-little")
    tablet = teacher.tablet(ada)
    tablet.post("/together/pair?rules=little", opponents=f"child-{cleo.id}")
    tablet.play_to_the_end()
    tablet = teacher.tablet(ben)
    assert "Who will play with you?" in go(tablet).caption
    tablet.post("/together/pair?rules=little", opponents="gentle")
    do_it(tablet)
    assert (who(teacher, "done", "little"), who(teacher, "waiting", "pairs-little")) == (
        ["Ben"],
        ["Dov"],
    )
    assert " ".join(teacher.page.one(".paired[data-state=done]").text.split()) == "Ada and Cleo"

    teacher.begin()
    tablet = teacher.tablet(dov)
    teacher.send("little")
    tablet.post("/room/follow")
    tablet.play_to_the_end()
    assert who(teacher, "waiting", "pairs-little") == ["Dov"]


def test_a_check_for_all_keeps_the_results_that_show_where_they_started(teacher, children, wait):
    ada = children[0]
    assign(teacher, "check-before")
    do_it(teacher.tablet(ada))
    assert "the check skips those who have taken it" in assign(teacher, "check-before").text
    assert who(teacher, "done", "check-before") == ["Ada"]
    wait(days=14)
    teacher.sign_in()
    assign(teacher, "check-after")
    assert who(teacher, "waiting", "check-before") == []
    assert button(teacher.tablet(children[1])) == "Check after the unit"
    assign(teacher, "check-before", to=[ada])
    assert who(teacher, "waiting", "check-before") == ["Ada"]


def test_pairs_are_made_within_small_groups(teacher, children):
    ada, ben, cleo, dov = children
    for pair in ((ada, cleo), (ben, dov)):
        teacher.post(f"{teacher.home}/small-groups/new", name="Two", children=[x.id for x in pair])
    page = assign(teacher, "pairs-little")
    pairs = [[name.text for name in line.select("bdi")] for line in page.all(".paired li")]
    assert pairs == [["Ada", "Cleo"], ["Ben", "Dov"]]

    address = f"{teacher.home}/assignments/pair"
    assert "two different" in teacher.post(address, task="pairs-little", to=[ada.id] * 2).text
    page = teacher.post(address, task="pairs-little", to=[ada.id, ben.id])
    pairs = [[name.text for name in line.select("bdi")] for line in page.all(".paired li")]
    assert pairs == [["Ada", "Ben"], ["Cleo"], ["Dov"]]


@pytest.mark.both_databases
def test_a_game_moved_to_the_right_child_takes_the_tick_with_it(teacher, children):
    ada, ben, *_ = children
    assign(teacher, "one-lower", to=[ada, ben])
    round_id = do_it(teacher.tablet(ada)).path.split("/")[-1]
    teacher.post(f"/grownups/children/{ada.id}/move", game=round_id, to=ben.id)
    assert (who(teacher, "done", "one-lower"), who(teacher, "waiting", "one-lower")) == (
        ["Ben"],
        ["Ada"],
    )


def test_one_tap_gives_a_small_group_its_suggestion(teacher, children):
    page = teacher.submit("[data-small-group] form", teacher.get(f"{teacher.home}/small-groups"))
    assert who(teacher, "waiting", "little") == ["Ada", "Ben", "Cleo", "Dov"]
    assert "Assigned: Little game" in page.one("[data-small-group]").text


def test_her_choice_of_children_stays_for_the_next_tap(teacher, children):
    page = teacher.get(f"{teacher.home}/assignments")
    page = teacher.submit("#assign", page, task="kings", to=children[1].id)
    assert page.one("#assign [selected]").text == "Ben"
    assert who(teacher, "waiting", "kings") == ["Ben"]


def test_each_group_gets_its_own_task_or_none_does(teacher, children):
    ada, ben, cleo, _ = children
    address, to = f"{teacher.home}/assignments/each", [f"{ada.id},{ben.id}", cleo.id]
    assert teacher.post(address, task=["juggling", "easy"], to=to).all("[data-assignment]") == []
    teacher.post(address, task=["kings", "easy"], to=to)
    assert [who(teacher, "waiting", x) for x in ("kings", "easy")] == [["Ada", "Ben"], ["Cleo"]]


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"task": "juggling"}, "choose a lesson or a game"),
        ({}, "choose a lesson or a game"),
        ({"task": "little", "to": "1,x"}, "choose the children"),
        ({"task": "little", "to": ","}, "choose the children"),
        ({"task": "little", "to": "999"}, "not in this class"),
    ],
)
def test_a_bad_request_assigns_nothing(teacher, children, fields, words):
    page = teacher.post(f"{teacher.home}/assignments", **fields)
    assert (page.status, words in page.text, page.all("[data-assignment]")) == (400, True, [])


def test_a_parents_assignment_is_from_her_grownup(parent):
    mia = parent.add_child()
    parent.post(f"/grownups/groups/{parent.group.id}/assignments", task="practice", to=mia.id)
    assert "Your grown-up picked this" in parent.tablet(mia).get("/").caption


@pytest.mark.both_databases
def test_the_export_holds_it_all_and_deleting_leaves_none(teacher, children, db):
    ada, ben, *_ = children
    teacher.post(f"{teacher.home}/small-groups/new", name="Herons", children=ada.id)
    teacher.post(f"{teacher.home}/stations", minutes=10)
    assign(teacher, "pairs-little", to=[ada, ben])
    assign(teacher, "one-lower", to=[ada])
    do_it(teacher.tablet(ada))
    export = json.loads(teacher.get(f"/grownups/children/{ada.id}/export/everything.json").html)
    [hers], noon = export["children"], "2027-01-15T12:00:00+00:00"
    assert export["group"]["station_minutes"] == 10
    assert (hers["small_group"], hers["station_turn"]["began_at"]) == ("Herons", noon)
    assert hers["assignments"] == [
        {"task": "pairs-little", "has_a_partner": True, "given_at": noon, "done_at": None},
        {"task": "one-lower", "has_a_partner": False, "given_at": noon, "done_at": noon},
    ]

    teacher.post(f"/grownups/children/{ada.id}/delete", sure="yes")
    assert rows(db) == {"assignments": 1, "stations": 1}
    teacher.post(f"{teacher.home}/delete", sure="yes")
    assert rows(db) == {}


def rows(db):
    names = ("assignments", "small_groups", "small_group_members", "stations", "station_turns")
    with db.reading() as tx:
        counts = {name: len(tx.execute(metadata.tables[name].select()).all()) for name in names}
    return {name: count for name, count in counts.items() if count}
