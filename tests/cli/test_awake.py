"""The clock and the thread are stand-ins, and wakepy is told to pretend."""

from types import SimpleNamespace

import pytest
import wakepy

from kingscorner.cli import awake
from tests.visitor import Visitor


@pytest.fixture
def computer(app, monkeypatch):
    """`threads` are yet to be run. `naps` has each one's length, and whether sleep was held off."""
    computer = SimpleNamespace(now=0, threads=[], naps=[], meanwhile=[])

    def thread(target, **_):
        return SimpleNamespace(start=lambda: computer.threads.append(target))

    def sleep(seconds):
        computer.naps.append((seconds, wakepy.current_mode().active))
        if computer.meanwhile:
            computer.now += 60
            computer.meanwhile.pop()()
            seconds -= 60
        computer.now += seconds

    monkeypatch.setenv("WAKEPY_FAKE_SUCCESS", "yes")
    monkeypatch.setattr(awake, "Thread", thread)
    monkeypatch.setattr(awake, "sleep", sleep)
    monkeypatch.setattr(awake, "monotonic", lambda: computer.now)
    # The app is shared between tests, so its hook lasts only for this one.
    hooks = {None: list(app.after_request_funcs[None])}
    monkeypatch.setattr(app, "after_request_funcs", app.after_request_funcs | hooks)
    awake.install(SimpleNamespace(after_request=hooks[None].append))
    return computer


def test_it_stays_awake_until_a_while_after_the_last_tap_and_again_at_the_next(computer, child):
    child.start()
    computer.meanwhile.append(child.take_a_step)
    computer.threads.pop()()
    assert computer.naps == [(awake.QUIET_SECONDS, True), (60, True)]
    assert (wakepy.modecount(), computer.threads) == (0, [])
    child.take_a_step()
    assert len(computer.threads) == 1


def test_polls_are_not_play_and_a_slide_is(computer, app):
    visitor = Visitor(app)
    for address in ("/", "/healthz", "/room/orders", "/demo/board", "/privacy"):
        visitor.get(address)
    assert visitor.post("/games/gone").status >= 400
    assert computer.threads == []
    visitor.get("/demo/game?deal_number=1&step=1", headers={"HX-Request": "true"})
    assert len(computer.threads) == 1


def test_where_it_cannot_be_done_nothing_is_said(computer, child, monkeypatch, caplog, capsys):
    monkeypatch.setenv("WAKEPY_FORCE_FAILURE", "yes")
    monkeypatch.delenv("WAKEPY_FAKE_SUCCESS")
    child.start()
    computer.threads.pop()()
    assert computer.naps == [(awake.QUIET_SECONDS, False)]
    assert (caplog.text, *capsys.readouterr()) == ("", "", "")
