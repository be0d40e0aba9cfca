import re

import pytest
from werkzeug import Client, Response

from kingscorner.services import clock
from kingscorner.teaching.progress import friends
from tests.tablet_edition.owner import ROOT
from tests.visitor import Page


def early_pages(owner):
    launch = owner.launch
    return [launch.home_at(moment, "en") for moment in launch.moments_of_return()]


def is_still_true(owner, page):
    mark = re.search(rb'id="early" value="(\w+)"', page.body)[1].decode()
    headers = {"If-None-Match": f'"{mark}"'}
    return owner.client.get(f"{ROOT}/", headers=headers, follow_redirects=True).status_code == 304


@pytest.mark.parametrize("days", [0, 1 / 24, 1, 9])
def test_she_gets_the_page_that_python_would_draw_when_she_comes_back(owner, monkeypatch, days):
    owner.start(rules="little")
    owner.play_to_the_end()
    kept = dict(zip(owner.launch.moments_of_return(), early_pages(owner), strict=True))
    later = clock.now() + int(days * clock.DAY)
    monkeypatch.setattr(clock, "now", lambda: later)
    page = kept[max(moment for moment in kept if moment <= later)]
    assert is_still_true(owner, page)
    owner.start(rules="little")
    owner.take_a_step()
    assert not is_still_true(owner, page)


def test_a_limit_holds_until_tomorrow_and_the_early_page_cannot_get_round_it(owner, monkeypatch):
    morning = clock.today("UTC").start + 9 * 60 * 60
    monkeypatch.setattr(clock, "now", lambda: morning)
    owner.pass_the_gate()
    owner.add_child("Mia")
    monkeypatch.setattr(
        "kingscorner.services.daily_limit.is_time_to_rest",
        lambda *_: clock.now() in range(morning, morning + 15 * 60 * 60),
    )
    owner.post(f"{ROOT}/who", child=owner.open("/").one("button[name=child]")["value"])
    assert [b'data-action="go"' in page.body for page in early_pages(owner)] == [False, False, True]
    assert owner.start(rules="little").path == f"{ROOT}/rest"


def test_drawing_it_changes_nothing_and_leaves_the_gate_open(owner, unpack):
    def stored():
        return [file.read_bytes() for file in sorted(owner.folder.glob("*[3l]"))]

    owner.start(rules="little")
    owner.play_to_the_end()  # so that her home has news, which it notes as told
    owner.pass_the_gate()
    before, (page, *_) = stored(), early_pages(owner)
    assert stored() == before
    assert not owner.open("/grownups/").one("[name=sum]")
    assert unpack(cookies=page.cookies).open("/grownups/").one("[name=sum]")


@pytest.mark.parametrize("button", ["[data-invites]", ".pick-one button"])
def test_a_tap_on_it_acts_once_though_it_is_sent_twice(owner, unpack, monkeypatch, button):
    monkeypatch.setattr(friends, "invitations", lambda *_: {"clever": "easy"})
    owner.start(rules="little")
    owner.play_to_the_end()
    early = early_pages(owner)[-1]
    page = Page(Client(Response(early.body)).get(f"{ROOT}/"))
    owner = unpack(cookies=early.cookies)
    first, again = (owner.press(button, page) for _ in range(2))
    assert (first.status, again.status) == (200, 200)
    assert first.response.request.url == again.response.request.url != f"http://localhost{ROOT}/"
