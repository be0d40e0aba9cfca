"""Opening the browser at the first start."""

import sys
import webbrowser
from importlib import import_module
from unittest.mock import Mock

import pytest

from kingscorner.cli import desktop
from tests.commands import run


@pytest.fixture
def browser(monkeypatch):
    """On a Linux desktop, but for a terminal."""
    for setting in ("CI", "SSH_CONNECTION", "BROWSER", "WAYLAND_DISPLAY", "INVOCATION_ID"):
        monkeypatch.delenv(setting, raising=False)
    monkeypatch.setenv("DISPLAY", ":0")
    monkeypatch.setattr(sys, "platform", "linux")
    monkeypatch.setattr(webbrowser, "get", Mock(return_value=(found := Mock())))
    found.name = "xdg-open"
    return found


@pytest.mark.parametrize(
    ("is_a_terminal", "settings", "name", "opens"),
    [
        (True, {}, "xdg-open", True),
        (False, {}, "xdg-open", False),
        (False, {"BROWSER": "firefox"}, "firefox", True),
        (False, {"BROWSER": "firefox", "INVOCATION_ID": "1"}, "firefox", False),
        (True, {"DISPLAY": ""}, "xdg-open", False),
        (True, {"CI": "true"}, "xdg-open", False),
        (True, {"SSH_CONNECTION": "a b"}, "xdg-open", False),
        (True, {}, "/usr/bin/w3m", False),
    ],
)
def test_it_opens_only_for_a_person_at_a_screen(
    browser, monkeypatch, is_a_terminal, settings, name, opens
):
    browser.name = name
    with monkeypatch.context() as patch:
        for setting, value in settings.items():
            patch.setenv(setting, value)
        patch.setattr(sys, "stdout", Mock(isatty=lambda: is_a_terminal))
        desktop.show("http://localhost/")
    assert browser.open.called == opens


def test_only_the_first_start_opens_the_welcome_page(db, monkeypatch):
    serve = import_module("kingscorner.cli.serve")
    monkeypatch.setenv("KINGSCORNER_HTTPS", "off")
    monkeypatch.setattr(serve, "listen", lambda _app, _port, once_ready: once_ready())
    monkeypatch.setattr(serve, "keep_up", Mock())
    monkeypatch.setattr(desktop, "show", show := Mock())
    first, _second = (run("--host", "127.0.0.1", "--port", 0) for _ in "ab")
    ((address,),) = (call.args for call in show.call_args_list)
    assert f"ready at {address.removesuffix('grownups')}" in first
