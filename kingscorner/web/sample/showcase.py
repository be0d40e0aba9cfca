"""A second app draws a sample, from the sample's own database.

It is handed an address and a language, and hands back text. No cookie or form reaches it, and it
cannot reach the real data.
"""

import atexit
import time
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import replace
from fnmatch import fnmatchcase
from functools import lru_cache
from http import HTTPStatus
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock

from flask import Flask, g
from werkzeug.test import Client

from kingscorner.services import clock
from kingscorner.services.operations import samples
from kingscorner.store.errors import StoreUnavailable
from kingscorner.store.people.grownups import Session
from kingscorner.web.edition import Edition
from kingscorner.web.sample import read_only

_SHOWN = (
    "grownups.assignments.show",
    "grownups.class_report.results",
    "grownups.class_report.skills",
    "grownups.groups.show",
    "grownups.reports.*",
    "grownups.small_groups.show",
)
_PAGES_REMEMBERED = 40
_LONGEST_REST = 1  # seconds


class Showcase:
    """Anyone may look, so a page is drawn once, and new ones are drawn one at a time."""

    def __init__(self, name: str, edition: Edition, create_app: Callable[..., Flask]) -> None:
        self._name, self._edition, self._create_app = name, edition, create_app
        self._remembered = lru_cache(_PAGES_REMEMBERED)(self._draw)
        self._turn, self._rests_until = Lock(), 0.0
        self._opened = ExitStack()
        self._app: Flask | None = None

    def page(self, path: str, query: str, language: str) -> tuple[str, int]:
        return self._remembered(path, query, language, clock.now() // clock.DAY)

    def close(self) -> None:
        self._opened.close()
        self._app = None

    def _draw(self, path: str, query: str, language: str, _day: int) -> tuple[str, int]:
        with self._turn:
            if self._app and not self._app.extensions["database"].file.exists():
                self.close()  # a computer clears its old temporary files
            app = self._app = self._app or self._open()
            time.sleep(max(0, self._rests_until - time.monotonic()))
            began, root = time.monotonic(), f"{self._edition.root}/sample/{self._name}"
            reply = Client(app, use_cookies=False).get(
                path,
                base_url=f"http://localhost{root}",
                query_string=query,
                follow_redirects=True,
                headers={"Accept-Language": language},
            )
            if reply.status_code == HTTPStatus.SERVICE_UNAVAILABLE:  # so it is not remembered
                raise StoreUnavailable("a sample's temporary copy cannot be written")
            page = read_only.without_controls(reply.text, root)
            if self._edition.crosses_a_network:  # children's taps keep most of the time
                took = time.monotonic() - began
                self._rests_until = time.monotonic() + min(3 * took, _LONGEST_REST)
        return page, reply.status_code

    def _open(self) -> Flask:
        try:
            folder = self._opened.enter_context(TemporaryDirectory(prefix="kingscorner-sample-"))
            database = samples.open_a_copy(self._name, Path(folder))
        except OSError as error:
            self.close()
            raise StoreUnavailable(f"a sample cannot be unpacked: {error}") from error
        self._opened.callback(database.close)
        atexit.register(self.close)
        edition = replace(
            self._edition, offers=_is_shown, is_a_sample=True, crosses_a_network=False
        )
        app = self._create_app(database, edition=edition)
        app.url_build_error_handlers.append(lambda *_: read_only.NOWHERE)

        def let_her_in() -> None:
            grownup = samples.bring_up_to_today(database)
            g.grownup_session = Session(grownup, False, clock.now() + clock.DAY)

        app.before_request_funcs[None].insert(0, let_her_in)
        return app


def _is_shown(endpoint: str) -> bool:
    return any(fnmatchcase(endpoint, pattern) for pattern in _SHOWN)
