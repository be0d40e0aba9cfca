"""A child who plays whatever fits."""

import base64
import sys
from pathlib import Path

from scripts.webkit.driver import WebKit

READY = "form[data-table]:not([aria-busy])"
WATCH = """
window.faults = [];
window.clips = 0;
addEventListener("error", (event) => faults.push(event.message));
addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
addEventListener("securitypolicyviolation", (event) => faults.push(event.violatedDirective));
addEventListener("ended", () => clips++, true);
"""


def deal(browser: WebKit, root: str, game: str) -> None:
    browser.open(f"{root}play?rules={game}")
    browser.wait_for("[data-action=start]")
    browser.run("window.isTheSamePage = true")
    browser.click("[data-action=start]")
    browser.wait_for(READY)
    if not browser.run("return window.isTheSamePage"):
        sys.exit("The deal loaded a whole page, and Safari would lock the voice again.")


def take_a_step(browser: WebKit) -> None:
    if browser.has("[data-playable], [data-movable]"):
        browser.click("[data-playable], [data-movable]")
        browser.click("[data-target]")
    else:
        browser.click("[data-action=draw]")
    browser.wait_for(READY)


def play_to_the_end(browser: WebKit, screenshot: Path | None) -> None:
    browser.run(WATCH)
    for taps in range(300):
        if taps == 1 and screenshot:
            screenshot.write_bytes(base64.b64decode(browser.call("/screenshot", method="GET")))
        if browser.has("[data-winner]"):
            break
        take_a_step(browser)
    faults, clips = browser.run("return [faults, clips]")
    print(f"{taps} actions, {clips} clips played to their end, faults: {faults or 'none'}")
    if faults or not browser.has("[data-winner]"):
        sys.exit("The game did not end cleanly.")
