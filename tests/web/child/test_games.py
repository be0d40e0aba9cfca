import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from kingscorner.services import clock
from kingscorner.services.operations.startup import open_database
from kingscorner.services.play import saved_games
from kingscorner.web import create_app
from tests.visitor import Visitor

POSITION = "rules=full&n=8H,7S&e=4D&s=JC&ne=KS&hand=6H,2C&bot=AD,5H&stock=9C,3D"


@pytest.mark.parametrize("rules", ["little", "easy", "full"])
def test_a_guest_plays_a_whole_game_and_then_another(child, rules):
    first = child.start(rules=rules)
    end = child.play_to_the_end()
    assert end.winner in ("you", "other", "shared")
    assert len(end.piles) == 8
    assert all(end.one(part) for part in ("[data-hand]", "[data-seat]", "[data-stock]"))
    again = child.post(end.one("[data-action=again]")["hx-post"])
    assert (again.winner, len(again.hand)) == (None, len(first.hand))


def test_the_table_says_what_fits_and_what_glows(child):
    page = child.set_up(POSITION)
    assert page.piles["n"] == "8H 7S"
    assert page.one("[data-card='6H']")["data-fits"] == "n w"
    assert page.glowing == ["6H", "2C"]
    assert page.one("[data-stock]")["data-stock"] == "2"
    assert page.one("[data-seat]")["data-count"] == "2"


def test_no_reply_names_a_hidden_card(child):
    pages = [child.set_up(POSITION), child.tap(do="hint"), child.move("5H", "n")]
    pages += [child.move("6H", "n"), child.tap(do="undo"), child.tap(do="draw")]
    for page in pages:
        assert re.findall(r"(?<![\w.-])(?:AD|5H|9C|3D)(?![\w.-])", page.html) == []


def test_the_same_move_sent_three_times_at_once_has_one_effect(app, child):
    page = child.set_up("rules=easy&n=7S&e=4D&s=AC&w=QH&hand=AS&bot=AD,5H&stock=9C,3D,9S,9H")
    fields = page.hidden_fields("form[data-table]") | {"do": "draw"}
    with ThreadPoolExecutor(3) as pool:
        replies = list(pool.map(lambda _: child.client.post(page.path, data=fields), range(3)))
    assert [reply.status_code for reply in replies] == [200] * 3
    now = child.get(page.path)
    assert (now.hand, now.revision) == (["9C", "AS"], 1)


def test_every_action_raises_the_revision_unless_it_is_stale(child):
    first = child.set_up(POSITION)
    assert [child.move("2C", "n").revision, child.tap(do="hint").revision] == [1, 2]
    stale = child.tap(first, pick="6H", to="n")
    assert (stale.status, stale.revision, stale.hand) == (200, 2, first.hand)


@pytest.mark.parametrize(
    "fields",
    [
        {},
        {"do": "cheat"},
        {"pick": "6H"},
        {"pick": "1X", "to": "n"},
        {"pick": "6H", "to": "middle"},
        {"pick": "6H", "to": "n", "do": "draw"},
        {"do": "draw", "revision": "soon"},
        {"do": "draw", "csrf_token": "old"},
    ],
)
def test_a_bad_form_gets_a_message_and_changes_nothing(child, fields):
    table = child.set_up(POSITION)
    error = child.tap(**fields)
    assert error.status == 400
    assert error.one(".problem").text
    assert error.one("a.big")["href"] == "/"
    assert child.get(table.path).revision == 0


def test_a_game_belongs_to_the_tablet_that_started_it(app, child):
    table, stranger = child.set_up(POSITION), Visitor(app)
    stranger.start()
    assert stranger.get(table.path).status == 404
    assert stranger.post(table.path, revision=0, do="draw").status == 404


def test_the_same_game_goes_on_after_a_restart(child, tmp_path):
    child.start(rules="easy")
    before = [child.take_a_step() for _ in range(5)][-1]
    database = open_database(tmp_path)
    child.client.application = create_app(database)
    after = child.get(child.get("/").one("[data-action=go]")["href"])
    assert (after.hand, after.piles) == (before.hand, before.piles)
    assert child.tap(before, do="hint").revision == before.revision + 1
    database.close()


def test_the_hand_stays_hidden_between_turns_also_after_a_reload(child):
    child.start(rules="easy", opponents=["person", "steady"])
    while not child.page.one(".passing"):
        child.tap(do="draw")
    reloaded = child.get(child.page.path)
    assert reloaded.hand == []
    assert reloaded.one("[data-hand] .card") is None
    assert len(child.tap(do="ready").hand) == 7


def test_a_match_is_played_to_its_end_at_one_address(child):
    start = child.start(rules="little", target="10")
    end = child.play_to_the_end()
    assert end.path == start.path
    assert max(int(total.contents[0]) for total in end.all(".total")) >= 10
    assert "The match is over" in end.caption


def test_a_runaway_script_is_stopped_and_the_next_day_is_fresh(child, monkeypatch):
    monkeypatch.setattr(saved_games, "GAMES_A_DAY", 3)
    monkeypatch.setattr(saved_games, "TAPS_A_GAME", 2)
    child.start()
    assert [child.tap(do="hint").status for _ in range(3)] == [200, 200, 400]
    assert [child.start().status for _ in range(3)] == [200, 200, 400]
    assert "3 games in one day" in child.page.text
    tomorrow = clock.now() + 24 * 60 * 60
    monkeypatch.setattr(clock, "now", lambda: tomorrow)
    assert child.start().status == 200
