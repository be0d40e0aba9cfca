"""Home and the endings."""

import re
from functools import partial
from itertools import count

import pytest

from kingscorner.services import clock
from kingscorner.services.play import progress
from kingscorner.speech.lines import counting, lessons, menus, table
from kingscorner.web import assets

GO = "[data-action=go]"


def test_every_button_outside_its_form_is_one_that_htmx_sends():
    templates = assets.folder("templates").rglob("*.html")
    buttons = [
        tag for file in templates for tag in re.findall(r"<button[^>]*>", file.read_text("utf-8"))
    ]
    outside = [tag for tag in buttons if " form=" in tag or "way.choice" in tag]
    assert outside
    assert [tag for tag in outside if 'type="submit"' not in tag] == []


def test_every_ending_has_the_button_of_home_and_owl_says_where_it_leads(child, wait):
    def ends_like_home():
        wait(days=1)  # so that no sitting comes to its end
        ending = child.play_to_the_end()
        assert ending.one(GO).attrs == child.get("/").one(GO).attrs
        child.get(ending.path)
        return ending.caption

    child.start()
    assert ends_like_home().endswith(f"{counting.ABOUT_NUMBERS} {menus.NEXT_LESSON}")
    assert "big" not in child.page.one("[data-action=again]")["class"]
    child.post("/learn", lesson="practice")
    assert ends_like_home().endswith(menus.NEXT_LESSON)
    while child.page.one(GO).get("name") == "lesson":
        child.press(GO)
        said = ends_like_home()
    assert said.endswith(menus.NEW_GAME)
    assert child.page.one(GO)["href"] == "/rules?rules=easy&after=little"


def test_a_crown_is_given_once(child):
    def ending():
        child.post("/learn", lesson="stairs")
        return child.play_to_the_end().caption

    assert [lessons.CROWN in ending() for _ in range(2)] == [True, False]


def test_an_ending_shows_the_crowns_that_her_play_has_just_won(child, monkeypatch):
    monkeypatch.setattr(clock, "now", partial(next, count(clock.now())))
    shown = []
    for _ in range(3):
        child.start(rules="easy")
        ending = child.play_to_the_end()
        crowns = [crown["src"] for crown in ending.all(".new-crowns img")]
        assert ("You played so well" in ending.caption) == bool(crowns)
        shown += crowns
        child.post("/learn", lesson="other-color")
        shown += [crown["src"] for crown in child.play_to_the_end().all(".new-crowns img")]
    assert len(set(shown)) == len(shown) > 0
    assert not any("other-color" in crown for crown in shown)


def test_a_retry_shows_the_same_opponent_and_ends_on_the_lesson_that_was_due(child):
    child.start(opponents="clever")
    while not child.page.winner:
        child.tap(do="draw")
    retry = child.press("[data-action=missed]")
    assert retry.one("[data-seat]")["aria-label"].startswith("Fox")
    assert child.play_to_the_end().one(GO)["value"] == "numbers"


def test_a_family_game_ends_on_play_again_and_leaves_her_rules_to_come(child):
    first = child.start(opponents="person", target="5")
    assert child.play_to_the_end().caption.endswith("Tap the big button to play again.")
    again = child.press("[data-action=again]:has(.big[data-action=go])")
    assert (again.path != first.path, again.hand) == (True, [])
    assert child.get("/").one(GO)["href"] == "/rules?rules=little"


def test_a_curious_look_at_the_full_game_changes_nothing(child):
    child.start()
    child.play_to_the_end()
    child.post("/learn", lesson="kings")
    child.play_to_the_end()
    before = child.get("/").one(GO)["value"]
    child.start(rules="full")
    child.tap(do="hint")
    home = child.get("/")
    assert (home.one(GO)["value"], home.all(".door.waiting")) == (before, [])
    asked = child.post("/play/hers", rules="full").response.request
    assert asked.full_path == "/rules?rules=full&after=little"
    assert len(child.start().hand) == 4


def test_the_games_tile_opens_her_untouched_deal_rather_than_another(child):
    def deal():
        return child.submit("[data-start]", child.press("[data-action=games]", child.get("/"))).path

    child.start()
    child.play_to_the_end()
    deals = {deal() for _ in range(3)}
    assert len(deals) == 1
    child.take_a_step()
    assert deal() not in deals


def test_a_half_done_lesson_goes_on_from_the_path_and_a_finished_one_starts_anew(child):
    begun = child.post("/learn", lesson="kings")
    child.take_a_step()
    child.start()
    assert child.get("/learn").one("[data-lesson=kings] .half-done")
    assert child.post("/learn", lesson="kings").path == begun.path
    child.play_to_the_end()
    assert child.post("/learn", lesson="kings").path != begun.path


def test_a_match_keeps_its_door_which_shows_its_players_and_score(child):
    match = child.start(rules="little", opponents="person", target="100")
    while not child.page.winner:
        child.take_a_step()
    totals = [total.contents[0] for total in child.page.all(".total")]
    child.start(rules="easy")
    child.take_a_step()
    doors = child.get("/").all(".door.waiting")
    assert doors[0]["href"] == match.path
    words = " ".join(doors[0].get_text(" ").split())
    assert f"Cat: {totals[0]} points. Dog: {totals[1]} points. to 100" in words


def test_every_game_with_a_move_keeps_a_way_back_however_long_ago_it_was_left(child, monkeypatch):
    monkeypatch.setattr(progress, "RECENT_PLAYS", 4)
    begun = set()
    for _ in range(6):
        begun.add(child.start(rules="easy").path)
        child.take_a_step()
        child.start(rules="easy")  # and never touched
    ways = child.get("/").all(f"{GO}[href], .door.waiting")
    assert sorted(way["href"] for way in ways if way["href"] in begun) == sorted(begun)
    assert {door["href"] for door in child.page.all(".door.waiting")} <= begun


def test_tapping_a_card_and_then_the_pile_to_move_costs_no_star(child):
    child.post("/learn", lesson="move-a-pile")
    while not child.page.one(".ending"):
        if movable := child.page.one("[data-pile][data-useful]"):
            page = child.move(child.page.hand[0], movable["data-pile"], glowed="no")
            assert page.one("form[data-table]")["data-picked"] == movable["data-pile"]
        child.take_a_step(glowed="no")
    assert "three stars" in child.page.caption


@pytest.mark.parametrize("step", range(1, 12))
def test_the_rules_name_no_light_bulb(child, step):
    page = child.get(f"/rules?rules=full&step={step}")
    assert table.IDLE_ASK_FOR_HELP not in page.one("[data-idle]")["data-idle"]


def test_an_untouched_deal_does_not_use_up_her_first_game_with_its_glows_at_once(child):
    child.start(rules="full")
    child.start(rules="easy")
    assert {child.take_a_step().one("[data-table]")["data-glow-after"] for _ in range(12)} == {"0"}
