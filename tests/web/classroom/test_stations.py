"""Stations: whose turn it is, on the tablets and on the teacher's phone."""

import pytest

from tests.web.grownups.teacher import Teacher, obey, orders, told_to_go

GO = "[data-action=go]"


@pytest.fixture
def children(teacher):
    added = [teacher.add_child(name) for name in ("Ada", "Ben", "Cleo", "Dov")]
    command(teacher, minutes=10)
    return added


def command(teacher, **fields):
    teacher.sign_in()
    return teacher.post(f"{teacher.home}/stations", **fields)


def listed(teacher, part):
    teacher.sign_in()
    return [name.text for name in teacher.get(f"{teacher.home}/stations").all(f"#{part} bdi")]


def called(tablet):
    name = tablet.get("/").one(".called bdi")
    return name and name.text


def come(tablet):
    return tablet.post("/who", child=tablet.get("/").one(".called")["value"])


def not_here(tablet):
    return tablet.post("/station", child=tablet.get("/").one("[data-action=not-here]")["value"])


@pytest.mark.both_databases
def test_she_finishes_what_she_is_in_and_then_the_next_child_is_called(teacher, children, wait):
    tablet = teacher.tablet()
    assert called(tablet) == "Ada"
    assert tablet.page.caption == f"{children[0].color.capitalize()} cat, it's your turn!"
    come(tablet)
    wait(minutes=9)
    game = tablet.start(rules="little").path
    wait(minutes=2)
    tablet.take_a_step()
    assert tablet.get("/").one(GO)["href"] == game  # a slip to her home does not end it
    tablet.get(game)
    assert "a friend's turn" in tablet.play_to_the_end().caption
    assert tablet.page.one("[data-action=again]") is None
    assert "go and get this friend" in tablet.press(GO).caption
    assert tablet.page.one(".called bdi").text == "Ben"
    assert listed(teacher, "waiting") == ["Ben", "Cleo", "Dov"]
    assert "Ben Called to tablet 1" in teacher.page.text
    assert listed(teacher, "finished") == ["Ada"]


def test_nothing_new_starts_for_her_or_for_the_guest(teacher, children, wait):
    tablet = teacher.tablet(children[0])
    wait(minutes=10)
    for who in (children[0].id, ""):
        for address, fields in (("/play", {}), ("/learn", {"lesson": "kings"}), ("/assigned", {})):
            tablet.client.post("/who", data={"child": who, "csrf_token": tablet.csrf_token})
            assert tablet.post(address, **fields).one(".called bdi").text == "Ben"


@pytest.mark.both_databases
def test_two_tablets_call_two_children_and_a_sleeping_one_gives_hers_up(teacher, children, wait):
    first, second = teacher.tablet(), teacher.tablet()
    assert [called(x) for x in (first, second, first, second)] == ["Ada", "Ben", "Ada", "Ben"]
    wait(minutes=5)
    come(second)
    assert listed(teacher, "playing") == ["Ada"]
    assert called(first) == "Ben"


def test_a_child_who_is_not_found_is_called_again_after_the_others(teacher, children, wait):
    tablet = teacher.tablet()
    not_here(tablet)
    tablet.post("/station", child=children[0].id)  # the second half of a double tap
    assert called(tablet) == "Ben"
    assert listed(teacher, "waiting") == ["Ben", "Cleo", "Dov", "Ada"]
    for name in ("Cleo", "Dov", "Ada"):
        come(tablet)
        wait(minutes=10)
        assert called(tablet) == name


def test_with_nobody_waiting_she_plays_on_until_the_teacher_goes_round_again(
    teacher, children, wait
):
    for child in children[2:]:
        command(teacher, away=child.id)
    tablet = teacher.tablet()
    for _ in range(2):
        come(tablet)
        wait(minutes=30)
    assert called(tablet) is None
    assert tablet.start().path.startswith("/games/")
    assert listed(teacher, "away") == ["Cleo", "Dov"]
    command(teacher, here=children[3].id)
    command(teacher, command="again")
    assert listed(teacher, "waiting") == ["Dov", "Ada"]


def test_the_next_day_begins_at_the_classs_midnight_with_those_who_missed_out(app, wait):
    teacher = Teacher(app, time_zone="Asia/Tokyo")  # where it is nine in the evening
    ada, _, cleo = (teacher.add_child(name) for name in ("Ada", "Ben", "Cleo"))
    command(teacher, minutes=10)
    command(teacher, away=cleo.id)
    tablet = teacher.tablet(ada)
    wait(minutes=179)
    assert listed(teacher, "waiting") == ["Ben"]
    wait(minutes=1)
    assert listed(teacher, "waiting") == ["Ben", "Cleo", "Ada"]
    assert called(tablet) == "Ben"


