"""One game on several devices."""

from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest
from sqlalchemy import event

from kingscorner.game.notation import read_setup
from kingscorner.services import clock, daily_limit
from kingscorner.services.play import new_game
from kingscorner.services.play.seats import waiting_game
from kingscorner.speech.lines import names
from kingscorner.store.play import belongings
from kingscorner.web.classroom import quiet_polls
from tests.parent import Parent
from tests.web.child.devices import (
    CARD,
    catch_up,
    flights,
    is_waiting,
    link_on,
    play_a_turn,
    play_it_out,
    poll,
    said,
    stored,
    visit,
)
from tests.web.grownups.teacher import Teacher

TABLE = "rules=easy&n=7S&e=9H&s=AC&w=AD&hand=6H,QS,JS&bot=5C,8S,QC&stock=2S,2C,2H,2D,3S,3C"


@pytest.fixture
def now(monkeypatch):
    now = [clock.now()]
    monkeypatch.setattr(clock, "now", lambda: int(now[0]))
    monkeypatch.setattr(quiet_polls, "monotonic", lambda: now[0])
    return now


@pytest.fixture
def teacher(app):
    return Teacher(app)


@pytest.fixture
def mia(teacher):
    return teacher.add_child("Mia")


@pytest.fixture
def leo(teacher, mia):
    return teacher.add_child("Leo")


@pytest.fixture
def hers(teacher, mia, leo):
    return teacher.tablet(mia)


@pytest.fixture
def grandma(app, hers, monkeypatch):
    """At a known table, where Mia is to play."""
    with monkeypatch.context() as dealing:
        dealing.setattr(new_game, "deal", lambda *_: read_setup(TABLE))
        grandma = visit(app, link_on(hers.start(rules="easy", opponents="elsewhere")), face="koala")
    catch_up(hers)
    return grandma


def record(db, child):
    with db.reading() as tx:
        attempts = belongings.some_attempts(tx, child.id, None, 9999)
        return [game.score for game in belongings.games_of(tx, child.id)], len(attempts)


def test_she_sees_her_hand_while_she_waits_and_each_move_flies_and_is_spoken(hers, grandma):
    assert (grandma.page.hand, grandma.page.all("[data-useful]")) == (["QC", "8S", "5C"], [])
    assert grandma.page.one(".seat.awaited")["data-seat"] == "0"
    assert grandma.page.all(".panel") + hers.page.all(".panel") == []
    assert grandma.move("8S", "e").piles["e"] == "9H"

    hers.tap(do="hint")
    assert not catch_up(grandma)
    hers.move("6H", "n")
    assert catch_up(grandma)
    assert flights(grandma.page) == [("seat-0", "n", ["6H"])]
    assert said(grandma.page) == ["The red six."]

    waiting = hers.tap(do="draw")
    assert flights(waiting) == [("stock", "hand", ["2S"])]
    assert (waiting.hand, said(waiting)) == (["QS", "JS", "2S"], ["Now Koala has a turn."])
    catch_up(grandma)
    assert flights(grandma.page) == [("stock", "seat-0", [])]
    assert said(grandma.page) == ["Cat takes a card.", "Your turn."]
    assert grandma.move("8S", "e").piles["e"] == "9H 8S"


def test_a_card_that_is_taken_back_is_a_secret_again(hers, grandma):
    hers.move("6H", "n")
    hers.tap(do="undo")
    catch_up(grandma)
    assert flights(grandma.page) == [("n", "seat-0", [])]
    assert "6H" not in grandma.get(f"{grandma.page.path}?seen=0").html


