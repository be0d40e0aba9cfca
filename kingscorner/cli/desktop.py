"""Opening the computer's browser, if somebody sits at its screen."""

import os
import sys
import webbrowser
from contextlib import suppress
from pathlib import Path

# Python falls back on these, and they would take over the terminal.
_TEXT_BROWSERS = ("elinks", "links", "lynx", "w3m", "www-browser")


def show(address: str) -> None:
    """It may wait for the browser to close, so call it last, and not in the main thread."""
    if _is_attended():
        with suppress(webbrowser.Error):
            browser = webbrowser.get()
            if Path(browser.name).name not in _TEXT_BROWSERS:
                browser.open(address)


def _is_attended() -> bool:
    def is_set(*settings: str) -> bool:
        return any(map(os.environ.get, settings))

    has_a_screen = sys.platform in ("darwin", "win32") or is_set("DISPLAY", "WAYLAND_DISPLAY")
    # Output that goes to a pipe is a test's or a service's, unless a person has named her browser.
    is_by_a_person = sys.stdout.isatty() or (is_set("BROWSER") and not is_set("INVOCATION_ID"))
    return has_a_screen and is_by_a_person and not is_set("CI", "SSH_CONNECTION")
