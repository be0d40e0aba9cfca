"""A family with the tablet edition. The host is there only to install it, and to upgrade it."""

import re
import sys
from math import prod
from pathlib import Path

from scripts.benchmarks.static_host import Host
from scripts.webkit import playing
from scripts.webkit.driver import WebKit, webkit

_HAS_THE_NEXT_RELEASE = "return navigator.serviceWorker.ready.then((it) => !!it.waiting)"


def live_with(older: Path, site: Path, folder: Path, screenshot: Path | None) -> None:
    host = Host(older)
    root = host.address
    with webkit(folder) as browser:
        browser.open(root)
        browser.wait_for("[data-offline-ready]")
        host.stop()
        browser.click("[data-when=playable]")
        browser.wait_for(".home")
        _open_the_family(browser, root)
        _add_a_child(browser, root, "Mia")
        browser.open(f"{root}who")
        browser.click("button[name=child]:not([value=''])")
        browser.wait_for(".home")
        playing.deal(browser, root, "little")
        playing.take_a_step(browser)
        table = _table(browser)

    with webkit(folder) as browser:
        _check("A restart keeps her game", _go_on(browser, root), table)
        playing.take_a_step(browser)
        table = _table(browser)
        host.folder = site
        (site / "worker.js").touch()  # or the host might say that it has not changed
        host.start()
        browser.open(root)
        browser.wait_until("the next release", lambda: browser.run(_HAS_THE_NEXT_RELEASE))
        host.stop()

    with webkit(folder) as browser:
        _check("An upgrade keeps her game", _go_on(browser, root), table)
        script = browser.values("script[type=module]", "src")[0]
        _check(
            "It is the new release", _release(script), _release((site / "worker.js").read_text())
        )
        playing.play_to_the_end(browser, screenshot)
        _save_and_load_a_backup(browser, root, folder)

    with webkit(folder) as browser:
        _open_the_family(browser, root)
        _check("A restart keeps what was loaded", _children(browser), ["Mia"])


def _save_and_load_a_backup(browser: WebKit, root: str, folder: Path) -> None:
    _open_the_family(browser, root)
    browser.click("#backups a[href$='now.sqlite3']")
    browser.wait_until("the backup", lambda: any(folder.glob("*.sqlite3")))
    _add_a_child(browser, root, "Leo")
    _check("Leo comes after the backup", _children(browser), ["Leo", "Mia"])
    browser.click("#backups summary")
    browser.type("[name=backup]", str(next(folder.glob("*.sqlite3"))))
    browser.click("[name=sure]")
    browser.click("#backups button.danger")
    browser.wait_for(".done, .problem:not([hidden])")
    _check("The backup is loaded", _children(browser), ["Mia"])


def _open_the_family(browser: WebKit, root: str) -> None:
    browser.open(f"{root}grownups/")
    browser.wait_for("[name=sum], #backups")
    for factors in browser.values("[name=sum]", "value"):
        browser.type("[name=answer]", str(prod(map(int, factors.split("x")))))
        browser.click("button.primary")
    browser.wait_for("#backups")


def _add_a_child(browser: WebKit, root: str, name: str) -> None:
    browser.click("a[href$='/children/new']")
    browser.type("[name=nickname]", name)
    browser.click("button.primary")
    browser.wait_until(name, lambda: not browser.has("[name=nickname]"))
    _open_the_family(browser, root)


def _children(browser: WebKit) -> list[str]:
    return sorted(browser.values(".roll bdi", "textContent"))


def _go_on(browser: WebKit, root: str) -> list[list[str]]:
    """As she would: by the big button."""
    browser.open(root)
    browser.click(".home [data-action=go]")
    browser.wait_for(playing.READY)
    return _table(browser)


def _table(browser: WebKit) -> list[list[str]]:
    return [
        browser.values("[name=revision]", "value"),
        browser.values("[data-hand] [data-card]", "dataset.card"),
        browser.values("[data-pile]", "dataset.cards"),
    ]


def _release(text: str) -> str:
    return str(re.findall(r"/static/([^/]+)/", text)[0])


def _check(claim: str, found: object, wanted: object) -> None:
    if found != wanted:
        sys.exit(f"{claim}: no. It is {found}, and should be {wanted}.")
    print(f"{claim}: yes.", flush=True)
