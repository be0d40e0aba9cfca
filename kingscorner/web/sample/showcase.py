"""A second app draws a sample, from the sample's own database.

It is handed an address and a language, and hands back text. No cookie or form reaches it, and it
cannot reach the real data.
"""

import logging
import time
from collections.abc import Callable
from dataclasses import replace
from fnmatch import fnmatchcase
from functools import lru_cache
from pathlib import Path
from threading import RLock

from flask import Flask, g
from werkzeug.test import Client

from kingscorner.services import clock
from kingscorner.services.operations import sample_files
from kingscorner.services.operations.sample_files import NotMade
from kingscorner.store.database import Database, sqlite_url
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
_REST_AFTER_A_FAULT = 60


class Showcase:
    """Anyone may look, so a page is drawn once, and new ones are drawn one at a time."""

    def __init__(self, name: str, edition: Edition, create_app: Callable[..., Flask]) -> None:
        self._name, self._edition, self._create_app = name, edition, create_app
        self._remembered = lru_cache(_PAGES_REMEMBERED)(self._draw)
        self._turn, self._rests_until, self._tries_again_at = RLock(), 0.0, 0.0
        self._app: Flask | None = None

    def page(self, path: str, query: str, language: str) -> tuple[str, int]:
        return self._remembered(path, query, language, clock.now() // clock.DAY)

    def make(self) -> Path | None:
        """Its file, unless that cannot be made."""
        if self._edition.samples:
            return self._edition.samples / self._name
        with self._turn:
            try:
                if time.monotonic() >= self._tries_again_at:
                    return sample_files.ready(self._name)
            except NotMade as error:
                logging.getLogger(__name__).error("The sample cannot be made: %s", error)
                self._tries_again_at = time.monotonic() + _REST_AFTER_A_FAULT
        return None

    def close(self) -> None:
        if self._app:
            self._app.extensions["database"].close()

    def _draw(self, path: str, query: str, language: str, _day: int) -> tuple[str, int]:
        with self._turn:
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
            page = read_only.without_controls(reply.text, root)
            if self._edition.crosses_a_network:  # children's taps keep most of the time
                took = time.monotonic() - began
                self._rests_until = time.monotonic() + min(3 * took, _LONGEST_REST)
        return page, reply.status_code

    def _open(self) -> Flask:
        if (file := self.make()) is None:
            raise NotMade
        database = Database(sqlite_url(file))
        edition = replace(
            self._edition, offers=_is_shown, is_a_sample=True, crosses_a_network=False
        )
        app = self._create_app(database, edition=edition)
        app.url_build_error_handlers.append(lambda *_: read_only.NOWHERE)

        def let_her_in() -> None:
            grownup = sample_files.bring_up_to_today(database)
            g.grownup_session = Session(grownup, False, clock.now() + clock.DAY)

        app.before_request_funcs[None].insert(0, let_her_in)
        return app


def _is_shown(endpoint: str) -> bool:
    return any(fnmatchcase(endpoint, pattern) for pattern in _SHOWN)