def test_a_tablet_left_alone_hears_nothing_until_there_is_someone_new_to_call(
    teacher, children, wait
):
    tablet = teacher.tablet(children[0])
    tablet.start()
    assert (orders(tablet)["patience"], told_to_go(tablet, alone="")) == (90, None)
    wait(minutes=10)
    assert told_to_go(tablet) is None
    assert obey(tablet, alone="").one(".called bdi").text == "Ben"
    for _ in range(3):
        wait(minutes=1)
        assert told_to_go(tablet, alone="") is None
    assert called(teacher.tablet()) == "Cleo"
    command(teacher, command="off")
    assert obey(tablet, alone="").path == "/who"
    assert orders(tablet)["patience"] is None


def test_a_child_who_is_playing_when_stations_go_on_gets_her_whole_turn(teacher, wait):
    ada, ben = teacher.add_child("Ada"), teacher.add_child("Ben")
    teacher.tablet(ben)
    teacher.tablet(ada).start()
    command(teacher, minutes=5)
    assert (listed(teacher, "playing"), listed(teacher, "waiting")) == (["Ada"], ["Ben"])


def pair_up(tablet, second):
    return tablet.post("/together", where="beside", opponents=f"child-{second.id}")


@pytest.mark.parametrize(("task", "waiting"), [("pairs-easy", []), ("kings", ["Ben"])])
def test_a_partners_first_move_begins_her_turn_unless_she_has_work_of_her_own(
    teacher, children, task, waiting
):
    ada, ben, *_ = children
    teacher.post(f"{teacher.home}/assignments", task=task, to=ben.id)
    tablet = teacher.tablet(ada)
    pair_up(tablet, ben)
    while tablet.page.one("[aria-current]")["data-open-hand"] == "0":
        assert listed(teacher, "waiting") == ["Cleo", "Dov", "Ben"]
        tablet.tap(do="draw")
    tablet.take_a_step()
    assert listed(teacher, "waiting") == ["Cleo", "Dov", *waiting]


def test_no_tablet_calls_a_child_whom_her_partner_is_about_to_fetch(teacher, children):
    teacher.post(f"{teacher.home}/assignments", task="pairs-little")
    first, second, third = (teacher.tablet() for _ in range(3))
    assert [called(first), called(second), called(third)] == ["Ada", "Cleo", None]
    come(first)
    assert called(third) is None
    assert "Ben" in first.press(GO).one(GO).text


@pytest.mark.parametrize("task", ["check-before", "kings"])
def test_a_pair_with_other_work_first_is_still_called_to_one_tablet(teacher, children, task, wait):
    teacher.post(f"{teacher.home}/assignments", task=[task, "pairs-little"])
    first, second = teacher.tablet(), teacher.tablet()
    assert [called(first), called(second)] == ["Ada", "Cleo"]
    first.press(GO, come(first))
    assert "Ben" in first.press(GO, first.play_to_the_end()).one(GO).text
    pair_up(first, children[1])
    first.play_to_the_end()
    wait(minutes=10)
    assert "Ben" in [called(first), called(second)]  # for his own work


def test_a_partner_who_comes_over_frees_her_own_tablet(teacher, children):
    ada, ben, *_ = children
    teacher.post(f"{teacher.home}/assignments", task="pairs-little")
    first, second = teacher.tablet(ada), teacher.tablet(ben)
    first.post("/together/pair?rules=little", opponents=f"child-{ben.id}")
    assert called(second) == "Cleo"


@pytest.mark.parametrize("offered", ["the rules", "an old game", "an old lesson", "a pair"])
def test_an_ending_that_outlasts_her_turn_opens_nothing(teacher, children, wait, offered):
    tablet = teacher.tablet(children[0])
    if offered in ("an old game", "an old lesson"):
        tablet.start() if offered == "an old game" else tablet.post("/learn", lesson="one-lower")
        tablet.take_a_step()
    if task := {"an old lesson": "one-lower", "a pair": "pairs-little"}.get(offered):
        teacher.post(f"{teacher.home}/assignments", task=task)
    tablet.post("/learn", lesson="kings")
    ending = tablet.play_to_the_end()
    assert ending.one(GO)["aria-label"] != "Call the next child"
    wait(minutes=10)
    assert tablet.press(GO, ending).one(".called")


def test_a_late_tap_does_not_undo_her_last(teacher, children):
    command(teacher, here=children[0].id, page="her phone", tap=2)
    command(teacher, away=children[0].id, page="her phone", tap=1)
    assert listed(teacher, "away") == []


def test_a_turn_that_ends_while_she_fetches_her_partner_still_has_its_game(teacher, children, wait):
    teacher.post(f"{teacher.home}/assignments", task="pairs-little")
    tablet = teacher.tablet(children[0])
    wait(minutes=11)
    partner = f"child-{children[1].id}"
    assert tablet.post("/together/pair?rules=little", opponents=partner).one("[data-open-hand]")
    game = tablet.play_to_the_end().path
    assert tablet.post(f"{game}/again").one(".called bdi").text == "Cleo"


