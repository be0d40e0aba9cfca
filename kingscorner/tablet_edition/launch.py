"""What the service worker calls: one `Launch`, which answers each request as a server would."""

import json
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urljoin, urlsplit

from flask import Flask, request
from werkzeug.test import EnvironBuilder, create_environ, run_wsgi_app

from kingscorner.services.operations import own_tablet, startup
from kingscorner.store.database import Database, StoreUnavailable, sqlite_url
from kingscorner.tablet_edition import early_home, for_the_worker, gate, household, reading, routes
from kingscorner.tablet_edition.cookies import CookieJar
from kingscorner.web import create_childs_app
from kingscorner.web.context import TABLET_COOKIE
from kingscorner.web.edition import Edition

_IS_FULL = "kingscorner.storage_is_full"


class Answer(NamedTuple):
    status: int
    headers: list[tuple[str, str]]
    body: bytes
    cookies: str  # to keep for the next launch


class Launch:
    """It starts with the child's screens alone, and adds the other pages when one is asked for."""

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
        self._edition, self._data = edition_at(self._root, release, compiled), data
        self.app = self._fit_out(create_childs_app(self._database, None, self._edition))
        self._has_every_page = False
        with self.app.request_context(create_environ(headers={"Accept-Language": languages})):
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
        if not self._has_every_page and not self._has_a_route(environ["PATH_INFO"], method):
            self.add_the_other_pages()
        chunks, status, answered = run_wsgi_app(self.app, environ, buffered=True)
        self._jar.keep(each for each in answered.getlist("Set-Cookie") if token not in each)
        del answered["Set-Cookie"]
        return Answer(int(status[:3]), list(answered), b"".join(chunks), self._jar.saved())

    def add_the_other_pages(self) -> None:
        """As a new app, since Flask takes no more routes once it has answered."""
        from kingscorner.tablet_edition import whole_app

        app = self._fit_out(whole_app.create(self._database, self._edition))
        app.extensions["household"] = self.app.extensions["household"]
        self.app, self._has_every_page = app, True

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
        for showcase in self.app.extensions.get("samples", {}).values():
            showcase.close()

    def _has_a_route(self, path: str, method: str) -> bool:
        return self.app.url_map.bind("").test(path, method)

    def _fit_out(self, app: Flask) -> Flask:
        app.config["DATA_FOLDER"] = self._data
        app.config["WTF_CSRF_SSL_STRICT"] = False  # a worker is not told every referrer
        app.before_request_funcs[None][:0] = (
            routes.forgive_a_folder,
            reading.follow_the_tablet,
            gate.stand_guard,
            _refuse_if_full,
        )
        app.after_request(early_home.confirm)
        app.after_request(for_the_worker.tell)
        return app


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


def _refuse_if_full() -> None:
    if request.environ[_IS_FULL]:
        raise StoreUnavailable("the tablet's storage is full")
