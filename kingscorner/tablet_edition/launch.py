"""What the service worker calls: one `Launch`, which answers each request as a server would."""

import json
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urljoin, urlsplit

from flask import Flask, request
from werkzeug.test import EnvironBuilder, run_wsgi_app

from kingscorner.services.operations import own_tablet, startup
from kingscorner.store.database import Database, StoreUnavailable, sqlite_url
from kingscorner.tablet_edition import (
    backups,
    early_home,
    for_the_worker,
    gate,
    household,
    pages,
    reading,
    routes,
)
from kingscorner.tablet_edition.cookies import CookieJar
from kingscorner.web import create_app
from kingscorner.web.context import TABLET_COOKIE
from kingscorner.web.edition import Edition

_IS_FULL = "kingscorner.storage_is_full"
_IN_PLACE_OF = {
    "grownups.entry.sign_in": gate.ask,
    "grownups.entry.check_password": gate.check,
    "grownups.groups.index": pages.go_to_the_family,
    "grownups.groups.show": pages.family,
    "grownups.data.delete_child": pages.delete_child,
    "public.privacy": pages.privacy,
}


class Answer(NamedTuple):
    status: int
    headers: list[tuple[str, str]]
    body: bytes
    cookies: str  # to keep for the next launch


class Launch:
    def __init__(
        self,
        address: str,
        release: str,
        folder: str,
        time_zone: str = "UTC",
        languages: str = "",
        cookies: str = "",
        compiled_templates: str = "",
    ) -> None:
        """`address` is the site's root. The time zone and the languages are the browser's."""
        self._address, self._root = address, urlsplit(address).path.rstrip("/")
        self._jar, data = CookieJar(cookies), Path(folder)
        data.mkdir(parents=True, exist_ok=True)
        self._database = Database(sqlite_url(data / startup.FILE))
        own_tablet.bring_up_to(self._database, data, release)
        own_tablet.tidy(self._database, data)
        compiled = Path(compiled_templates) if compiled_templates else None
        self.app = _create_app(self._database, edition_at(self._root, release, compiled))
        self.app.config["DATA_FOLDER"] = data
        with self.app.test_request_context(headers={"Accept-Language": languages}):
            household.settle_in(time_zone)

    def answer(
        self, method: str, address: str, headers: str, body: bytes = b"", is_full: bool = False
    ) -> Answer:
        """`headers` is a JSON object. Once storage `is_full`, this only words the refusal."""
        _, _, path, query, _ = urlsplit(address)
        token = self.app.extensions["household"].tablet_token
        cookies = self._jar.for_path(path) | {TABLET_COOKIE: token}
        environ = EnvironBuilder(
            path.removeprefix(self._root),
            base_url=self._address,
            query_string=query,
            method=method,
            headers=json.loads(headers),
            data=bytes(body),
            environ_overrides={
                "HTTP_COOKIE": "; ".join(f"{name}={value}" for name, value in cookies.items()),
                _IS_FULL: is_full,
            },
        ).get_environ()
        chunks, status, answered = run_wsgi_app(self.app, environ, buffered=True)
        self._jar.keep(each for each in answered.getlist("Set-Cookie") if token not in each)
        del answered["Set-Cookie"]
        return Answer(int(status[:3]), list(answered), b"".join(chunks), self._jar.saved())

    def moments_of_return(self) -> list[int]:
        return early_home.moments(own_tablet.time_zone(self._database))

    def home_at(self, moment: int, languages: str) -> Answer:
        """What opening the app would bring then. Nothing changes, not even a cookie."""
        headers, cookies = json.dumps({"Accept-Language": languages}), self._jar.saved()
        with early_home.as_if_at(moment), self._database.only_reading():
            answer = self.answer("GET", self._address, headers)
            if onward := dict(answer.headers).get("Location"):  # to "Who is playing?", or her rest
                answer = self.answer("GET", urljoin(self._address, onward), headers)
        self._jar = CookieJar(cookies)
        kept = [header for header in answer.headers if header[0] != "Content-Length"]
        return answer._replace(headers=kept, body=early_home.marked(answer.body))

    def close(self) -> None:
        self._database.close()
        for showcase in self.app.extensions["samples"].values():
            showcase.close()


def edition_at(root: str, release: str, compiled_templates: Path | None = None) -> Edition:
    return Edition(
        root=root,
        offers=routes.is_offered,
        voices=for_the_worker.voices_in_reach,
        scripts=("tablet_edition/page/main",),
        in_the_shell=("tablet_edition/waking.html",),
        release=release,
        compiled_templates=compiled_templates,
        crosses_a_network=False,
        works_in_the_background=False,
    )


def _create_app(database: Database, edition: Edition) -> Flask:
    app = create_app(database, edition=edition)
    app.config["WTF_CSRF_SSL_STRICT"] = False  # a worker is not told every referrer
    app.register_blueprint(backups.blueprint)
    app.view_functions.update(_IN_PLACE_OF)  # type: ignore[arg-type]
    first = (routes.forgive_a_folder, reading.follow_the_tablet, gate.stand_guard, _refuse_if_full)
    app.before_request_funcs[None][:0] = first
    app.after_request(early_home.confirm)
    app.after_request(for_the_worker.tell)
    return app


def _refuse_if_full() -> None:
    if request.environ[_IS_FULL]:
        raise StoreUnavailable("the tablet's storage is full")
