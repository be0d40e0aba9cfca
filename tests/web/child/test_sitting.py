"""A sitting: three stepping stones, a goodbye, and a welcome when she comes back."""

import pytest

from kingscorner.services import daily_limit
from kingscorner.speech.lines import endings, menus, real_cards
from kingscorner.speech.lines import sitting as say
from tests.last_game import deal_a_last_game
from tests.web.child.test_pairs import pair_up

GO, FLAG = "[data-action=go]", "[data-action=goodbye]"
AGAIN, PICK = "[data-action=again]", ".pick-one button"


def finish(tablet, *lessons):
    for lesson in lessons:
        tablet.post("/learn", lesson=lesson)
        tablet.play_to_the_end()
    return tablet.page


def crossed(page):
    return [deed["src"].rpartition("/")[2].removesuffix(".svg") for deed in page.all(".deed")]


def test_three_stones_lead_to_a_goodbye_with_something_to_try(child):
    assert crossed(child.get("/")) == []
    assert child.get("/goodbye").path == "/"
    assert say.ON_A_STONE[0] in finish(child, "kings").caption
    assert say.ON_A_STONE[1] in finish(child, "numbers").caption
    assert child.page.one(FLAG) is None

    ending = finish(child, "take-one")
    assert crossed(ending) == ["kings", "numbers", "take-one"]
    assert say.ON_A_STONE[2] in ending.caption
    assert ending.caption.endswith(say.TIME_FOR_GOODBYE)
    assert ending.all(".button.big") == ending.all(FLAG)

    goodbye = child.press(FLAG)
    assert goodbye.caption == f"{say.LOOK_WHAT_YOU_DID} {say.TRY_ONE_FEWER} {say.GOODBYE}"
    assert [hand.text.strip() for hand in goodbye.all(".fingers")] == ["3", "2"]
    assert (goodbye.all(".button.big"), goodbye.one("[data-idle]")["data-idle"]) == ([], "[]")
    assert ending.one("#hint")["class"] == ["button", "resting"]


def test_her_home_has_the_flag_too_until_she_goes_on(child):
    finish(child, "kings", "numbers", "take-one")
    home = child.get("/")
    assert home.caption.endswith(f"{say.YOU_MAY_STOP} {say.IF_YOU_ARE_DONE}")
    assert home.all(".welcome .big") == [home.one(FLAG)]
    child.start()
    child.take_a_step()
    assert child.get("/").caption.endswith(menus.RESUME)
    assert child.page.one(FLAG) is None


def test_a_familys_game_is_a_stone_with_its_pick_and_its_goodbye(child):
    finish(child, "kings")
    child.press(PICK)
    child.start(opponents="grownup")
    second = child.play_to_the_end()
    assert (crossed(second), second.one(GO)["aria-label"]) == (["kings", "pair"], "Play again")
    assert child.press(PICK).one(".arrival")
    assert child.page.caption.endswith(endings.PLAY_AGAIN)
    child.press(AGAIN)
    third = child.play_to_the_end()
    assert third.caption.endswith(f"{say.ON_A_STONE[2]} {say.TIME_FOR_GOODBYE}")
    assert third.one(AGAIN)
    assert say.GOODBYE in child.press(FLAG).caption


def test_a_pairs_game_that_is_her_third_stone_has_the_flag_and_the_next_has_not(teacher):
    ada, ben = teacher.add_child("Ada"), teacher.add_child("Ben")
    tablet = teacher.tablet(ada)
    finish(tablet, "kings", "numbers")
    pair_up(tablet, ben)
    assert tablet.play_to_the_end().one(FLAG)
    tablet.press(AGAIN)
    assert tablet.play_to_the_end().caption.endswith(endings.PLAY_AGAIN)


def test_her_certificate_comes_before_the_goodbye_and_costs_her_no_pick(parent, wait):
    mia = parent.add_child()
    tablet = parent.tablet(mia)
    finish(tablet, "kings")
    wait(days=1)
    finish(tablet, "numbers", "stairs")
    tablet.get(deal_a_last_game(parent.db, mia.id))
    assert len(crossed(tablet.play_to_the_end())) == 3
    assert tablet.press(PICK).caption.endswith(real_cards.A_CERTIFICATE)
    assert tablet.press(GO).one("[data-certificate]")
    assert say.GOODBYE in tablet.press(FLAG).caption


def test_a_limit_that_falls_on_her_third_stone_leaves_her_the_goodbye(parent, monkeypatch):
    tablet = parent.tablet(parent.add_child())
    ending = finish(tablet, "kings", "numbers", "stairs").path
    monkeypatch.setattr(daily_limit, "is_time_to_rest", lambda *_: True)
    assert say.GOODBYE in tablet.press(FLAG, tablet.get(ending)).caption
    assert tablet.press(GO).path == "/rest"


def test_she_may_go_on_and_nothing_pulls_her_further(child):
    finish(child, "kings", "numbers", "take-one")
    child.press(FLAG)
    assert child.press(GO).path.startswith("/rules")
    ending = finish(child, "stairs")
    assert crossed(ending) == ["numbers", "take-one", "stairs"]
    assert ending.caption.endswith(say.IF_YOU_ARE_DONE)
    assert "big button" not in ending.caption
    assert "Hop" not in ending.caption