def test_turtle_changes_no_assignment_when_no_game_starts(teacher, children, wait):
    teacher.post(f"{teacher.home}/assignments", task="pairs-little")
    tablet = teacher.tablet(children[0])
    wait(minutes=11)
    assert tablet.post("/together/pair?rules=little", opponents="gentle").path == "/station"
    teacher.sign_in()
    assert len(teacher.get(f"{teacher.home}/assignments").all(".paired li")) == 2


def test_she_is_not_sent_for_a_partner_who_is_away(teacher, children):
    teacher.post(f"{teacher.home}/assignments", task="pairs-little")
    command(teacher, away=children[1].id)
    tablet = teacher.tablet(children[0])
    assert "Who will play with you?" in tablet.press(GO, tablet.get("/")).caption
    pair_up(tablet, children[1])
    assert listed(teacher, "away") == ["Ben"]


def test_a_lesson_and_its_pauses_take_nothing_from_her_turn(teacher, children, wait):
    tablet = teacher.tablet(children[0])
    wait(minutes=4)
    teacher.begin()
    assert tablet.get("/").path == "/who"
    tablet.post("/who", child=children[0].id)
    for held in ("pause", "ask", "pause"):
        teacher.say(held)
        wait(minutes=5)
    teacher.send("home")
    wait(minutes=5, seconds=59)
    assert called(tablet) is None
    wait(seconds=1)
    assert called(tablet) == "Ben"


def test_a_child_who_must_rest_gives_up_the_tablet_and_is_not_called_again(teacher, children, wait):
    teacher.post(f"/grownups/children/{children[0].id}/settings", daily_limit=5)
    tablet = teacher.tablet(children[0])
    tablet.post("/learn", lesson="one-lower")
    for _ in range(5):
        wait(minutes=1)
        tablet.take_a_step()
    tablet.play_to_the_end()
    assert tablet.press(GO).path == "/rest"
    assert called(tablet) == "Ben"
    command(teacher, command="again")
    assert listed(teacher, "finished") == ["Ada"]


def test_going_round_again_does_not_call_a_child_who_is_playing_on(teacher, children, wait):
    for child in children[1:]:
        command(teacher, away=child.id)
    tablet = teacher.tablet(children[0])
    wait(minutes=30)
    tablet.start()
    command(teacher, command="again")
    assert listed(teacher, "playing") == ["Ada"]


def test_going_round_again_begins_no_turn_for_a_child_who_has_just_left(teacher, children, wait):
    tablet = teacher.tablet(children[0])
    tablet.post("/learn", lesson="kings")
    wait(minutes=10)
    tablet.press(GO, tablet.play_to_the_end())
    command(teacher, command="again")
    assert listed(teacher, "waiting") == ["Ben", "Cleo", "Dov", "Ada"]
    assert called(tablet) == "Ben"


@pytest.mark.parametrize("meanwhile", ["asleep", "calling"])
@pytest.mark.both_databases
def test_a_tablet_calls_while_yesterdays_child_plays_at_another(teacher, children, wait, meanwhile):
    tablet = teacher.tablet(children[0])
    wait(days=1)
    if meanwhile == "calling":
        called(tablet)
    teacher.tablet(children[0])
    assert called(tablet) == "Ben"


def test_a_tablet_calls_while_yesterdays_child_is_a_partner(teacher, children, wait):
    ada, _, cleo, _ = children
    tablet = teacher.tablet(ada)
    wait(days=1)
    called(tablet)
    pair_up(other := teacher.tablet(cleo), ada)
    while other.page.one("[aria-current]")["data-open-hand"] == "0":
        other.tap(do="draw")
    other.take_a_step()
    assert called(tablet) == "Ben"


def test_a_classmate_who_taps_her_animal_does_not_end_her_game(teacher, children):
    tablet = teacher.tablet(children[0])
    game = tablet.start()
    teacher.tablet(children[0])
    assert tablet.take_a_step().revision == game.revision + 1


def test_in_a_room_the_teacher_sees_who_waits_and_can_call_the_next(teacher, children):
    teacher.begin()
    tablet = teacher.tablet(children[0])
    assert [x.text for x in teacher.send("next-child").all("#stations bdi")] == [
        "Ben",
        "Cleo",
        "Dov",
    ]
    assert tablet.post("/room/follow").one(".called bdi").text == "Ben"


@pytest.mark.parametrize("minutes", ["0", "61", "ten", ""])
def test_a_bad_length_changes_nothing(teacher, children, minutes):
    page = command(teacher, minutes=minutes)
    assert (page.status, "A turn is 10 minutes" in page.text) == (400, True)


def test_watching_the_line_does_not_keep_the_grownup_side_open(teacher, children, wait):
    for status in (200, 303):
        wait(minutes=6)
        assert teacher.client.get(f"{teacher.home}/stations/news").status_code == status