@pytest.mark.short_form(seed=1)
@pytest.mark.parametrize("seed", range(1, 6))
def test_no_reply_of_a_whole_match_holds_a_hidden_card(app, db, teacher, hers, leo, seed):
    app.extensions["rng"] = rng = Random(seed)
    his = teacher.tablet(leo)
    opponents = [f"child-{leo.id}", "elsewhere", "steady"]
    path = hers.start(rules="full", deal=4, target=5, opponents=opponents).path
    devices = [hers, his, visit(app, link_on(hers.page))]
    his.get(path)

    def check(seat):
        position, page = stored(db, path).position, devices[seat].page
        if position.is_over:  # the cards that are left are counted in front of everybody
            return
        seen = {*position.hands[seat], *(card for pile in position.piles.values() for card in pile)}
        html = page.html.partition('<main id="screen"')[2] or page.html
        html = html.replace(page.csrf_token, "")
        assert set(CARD.findall(html)) <= set(map(str, seen))
        assert set(page.find(r'data-card="(\w+)"')) == set(map(str, position.hands[seat]))
        unseen = {names.CARD(card=c) for c in position.rules.deck} - {
            names.CARD(card=c) for c in seen
        }
        assert [line for line in unseen if line in html] == []
        if page.find("is-waiting"):
            assert page.find('data-likely="(.*?)"') == [""]
        assert seat != 2 or ("Mia" not in html and "Leo" not in html)

    while not (game := stored(db, path)).winners:
        device = devices[rng.randrange(3) if game.position.is_over else game.holder]
        catch_up(device)
        if game.turn.moves and rng.random() < 0.15:
            device.tap(do=rng.choice(["undo", "hint"]))
        else:
            device.take_a_step()
        check(devices.index(device))
        late = rng.randrange(3)  # so that each is sometimes several moves behind
        if catch_up(devices[late]):
            check(late)


def test_a_grownup_gets_no_tutor_unless_she_asks(hers, grandma):
    play_a_turn(hers)
    catch_up(grandma)
    assert not grandma.page.one("[data-glow-after], [data-playable]")
    assert grandma.page.one("[data-idle]")["data-idle"] == "[]"
    assert said(grandma.move("8S", "e")) == []
    refusals = [said(grandma.move("QC", "e")) for _ in range(3)]
    assert refusals[0] == refusals[1] == refusals[2] != []
    assert not grandma.page.one("[data-glow-after]")
    assert said(grandma.tap(do="hint"))
    grandma.tap(do="undo")
    assert not is_waiting(grandma)
    grandma.tap(do="draw")  # though two cards fit
    assert is_waiting(grandma)


def test_each_has_her_own_language_and_a_visitor_may_ask_for_help(app, hers):
    link = link_on(hers.start(rules="easy", opponents="elsewhere"))
    abuela = visit(app, f"{link}?lang=es", help="1")
    assert "Primero juega Gato" in abuela.get(abuela.page.path).caption
    assert "Now Rabbit has a turn" in play_a_turn(hers).caption
    catch_up(abuela)
    assert "Gato toma una carta." in said(abuela.page)
    assert abuela.page.one("[data-glow-after='0']")
    assert not any("language" in step for step in abuela.page.steps)
    assert not any("language" in step for step in play_a_turn(abuela).steps)
    catch_up(hers)
    assert "Rabbit takes a card." in said(hers.page)


def test_a_child_with_her_own_tablet_finds_the_game_as_her_big_button(db, teacher, hers, leo, now):
    his = teacher.tablet(leo)
    his.get("/")
    assert not catch_up(his)
    dealt = hers.start(opponents=f"child-{leo.id}", where="apart")
    assert dealt.hand
    assert catch_up(his)
    assert "Somebody wants to play with you" in his.page.caption
    assert (his.press("[data-action=go]").path, len(his.page.hand)) == (dealt.path, 4)
    assert "Pass the tablet" not in play_a_turn(hers).html
    now[0] += waiting_game.WAITS_SECONDS
    assert his.get("/").one("[data-action=go]").get("href") != dealt.path
    assert his.press(".door.waiting").path == dealt.path
    play_it_out(hers, his)
    assert {hers.page.winner, his.page.winner} == {"you", "other"}
    assert record(db, leo)[0] == [int(his.page.winner == "you")]
    assert record(db, leo)[1]


@pytest.mark.parametrize("who", ["a visitor", "her brother"])
def test_her_big_button_leads_to_a_game_only_once_somebody_has_come(app, teacher, hers, leo, who):
    name = "elsewhere" if who == "a visitor" else f"child-{leo.id}"
    dealt = hers.start(opponents=name, where="apart")
    assert hers.get("/").one("[data-action=go]").get("href") != dealt.path
    assert hers.page.one(".door.waiting")["href"] == dealt.path
    if who == "a visitor":
        visit(app, link_on(dealt))
    else:
        teacher.tablet(leo).get(dealt.path)
    assert hers.get("/").one("[data-action=go]")["href"] == dealt.path


