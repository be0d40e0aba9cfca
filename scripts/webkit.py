"""Play a whole game in WebKit, the iPad's engine. Too slow to be one of the tests.

    apt-get install webkit2gtk-driver xvfb xauth
    xvfb-run -s "-screen 0 1280x900x24" python -m scripts.webkit [SCREENSHOT.png]

With `--site DIR`, it plays that build of the tablet edition instead, with its host stopped.
It speaks WebDriver's few JSON calls itself, which spares a dependency.
"""

import argparse
import base64
import json
import socket
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from http.client import HTTPConnection
from pathlib import Path
from tempfile import TemporaryDirectory
from time import sleep
from typing import Any

from scripts.benchmarks.players import HOST, served
from scripts.benchmarks.static_host import Host

READY = "form[data-table]:not([aria-busy])"
WATCH = """
window.faults = [];
window.clips = 0;
addEventListener("error", (event) => faults.push(event.message));
addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
addEventListener("securitypolicyviolation", (event) => faults.push(event.violatedDirective));
addEventListener("ended", () => clips++, true);
"""


class WebKit:
    def __init__(self, port: int) -> None:
        self._port, self._session = port, "/session"
        self._session += "/" + self.call("", {"capabilities": {}})["sessionId"]

    def call(self, path: str, body: object = None, method: str = "POST") -> Any:
        connection = HTTPConnection(HOST, self._port, timeout=60)
        connection.request(method, self._session + path, None if body is None else json.dumps(body))
        response = connection.getresponse()
        value = json.load(response)["value"]
        if response.status != 200:
            raise RuntimeError(f"{path}: {value}")
        return value

    def run(self, script: str, *arguments: str) -> Any:
        return self.call("/execute/sync", {"script": script, "args": arguments})

    def has(self, selector: str) -> bool:
        return bool(self.run("return !!document.querySelector(arguments[0])", selector))

    def wait_for(self, selector: str) -> None:
        for _ in range(1800):
            if self.has(selector):
                return
            sleep(0.1)
        raise TimeoutError(selector)

    def click(self, selector: str) -> None:
        element = self.call("/element", {"using": "css selector", "value": selector})
        self.call(f"/element/{next(iter(element.values()))}/click", {})
        sleep(0.1)


@contextmanager
def webkit() -> Iterator[WebKit]:
    with socket.create_server((HOST, 0)) as spare:
        port = spare.getsockname()[1]
    with subprocess.Popen(["WebKitWebDriver", f"--host={HOST}", f"--port={port}"]) as driver:
        try:
            sleep(1)
            browser = WebKit(port)
            try:
                yield browser
            finally:
                browser.call("", method="DELETE")
        finally:
            driver.terminate()


def play(browser: WebKit, root: str, screenshot: str | None) -> None:
    browser.call("/window/rect", {"width": 1024, "height": 730})
    browser.call("/url", {"url": f"{root}play?rules=full"})
    browser.wait_for("[data-action=start]")
    browser.run(WATCH)
    browser.click("[data-action=start]")
    for taps in range(300):
        browser.wait_for(READY)
        if taps == 8 and screenshot:
            Path(screenshot).write_bytes(
                base64.b64decode(browser.call("/screenshot", method="GET"))
            )
        if browser.has("[data-winner]"):
            break
        if browser.has("[data-playable], [data-movable]"):
            browser.click("[data-playable], [data-movable]")
            browser.click("[data-target]")
        else:
            browser.click("[data-action=draw]")
    faults, clips = browser.run("return [faults, clips]")
    print(browser.run("return navigator.userAgent"))
    print(f"{taps} actions, {clips} clips played to their end, faults: {faults or 'none'}")
    if faults or not browser.has("[data-winner]"):
        sys.exit("The game did not end cleanly.")


def play_offline(browser: WebKit, site: Path, screenshot: str | None) -> None:
    host = Host(site)
    browser.call("/url", {"url": host.address})
    browser.wait_for("[data-offline-ready], [role=alert]:not([hidden])")
    host.stop()
    if not browser.has("[data-offline-ready]"):
        sys.exit(browser.run("return document.body.innerText"))
    play(browser, host.address, screenshot)
    browser.call("/refresh", {})
    browser.wait_for("[data-winner]")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("screenshot", nargs="?")
    parser.add_argument("--site", type=Path)
    options = parser.parse_args()
    with webkit() as browser:
        if options.site:
            return play_offline(browser, options.site, options.screenshot)
        with TemporaryDirectory() as folder, served(Path(folder)) as server:
            return play(browser, f"http://{HOST}:{server.port}/", options.screenshot)


if __name__ == "__main__":
    main()
