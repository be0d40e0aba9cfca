"""Buttons that were drawn before something changed."""

import pytest

from kingscorner.services import daily_limit
from kingscorner.web.context import TABLET_COOKIE
from tests.parent import Parent
from tests.visitor import Visitor
from tests.web.child.devices import play_it_out, poll, said

A_TAP = {"HX-Request": "true", "HX-Current-URL": "http://localhost/"}


@pytest.fixture
def parent(app):
    return Parent(app)


def is_led_home(page):
    assert (page.status, page.response.headers["HX-Replace-Url"]) == (200, "/")
    return said(page)[0] == "That one is not here any more." and bool(page.one("[data-action=go]"))


def test_a_child_whose_seat_turtle_has_taken_is_led_on(parent):
    mia, leo = parent.add_child("Mia"), parent.add_child("Leo")
    hers, his = parent.tablet(mia), parent.tablet(leo)
    hers.start(opponents=f"child-{leo.id}", where="apart")
    stale = his.get("/").one("[aria-label='Join the game']")["href"]
    mark = poll(his).json["events"]
    hers.press("#gate [data-turtle]")
    assert poll(his).json["events"] != mark
    assert is_led_home(his.get(stale, headers=A_TAP))
    assert his.get(stale).status == 404


@pytest.mark.parametrize(
    ("address", "fields"),
    [
        ("{game}", {"revision": 0, "do": "draw"}),
        ("{game}/again", {}),
        ("{game}/missed", {}),
        ("{game}/turtle", {"seat": 1}),
        ("{round}", {"revision": 0, "do": "next"}),
        ("/learn", {"lesson": "check-before"}),
        ("/play/last", {}),
        ("/crowns", {"crown": "kings"}),
        ("/who", {"child": 999}),
        ("/together", {"opponents": "child-999", "where": "passing"}),
    ],
)
def test_so_is_one_who_taps_what_is_no_longer_hers(parent, address, fields):
    tablet = parent.tablet(parent.add_child("Mia"))
    paths = {"game": tablet.start().path, "round": tablet.post("/learn", lesson="practice").path}
    parent.tablet(parent.add_child("Leo"), tablet)
    assert is_led_home(tablet.post(address.format(**paths), A_TAP, **fields))
    for path in (*paths.values(), "/certificate"):
        assert is_led_home(tablet.get(path, headers=A_TAP))


def test_play_again_with_a_brother_who_must_now_rest_offers_her_next_step(parent, monkeypatch):
    mia, leo = parent.add_child("Mia"), parent.add_child("Leo")
    hers, his = parent.tablet(mia), parent.tablet(leo)
    path = his.get(hers.start(rules="little", opponents=f"child-{leo.id}", where="apart").path).path
    play_it_out(hers, his)
    again = hers.page.one("[data-action=again]")["hx-post"]
    monkeypatch.setattr(daily_limit, "is_time_to_rest", lambda _tx, who, *_: who.id == leo.id)
    ending = hers.post(again, A_TAP)
    assert (ending.status, ending.path, ending.one("[data-action=again]")) == (200, path, None)
    assert ending.one("[data-action=go]")


def test_safari_and_an_icon_with_a_copy_of_its_cookie_are_one_tablet(app, parent):
    safari, icon = parent.tablet(parent.add_child("Mia")), Visitor(app)
    icon.client.set_cookie(TABLET_COOKIE, safari.client.get_cookie(TABLET_COOKIE).value)
    table = safari.start(rules="little")
    assert icon.get(table.path).hand == table.hand
    moved = icon.take_a_step()
    assert (safari.tap(do="draw").revision, safari.page.hand) == (moved.revision, moved.hand)
    icon.post("/who", child=parent.add_child("Leo").id)
    assert is_led_home(safari.post(table.path, A_TAP, revision=moved.revision, do="draw"))