@pytest.mark.parametrize(("grownup", "comes_first"), [(Parent, True), (Teacher, False)])
def test_a_waiting_game_comes_before_a_parents_assignment_and_after_a_teachers(
    app, grownup, comes_first
):
    grownup = grownup(app)
    mia, leo = grownup.add_child("Mia"), grownup.add_child("Leo")
    hers, his = grownup.tablet(mia), grownup.tablet(leo)
    grownup.post(f"/grownups/groups/{grownup.group.id}/assignments", task="little", to="")
    path = hers.start(opponents=f"child-{leo.id}", where="apart").path
    assert (his.get("/").one("[data-action=go]").get("href") == path) == comes_first
    assert his.page.one(f"[href='{path}']")


@pytest.mark.both_databases
def test_two_seats_that_tap_at_once_lose_nothing(db, hers, grandma):
    path = hers.page.path
    with ThreadPoolExecutor() as pool:
        taps = [
            pool.submit(hers.tap, pick="6H", to="n"),
            pool.submit(grandma.post, f"{path}/turtle", seat=1, seen=0),
        ]
    assert [tap.result().status for tap in taps] == [200, 200]
    game = stored(db, path)
    assert (len(game.position.hands[0]), game.seats[1].is_away, game.news.count) == (2, True, 3)


def test_a_seat_moves_to_the_tablet_where_she_opens_the_game(teacher, hers, leo):
    path = hers.start(opponents=f"child-{leo.id}").path
    assert hers.page.one(".passing")
    his = teacher.tablet(leo)
    assert his.get(path).hand
    assert catch_up(hers)
    assert hers.page.hand
    hers.post("/who", child=leo.id)
    assert (hers.get(path).hand, bool(hers.page.one(".passing"))) == ([], True)


def test_two_who_pass_one_tablet_show_no_hand_while_a_third_plays(app, hers):
    grandma = visit(app, link_on(hers.start(rules="easy", opponents=["person", "elsewhere"])))
    assert (play_a_turn(hers).hand, hers.page.one(".panel")) == ([], None)
    play_a_turn(grandma)
    catch_up(hers)
    assert (hers.page.hand, "Pass the tablet to Cat" in hers.page.caption) == ([], True)


def test_a_cheer_is_told_to_all_and_spoils_no_tap(hers, grandma, now):
    waiting = grandma.page
    for picture in ("heart", "wow"):  # the second comes too soon
        assert grandma.press(f"[data-cheer={picture}]", waiting).status == 204
    [cheer] = poll(hers).json["cheers"]
    assert (cheer["picture"], cheer["face"]) == ("heart", "koala")
    assert "big hug" in cheer["steps"]
    assert not catch_up(hers)
    assert hers.move("6H", "n").piles["n"] == "7S 6H"
    now[0] += 60
    assert poll(hers).json["cheers"] == []
    assert grandma.post(f"{waiting.path}/cheer", cheer="<b>hello</b>").status == 400


def test_turtle_finishes_for_a_grownup_who_must_go_until_she_comes_back(
    db, teacher, mia, hers, grandma
):
    play_a_turn(hers)
    catch_up(grandma)
    grandma.move("8S", "e")
    assert grandma.press("#leaving [data-turtle]").one("[data-action=come-back]")
    catch_up(hers)
    assert "Turtle will play these cards now." in said(hers.page)
    assert hers.page.one(".seat.away")
    assert not is_waiting(hers)
    hers.tap(do="draw")
    assert not is_waiting(hers)
    grandma.press("[data-action=come-back]")
    play_a_turn(hers)
    assert is_waiting(hers)
    hers.press("#gate [data-turtle]")
    assert hers.play_to_the_end().winner
    assert record(db, mia)[0] == [int(hers.page.winner != "other")]
    replay = teacher.get(f"/grownups/children/{mia.id}{hers.page.path}")
    assert replay.one("[data-players]").text == "Played with Koala (a grown-up, on another device)."
    assert "Koala is away, so Turtle plays this turn." in replay.text


