"""The web app: routes read a form, call one service, and draw a template."""

from datetime import timedelta
from random import Random, SystemRandom
from typing import Any

from flask import Flask, Response
from jinja2 import FileSystemBytecodeCache
from werkzeug.routing import IntegerConverter

from kingscorner.store.database import Database
from kingscorner.web import (
    assets,
    child,
    context,
    csrf,
    drawing,
    errors,
    headers,
    hosts,
    https,
    https_guard,
    language,
    logs,
    proxy,
)
from kingscorner.web.classroom import quiet_polls
from kingscorner.web.edition import SERVER, Edition
from kingscorner.web.grownups import once


class _Id(IntegerConverter):
    """A number in an address. A longer one is not found, and never reaches the database."""

    regex = r"[0-9]{1,9}"


class _App(Flask):
    jinja_environment = drawing.Templates

    def add_url_rule(self, rule: str, endpoint: str | None = None, *args: Any, **more: Any) -> None:
        if self.extensions["edition"].offers(endpoint or ""):
            super().add_url_rule(rule, endpoint, *args, **more)


def create_app(
    database: Database | None = None, rng: Random | None = None, edition: Edition = SERVER
) -> Flask:
    from kingscorner.web import whole_app  # which a child's tablet starts without

    return whole_app.create(database, rng, edition)


def create_childs_app(database: Database, rng: Random | None, edition: Edition) -> Flask:
    """What every page needs, and the child's screens."""
    app = _App(__name__, template_folder=assets.folder("templates"), static_folder=None)
    app.config.update(
        SECRET_KEY=database.secret_key(),
        # A tablet left on the sofa must still have live buttons next week.
        WTF_CSRF_TIME_LIMIT=None,
        PERMANENT_SESSION_LIFETIME=timedelta(days=context.COOKIE_DAYS),
        SESSION_REFRESH_EACH_REQUEST=False,
        SESSION_COOKIE_NAME="kingscorner_csrf",
        SESSION_COOKIE_SAMESITE="Lax",
        MAX_CONTENT_LENGTH=64 * 1024,
    )
    app.url_map.converters["int"] = _Id
    _take_up(app, edition)
    https_guard.install(app)  # first, so that nothing reads a form that came in the clear
    csrf.install(app)
    context.install(app, database, rng or SystemRandom())
    for part in (assets, language, drawing, errors, headers, logs, hosts, https, proxy):
        part.install(app)
    once.install(app)
    quiet_polls.install(app)
    app.register_blueprint(child.blueprint)

    @app.get("/healthz", endpoint="healthz")
    def healthz() -> Response:
        context.db().ping()
        return Response("ok\n", mimetype="text/plain")

    return app


def _take_up(app: Flask, edition: Edition) -> None:
    app.extensions["edition"] = edition
    app.jinja_env.globals.update(edition=edition, offers=edition.offers)
    if edition.compiled_templates:
        app.jinja_env.bytecode_cache = FileSystemBytecodeCache(str(edition.compiled_templates))
    if edition.crosses_a_network:
        from flask_compress import Compress  # which the tablet edition does not carry

        app.config.update(
            COMPRESS_LEVEL=1,  # a move's reply is small already, and gzip's usual 6 is slow
            COMPRESS_ALGORITHM=["br", "gzip"],
            COMPRESS_ALGORITHM_STREAMING=["br", "gzip"],
        )
        Compress(app)
