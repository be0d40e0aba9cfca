"""Her crown, and the friends who invite her."""

import json

from kingscorner.services.privacy import exports
from kingscorner.services.roster import children, groups, mixups
from kingscorner.speech.lines import home as say
from kingscorner.teaching.progress import friends
from tests.parent import Parent


def finish_a_lesson(child, lesson="kings"):
    child.post("/learn", lesson=lesson)
    return child.play_to_the_end()


def crown_on(page):
    worn = page.one(".her-animal [data-crown]")
    return worn and worn["data-crown"]


def test_she_wears_only_a_crown_that_she_has_won_and_may_take_it_off(child):
    assert child.get("/crowns").caption == say.NO_CROWN_YET
    finish_a_lesson(child, "practice")
    finish_a_lesson(child)
    child.press(".pick-one button")
    child.get("/")  # and hears of a new tile
    assert say.A_CROWN_WAITS in child.get("/").caption
    for crown in ("go-out", "practice", "../x", "a\0b"):
        assert child.post("/crowns", crown=crown).status == 400
    assert child.post("/crowns", crown="kings").caption == say.CROWN_IS_ON
    assert crown_on(child.get("/")) == "kings"
    child.post("/crowns", crown="")
    home = child.get("/")
    assert (crown_on(home), say.A_CROWN_WAITS in home.caption) == (None, False)


def test_a_guests_crown_becomes_the_childs_and_goes_when_its_lesson_is_moved(app, db):
    parent = Parent(app)
    theirs, tablet = (db, parent.grownup, parent.group.id), parent.tablet()
    round_id = finish_a_lesson(tablet).path.split("/")[-1]
    tablet.post("/crowns", crown="kings")
    [device] = groups.open_group(*theirs).tablets
    mia = children.add_child(*theirs, "Mia", from_tablet=device.id)
    leo = parent.add_child("Leo")
    assert crown_on(tablet.post("/who", child=mia.id)) == "kings"
    exported = json.loads(b"".join(exports.stream_group(*theirs, "everything.json")))
    assert [each["crown"] for each in exported["children"]] == ["kings", None]
    assert crown_on(tablet.post("/who", child="")) is None

    mixups.move_games(db, parent.grownup, mia.id, [round_id], leo.id)
    assert not tablet.get("/who").one("[data-crown]")
    assert tablet.post("/who", child=leo.id).one(".crown-to-wear")


def test_one_tap_takes_up_an_invitation_and_her_current_game_stays(child, monkeypatch):
    child.start()
    child.take_a_step()
    assert not child.get("/").one("[data-invites]")
    monkeypatch.setattr(friends, "invitations", lambda *_: {"clever": "easy"})
    assert say.INVITES(friend="Fox") in child.get("/").caption
    table = child.submit("form.visitor")
    assert (len(table.hand), table.one("[data-seat]")["aria-label"][:3]) == (7, "Fox")
    child.take_a_step()
    assert child.get("/play").one("[name=rules][checked]")["value"] == "little"


def test_a_friend_whom_she_has_beaten_stays_without_a_word(child):
    for _ in range(20):
        child.start(opponents="steady")
        has_won = child.play_to_the_end().winner != "other"
        assert bool(child.get("/").one("[data-invites=bear]")) == has_won
        if has_won:
            break
    assert (has_won, "Bear" in child.page.caption) == (True, False)


def test_her_garden_has_room_for_the_two_strongest_friends(child, monkeypatch):
    everybody = dict.fromkeys(["steady", "thrifty", "clever"], "easy")
    monkeypatch.setattr(friends, "invitations", lambda *_: everybody)
    faces = [each["data-invites"] for each in child.get("/").all("[data-invites]")]
    assert faces == ["squirrel", "fox"]
