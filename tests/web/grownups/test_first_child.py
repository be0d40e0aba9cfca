"""From a new account to a child with her own name, and her play as a guest."""

import pytest

from kingscorner.game.rules import Variant
from kingscorner.records import GroupKind
from kingscorner.services.grownups import invitations
from kingscorner.services.reports import child_report
from kingscorner.services.roster import children, groups
from kingscorner.services.tablets import picture_passwords
from kingscorner.store.people import grownups
from tests.parent import PASSWORD, Parent
from tests.visitor import Visitor


@pytest.fixture
def newcomer(app, db):
    link = f"/grownups/welcome/{invitations.invite_from_the_command_line(db)}"
    (visitor := Visitor(app)).post(f"{link}?lang=es", name="Robin", password=PASSWORD)
    return visitor


def her_groups(db):
    with db.reading() as tx:
        (grownup,) = grownups.every_grownup(tx)
    return groups.list_groups(db, grownup)


def a_guest_who_has_played(app):
    (guest := Visitor(app)).start()
    guest.play_to_the_end()
    return guest


def join(tablet, parent):
    code = parent.post(f"/grownups/groups/{parent.group.id}/tablets/code").one("[data-code]")
    return tablet.post("/join", code=code["data-code"])


def games_of(parent, child):
    return len(child_report.list_games(parent.db, parent.grownup, child.id, 1).games)


@pytest.mark.parametrize(("zone", "kept"), [("Asia/Tokyo", "Asia/Tokyo"), ("Etc/Unknown", "UTC")])
def test_one_form_makes_the_family_the_child_and_a_code(app, db, newcomer, zone, kept):
    page = newcomer.submit("main form", nickname="Zoë", plays_cards="yes", time_zone=zone)
    ((family, (zoe,)),) = ((each.group, each.children) for each in her_groups(db))
    assert (family.name, family.time_zone) == ("Nuestra familia", kept)
    assert (zoe.plays_cards, zoe.variant, zoe.language) == (True, Variant.EASY, "es")
    assert "Zoë" in Visitor(app).post("/join", code=page.one("[data-code]")["data-code"]).text


def test_a_refusal_leaves_no_family_and_a_second_child_no_second_one(db, newcomer):
    assert newcomer.post("/grownups/first-child", nickname=" ").status == 400
    assert her_groups(db) == []
    for name in ("Zoë", "Leo"):
        newcomer.post("/grownups/first-child", nickname=name)
    assert [len(each.children) for each in her_groups(db)] == [2]


def test_a_teacher_gets_a_class_with_no_typing(db, newcomer):
    assert newcomer.press("main a[href*=class]").one("[name=kind][checked]")["value"] == "class"
    newcomer.submit("main form", kind="class", name="")
    assert [each.group.name for each in her_groups(db)] == ["Nuestra clase"]


def test_a_later_child_can_already_play_cards(parent):
    parent.post(
        f"/grownups/groups/{parent.group.id}/children/new", nickname="Al", plays_cards="yes"
    )
    assert [child.plays_cards for child in her_groups(parent.db)[0].children] == [True]


@pytest.mark.both_databases
def test_a_tablet_that_joins_a_family_asks_whose_its_play_was(app, parent):
    mia, leo = parent.add_child("Mia"), parent.add_child("Leo")
    (hers := parent.tablet(mia)).start()
    hers.play_to_the_end()
    guest = a_guest_who_has_played(app)
    unfinished = guest.start().path
    guest.take_a_step()
    asked = join(guest, parent)
    for _ in "ab":
        assert "Mia" in guest.submit("main form", asked, child=mia.id).one("[data-action=who]").text
    assert (games_of(parent, mia), games_of(parent, leo)) == (3, 0)
    assert guest.get(unfinished).status == 200
    assert guest.get("/join/guest").path == "/"


def test_a_tablet_alone_gives_nothing_in_a_class_past_a_picture_password_or_to_a_stranger(app):
    teacher, parent = Parent(app, "Teacher", GroupKind.CLASS), Parent(app)
    pupil, mia = teacher.add_child("Ben"), parent.add_child("Mia")
    picture_passwords.set_for_a_child(parent.db, parent.grownup, mia.id, is_on=True)
    guest = a_guest_who_has_played(app)
    for grownup in (None, teacher, parent):
        assert not grownup or join(guest, grownup).path == "/who"
        assert [guest.post("/join/guest", child=x.id).status for x in (pupil, mia)] == [404, 404]


def test_a_game_that_the_guest_played_against_her_stays_as_it_was(app, parent):
    mia = parent.add_child("Mia")
    (tablet := parent.tablet()).post("/who", child="")
    for opponents in (f"child-{mia.id}", "gentle"):
        tablet.start(opponents=opponents)
    tablet.post("/join/guest", child=mia.id)
    assert [each.guest_rounds for each in her_groups(parent.db)[0].tablets] == [1]


def test_a_grownup_gives_it_later_and_the_childs_head_start_stays(app):
    teacher = Parent(app, "Teacher", GroupKind.CLASS)
    hers = (teacher.db, teacher.grownup)
    ben = children.add_child(*hers, teacher.group.id, "Ben", plays_cards=True)
    join(a_guest_who_has_played(app), teacher)
    tablets = f"/grownups/groups/{teacher.group.id}/tablets"
    teacher.press("a[href$=guest]", teacher.get(tablets))
    assert teacher.submit("main form", child=ben.id).path == f"/grownups/children/{ben.id}"
    assert (games_of(teacher, ben), children.open_child(*hers, ben.id).variant) == (1, Variant.EASY)
    assert not teacher.get(tablets).one("a[href$=guest]")
