"""WebDriver's few JSON calls, which spare a dependency."""

import json
import socket
import subprocess
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from http.client import HTTPConnection
from pathlib import Path
from time import monotonic, sleep
from typing import Any

from scripts.benchmarks.players import HOST

PATIENCE = 180  # seconds, for a first launch on a busy machine


class Refused(Exception):
    """By the driver."""


class WebKit:
    def __init__(self, port: int, folder: Path) -> None:
        self._port, self._session = port, "/session"
        arguments = [str(Path(__file__).with_name("browser.py")), str(folder)]
        ours = {"webkitgtk:browserOptions": {"binary": "/usr/bin/python3", "args": arguments}}
        self._session += "/" + self.call("", {"capabilities": {"alwaysMatch": ours}})["sessionId"]
        self.call("/window/rect", {"width": 1024, "height": 730})

    def call(self, path: str, body: object = None, method: str = "POST") -> Any:
        connection = HTTPConnection(HOST, self._port, timeout=PATIENCE)
        connection.request(method, self._session + path, None if body is None else json.dumps(body))
        response = connection.getresponse()
        value = json.load(response)["value"]
        if response.status != 200:
            raise Refused(f"{path}: {value}")
        return value

    def open(self, address: str) -> None:
        self.call("/url", {"url": address})

    def run(self, script: str, *arguments: str) -> Any:
        return self.call("/execute/sync", {"script": script, "args": arguments})

    def has(self, selector: str) -> bool:
        return bool(self.run("return !!document.querySelector(arguments[0])", selector))

    def values(self, selector: str, name: str) -> list[str]:
        found = "[...document.querySelectorAll(arguments[0])]"
        return list(self.run(f"return {found}.map((each) => each.{name})", selector))

    def wait_until(self, what: str, is_so: Callable[[], object]) -> None:
        deadline = monotonic() + PATIENCE
        while monotonic() < deadline:
            with suppress(Refused):  # while one page gives way to the next
                if is_so():
                    return
            sleep(0.2)
        raise TimeoutError(f"{what}, on this page:\n{self.run('return document.body.innerText')}")

    def wait_for(self, selector: str) -> None:
        """And for the page's scripts, since the driver does not always wait for a page to load."""
        script = (
            "return document.readyState == 'complete' && !!document.querySelector(arguments[0])"
        )
        self.wait_until(selector, lambda: self.run(script, selector))

    def click(self, selector: str) -> None:
        self.call(f"{self._element(selector)}/click", {})
        sleep(0.1)

    def type(self, selector: str, text: str) -> None:
        self.call(f"{self._element(selector)}/value", {"text": text})

    def _element(self, selector: str) -> str:
        self.wait_for(selector)
        element = self.call("/element", {"using": "css selector", "value": selector})
        return f"/element/{next(iter(element.values()))}"


@contextmanager
def webkit(folder: Path) -> Iterator[WebKit]:
    """One run of the browser. Its storage and its downloads stay in the folder."""
    with socket.create_server((HOST, 0)) as spare:
        port = spare.getsockname()[1]
    with subprocess.Popen(["WebKitWebDriver", f"--host={HOST}", f"--port={port}"]) as driver:
        try:
            sleep(2)
            browser = WebKit(port, folder)
            try:
                yield browser
            finally:
                browser.call("", method="DELETE")
                sleep(2)  # for its processes to let go of the storage
        finally:
            driver.terminate()