def test_owl_welcomes_her_back_and_remembers_what_she_did(parent, wait):
    mia, leo = parent.add_child("Mia"), parent.add_child("Leo")
    tablet = parent.tablet(mia)
    finish(tablet, "kings", "stairs")
    wait(minutes=29)
    assert say.WELCOME_BACK not in tablet.get("/").caption
    assert len(crossed(tablet.page)) == 2

    wait(days=3)
    assert tablet.get("/").caption.startswith(f"{say.WELCOME_BACK} {say.YOU_LEARNED['stairs']}")
    assert crossed(tablet.page) == []
    assert say.WELCOME_BACK not in tablet.post("/who", child=leo.id).caption
    assert say.WELCOME_BACK in tablet.post("/who", child=mia.id).caption
    assert say.ON_A_STONE[0] in finish(tablet, "numbers").caption
    assert say.WELCOME_BACK not in tablet.get("/").caption


@pytest.mark.both_databases
def test_a_long_game_with_no_break_stays_in_her_sitting(child, wait):
    finish(child, "kings")
    child.start(rules="easy")
    for _ in range(3):
        wait(minutes=20)
        child.take_a_step()
    assert say.ON_A_STONE[1] in child.play_to_the_end().caption
    assert crossed(child.page) == ["kings", "turtle"]
    wait(days=1)
    assert say.WELCOME_BACK in child.get("/").caption


def test_a_game_begun_yesterday_is_only_todays_stone(child, wait):
    finish(child, "kings")
    child.start(rules="easy")
    child.take_a_step()
    wait(days=1)
    assert crossed(child.play_to_the_end()) == ["turtle"]


@pytest.mark.parametrize("where", ["beside", "passing"])
def test_a_game_of_two_children_at_one_tablet_is_a_stone_for_each(parent, where):
    mia, leo = parent.add_child("Mia"), parent.add_child("Leo")
    tablet = parent.tablet(leo)
    finish(tablet, "kings", "numbers")
    tablet.post("/who", child=mia.id)
    tablet.start(rules="little", opponents=f"child-{leo.id}", where=where)
    tablet.play_to_the_end()
    assert crossed(tablet.get("/")) == ["pair"]
    assert crossed(tablet.post("/who", child=leo.id)) == ["kings", "numbers", "pair"]
    assert say.GOODBYE in tablet.press(FLAG).caption


def test_an_old_ending_hops_no_stone(child, wait):
    ending = finish(child, "kings").path
    wait(days=1)
    assert "Hop" not in child.get(ending).caption


ASSIGNED = ["kings", "numbers", "stairs", "take-one"]


def do_her_assignments(grownup, count):
    tablet = grownup.tablet(grownup.add_child())
    grownup.sign_in()
    grownup.post(f"/grownups/groups/{grownup.group.id}/assignments", task=ASSIGNED, to="")
    tablet.get("/")
    for _ in range(count):
        tablet.press(GO)
        tablet.play_to_the_end()
    return tablet


def test_what_is_assigned_at_home_is_her_stones_and_the_rest_can_wait(parent, wait):
    tablet = do_her_assignments(parent, 3)
    assert set(crossed(tablet.page)) < set(ASSIGNED)
    assert tablet.page.one(FLAG)
    wait(days=1)
    assert tablet.get("/").caption.endswith(menus.FROM_HOME)


def test_at_school_the_goodbye_waits_for_what_her_teacher_assigned(teacher):
    tablet = do_her_assignments(teacher, 3)
    assert tablet.page.caption.endswith(menus.FROM_YOUR_TEACHER)
    tablet.press(GO)
    assert tablet.play_to_the_end().one(FLAG)


def test_in_a_live_lesson_her_teacher_says_when_it_ends(teacher):
    ada = teacher.add_child()
    tablet = teacher.tablet(ada)
    teacher.begin()
    tablet.post("/who", child=ada.id)
    assert finish(tablet, "kings", "numbers", "stairs").one(FLAG) is None
    assert "big" in tablet.page.one(GO)["class"]


@pytest.mark.both_databases
@pytest.mark.parametrize(("minutes", "onward"), [(0, "Play the little"), (10, "Call the next")])
def test_her_goodbye_ends_her_turn_at_a_station(teacher, wait, minutes, onward):
    ada, _ = teacher.add_child("Ada"), teacher.add_child("Ben")
    teacher.post(f"{teacher.home}/stations", minutes=10)
    tablet = teacher.tablet()
    tablet.post("/who", child=ada.id)
    finish(tablet, "kings", "numbers")
    tablet.post("/learn", lesson="stairs")
    wait(minutes=minutes)
    assert tablet.play_to_the_end().one(GO)["aria-label"].startswith(onward)
    goodbye = tablet.press(FLAG)
    assert say.GOODBYE in goodbye.caption
    assert goodbye.all(".button.big") == goodbye.all(GO)
    assert tablet.press(GO).one(".called bdi").text == "Ben"
