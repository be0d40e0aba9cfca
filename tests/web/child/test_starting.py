import pytest

from kingscorner.store.database import Database, StoreUnavailable


def test_the_play_form_starts_her_current_game_and_a_get_starts_none(child):
    assert child.get("/play").one("form[data-start] [data-action=start]")
    assert "Hello" in child.get("/").caption
    assert len(child.submit("form[data-start]", child.get("/play")).hand) == 4
    child.start(rules="easy")
    child.take_a_step()
    assert len(child.submit("form[data-start]", child.get("/play")).hand) == 7


def test_house_rules_reach_the_table(child):
    page = child.start(rules="full", deal="5", numbers="1", opponents=["steady", "clever"])
    assert len(page.hand) == 5
    assert len(page.all("[data-seat]")) == 2
    assert [rung.span.text for rung in page.all(".ladder li")][:3] == ["K", "10", "9"]


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"rules": "huge"}, "little, easy or full"),
        ({"rules": "easy", "deal": "6"}, "4, 5 or 7"),
        ({"rules": "easy", "target": "101"}, "5 to 100"),
        ({"rules": "easy", "runs": "1"}, "only to the full game"),
        ({"rules": "little", "numbers": "1"}, "little game"),
        ({"rules": "little", "opponents": ["gentle"] * 2}, "two seats"),
        ({"rules": "easy", "opponents": ["gentle"] * 4}, "two to four seats"),
        ({"opponents": "shark"}, "shark"),
    ],
)
def test_a_game_that_cannot_be_played_is_refused_with_the_reason(child, fields, reason):
    page = child.start(**fields)
    assert page.status == 400
    assert reason in page.text
    assert "Hello" in child.get("/").caption


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("n=7S&hand=7S&bot=2C", "7S is there twice"),
        ("n=7S,6S&hand=2H&bot=2C", "broken"),
        ("n=7S&bot=2C", "hand is empty"),
        ("rules=easy&n=7S&hand=2H&bot=2C", "side pile e is empty"),
        ("hand=%3Cb%3E&bot=2C", "“<b>” is not a card"),
    ],
)
def test_an_impossible_link_names_its_cause(child, query, cause):
    page = child.get(f"/try?{query}")
    assert page.status == 400
    assert cause in page.one(".problem").text


@pytest.mark.parametrize(
    ("url", "status"),
    [
        ("/nowhere", 404),
        ("/games/none", 404),
        ("/games/%00", 404),
        ("/games/none/again", 405),
        ("/rules?step=8", 404),
        ("/rules?step=x", 400),
        ("/rules?rules=huge", 400),
    ],
)
def test_a_bad_address_gets_a_spoken_page_with_a_big_way_home(child, url, status):
    page = child.get(url)
    assert (page.status, page.one("a.big")["href"]) == (status, "/")
    assert "go home" in page.caption


def test_healthz_asks_the_database(child, monkeypatch):
    assert child.get("/healthz").status == 200

    def away(_):
        raise StoreUnavailable("gone")

    monkeypatch.setattr(Database, "ping", away)
    assert child.get("/healthz").status == 503


def test_pages_are_never_kept_and_clips_always_are(child):
    page = child.get("/")
    assert page.response.headers["Cache-Control"] == "no-store"
    assert "HX-Request" in page.response.vary
    with child.client.get(page.steps[0]["line"]["clip"], headers={"Range": "bytes=0-1"}) as clip:
        assert (clip.status_code, clip.mimetype, len(clip.data)) == (206, "audio/mpeg", 2)
        assert clip.cache_control.immutable


def test_a_bare_try_link_opens_an_example(child):
    assert child.submit("form[data-start]", child.get("/try")).hand == ["6H", "2C"]