def test_a_visitor_can_give_away_or_offer_no_seat_but_her_own(db, hers, grandma):
    path = grandma.page.path
    before = stored(db, path)
    for wish, seat in (("turtle", 0), ("turtle", 7), ("offer", 0), ("offer", 1)):
        assert grandma.post(f"{path}/{wish}", seat=seat).status == 400
    assert hers.post(f"{path}/turtle", seat=0).status == 400
    assert stored(db, path) == before


def test_a_game_that_a_child_never_came_to_is_none_of_her_record(db, teacher, hers, leo):
    hers.start(opponents=f"child-{leo.id}", where="apart")
    play_a_turn(hers)
    hers.press("#gate [data-turtle]")
    assert hers.play_to_the_end().winner
    assert record(db, leo) == ([], 0)


@pytest.mark.both_databases
def test_play_again_keeps_everyone_whoever_asks(app, db, teacher, hers, mia, leo):
    his = teacher.tablet(leo)
    path = hers.start(
        rules="easy", deal=4, opponents=[f"child-{leo.id}", "elsewhere", "clever"]
    ).path
    grandma = visit(app, link := link_on(hers.page), face="lion")
    his.get(path)
    assert grandma.post(f"{path}/again").status == 400
    grandma.get(path)
    play_it_out(hers, his, grandma)
    assert None not in record(db, mia)[0] + record(db, leo)[0]
    assert not grandma.page.one("a[href='/'], [data-action=missed]")

    again = grandma.press("[data-action=again]").path
    assert not is_waiting(grandma)
    assert catch_up(hers)
    assert said(hers.page) == ["The cards are ready. Tap the big button to play."]
    assert [each.press("[data-action=again]").path for each in (hers, his)] == [again] * 2
    assert all(len(each.page.hand) == 4 and not each.page.one(".panel") for each in (hers, his))
    assert [seat.face for seat in stored(db, again).seats] == ["cat", "dog", "lion", "fox"]
    assert grandma.get(link).path == again


@pytest.mark.parametrize("why", ["her limit", "a hold", "another child"])
def test_a_visitor_deals_nothing_that_the_child_could_not(
    db, teacher, hers, mia, leo, grandma, monkeypatch, why
):
    play_it_out(hers, grandma)
    if why == "her limit":
        monkeypatch.setattr(daily_limit, "is_time_to_rest", lambda *_: True)
    elif why == "a hold":
        teacher.begin()
        teacher.say("pause")
    else:
        hers.post("/who", child=leo.id)
    assert not grandma.get(path := grandma.page.path).one("[data-action=again], [data-action=go]")
    assert (grandma.post(f"{path}/again").status, "Mia" in grandma.page.text) == (400, False)
    assert len(record(db, mia)[0]) == 1


def test_a_hold_stops_her_taps_and_her_cheers(teacher, hers, grandma):
    table = hers.page
    teacher.begin()
    teacher.say("pause")
    assert hers.tap(table, pick="6H", to="n").one("[data-hold]")
    assert hers.post(f"{table.path}/cheer", cheer="wow").one("[data-hold]")
    assert (catch_up(grandma), poll(grandma).json["cheers"]) == (False, [])


def test_waiting_devices_share_one_roll_call_and_never_reach_a_route(
    app, db, teacher, hers, leo, grandma, now
):
    his = teacher.tablet(leo)
    his.get("/")
    addresses = {each: each.page.one("[data-watch]")["data-watch"] for each in (hers, grandma, his)}
    addresses = {
        device: f"{address}{'&' if '?' in address else '?'}seen={poll(device).json['tag']}"
        for device, address in addresses.items()
    }
    now[0] += 1
    statements = []
    with db.reading() as tx:
        event.listen(tx.engine, "begin", lambda _: statements.append("BEGIN"))
    replies = [
        device.client.get(address) for _ in range(5) for device, address in addresses.items()
    ]
    assert {reply.status_code for reply in replies} == {204}
    assert not any("Content-Security-Policy" in reply.headers for reply in replies)  # a route's
    assert statements == ["BEGIN"]
    assert his.client.get(addresses[grandma]).status_code == 404
    hers.move("6H", "n")
    assert grandma.client.get(addresses[grandma]).status_code == 200
