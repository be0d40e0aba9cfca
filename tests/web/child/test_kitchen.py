"""The helper for real cards, by its links."""

import pytest

from tests.stored import every_row

pytestmark = pytest.mark.only_on("sqlite")

MATCH = "rules=easy&players=cat,dog&target=5"


def totals(page):
    return [int(row["data-total"]) for row in page.all("[data-total]")]


def count(child, *hands):
    for cards, kings in hands:
        child.press(f"[data-left='{cards}']")
        child.press(f"[data-kings='{kings}']")
        child.press(".button.big")
    return child.page


@pytest.mark.parametrize("rules", ["little", "easy", "full"])
def test_the_useful_taps_lead_from_the_door_to_a_card_that_fits(child, db, rules):
    before = every_row(db)
    child.get("/kitchen")
    child.press(f"[data-rules={rules}]")
    for _ in range(30):
        if child.page.one("[data-answer], .help[data-picture=fits]"):
            break
        child.press("[data-useful]")
    told = child.page
    if rules != "little":  # where nothing is asked about a king
        fields = child.page.hidden_fields(".answers")
        answer = child.page.one("[data-answer][data-useful]")["value"]
        told = child.get("/kitchen/ladder", query_string=fields | {"answer": answer})
    assert f"A black {'five' if rules == 'little' else 'queen'} will fit." in told.caption
    assert every_row(db) == before


@pytest.mark.parametrize(
    "screen", ["set-up?step=1", "set-up?step=2", "ladder?last=corner", f"count?{MATCH}"]
)
def test_it_shows_standard_cards_and_needs_no_cookie(app, db, screen):
    before = every_row(db)
    reply = app.test_client(use_cookies=False).get(f"/kitchen/{screen}")
    assert reply.status_code == 200
    assert 'class="card standard"' in reply.text
    assert 'class="card" data-face' not in reply.text
    assert every_row(db) == before


def test_a_match_keeps_its_score_past_the_ladder_and_a_mistake(child):
    child.get("/kitchen/ladder?rules=easy&players=cat,dog")
    for button in ("[data-action=score]", "[data-points='5']", ".button.big"):
        child.press(button)
    assert totals(count(child, (0, 0), (3, 1))) == [0, 13]
    assert "Cat wins!" in child.page.caption
    child.press("[data-action=undo]")
    assert totals(count(child, (3, 0))) == [0, 3]

    said = [child.press(".button.big").caption for _ in range(13)]
    assert "Dog goes first." in said[-2]
    assert child.page.path == "/kitchen/ladder"
    child.press("[data-last=A]")
    assert totals(child.press("[data-action=score]")) == [0, 3]


def test_only_the_full_games_ladder_has_a_rung_for_a_space(child):
    assert child.get("/kitchen/ladder?rules=easy").one("[data-last=space]") is None
    assert "If there is a space" in child.get("/kitchen/ladder?rules=full").caption
    assert "can go in a space, but not a king" in child.press("[data-last=space]").caption


def test_a_second_player_with_no_cards_is_asked_again(child):
    page = child.get(f"/kitchen/count?{MATCH}&left=0&cards=0")
    assert "Only one player" in page.caption
    assert page.one(".button.big") is None


@pytest.mark.parametrize("screen", ["", "/players", "/match"])
def test_going_back_to_an_early_screen_offers_the_score(child, screen):
    page = child.get(f"/kitchen{screen}?{MATCH}&left=0,3")
    assert totals(page if screen == "/match" else child.press("[data-useful]")) == [0, 3]


@pytest.mark.parametrize(
    ("address", "reason"),
    [
        ("?rules=hard", "little, easy or full"),
        ("?rules=easy&deal=5", "house rule deal"),
        ("/players?players=cat,dog,pig", "at most 2"),
        ("/players?players=cat,cat", "different animal"),
        ("/players?players=owl", "not “owl”"),
        ("/set-up?players=cat", "at least two"),
        ("/set-up?step=16", "from 1 to 15"),
        ("/set-up?step=1&step=2", "more than once"),
        ("/ladder?last=9", "not “9”"),
        ("/ladder?rules=easy&last=space", "not “space”"),
        ("/ladder?last=5&color=red,black", "only one"),
        ("/ladder?last=5&color=red&tried=2,3&answer=4", "at most 2 answers"),
        ("/score?left=1,2", "needs a match"),
        (f"/score?{MATCH}&left=x", "as in 3K"),
        pytest.param(f"/score?{MATCH}&left={'1,' * 50_000}", "match is over", id="endless"),
        (f"/count?{MATCH}&left=0KKK&kings=2", "from 0 to 1"),
    ],
)
def test_a_bad_value_is_refused_with_the_reason(child, address, reason):
    page = child.get(f"/kitchen{address}")
    assert page.status == 400
    assert reason in page.one(".problem").text
