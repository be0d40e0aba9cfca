"""A tablet's poll that has no news is answered ahead of Flask, from a recent roll call.

It only ever says "nothing new". Every other poll goes on to its route, and so to the database.
"""

import re
from collections.abc import Iterable
from functools import lru_cache
from threading import Lock
from time import monotonic
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask, Response, request

from kingscorner.services import clock
from kingscorner.services.room import roll_call
from kingscorner.services.room.following import Orders
from kingscorner.store.database import Database
from kingscorner.web import polling
from kingscorner.web.context import TABLET_COOKIE

FRESH_SECONDS = 0.25  # at most this late, a process learns of a command that another one took

_TOKEN = re.compile(rf"(?:^|; ){TABLET_COOKIE}=(\w+)")
_GIVE_ORDERS = {"grownups", "public", "demo.room", "child.who", "child.room"}


class _Latest:
    def __init__(self) -> None:
        self.good_until = 0.0
        self._roll_call = roll_call.RollCall()
        self._is_being_taken = Lock()

    def orders_for(self, db: Database, token: str) -> Orders | None:
        if monotonic() > self.good_until or clock.now() - self._roll_call.taken_at not in (0, 1):
            with self._is_being_taken:
                self.good_until = monotonic() + FRESH_SECONDS
                self._roll_call = roll_call.take(db, self._roll_call)
        return self._roll_call.orders_for(token)


def install(app: Flask) -> None:
    latest, flask = _Latest(), app.wsgi_app

    def is_quiet(environ: WSGIEnvironment) -> bool:
        name, _, seen = environ.get("QUERY_STRING", "").partition("=")
        token = _TOKEN.search(environ.get("HTTP_COOKIE", ""))
        if environ["REQUEST_METHOD"] != "GET" or name != "seen" or not seen or not token:
            return False
        try:
            orders = latest.orders_for(app.extensions["database"], token[1])
        except Exception:  # the route will meet the same fault, and say so
            latest.good_until = 0
            return False
        return orders is not None and _tag_of(orders) == seen

    def answer(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if environ["PATH_INFO"] == "/room/orders" and is_quiet(environ):
            start_response("204 No Content", [("Cache-Control", "no-store")])
            return []
        return flask(environ, start_response)

    @app.after_request
    def forget_after_a_command(response: Response) -> Response:
        if request.method == "POST" and not _GIVE_ORDERS.isdisjoint(request.blueprints):
            latest.good_until = 0
        return response

    app.wsgi_app = answer  # type: ignore[method-assign]


@lru_cache(maxsize=4096)
def _tag_of(orders: Orders) -> str:
    return polling.tag_of(vars(orders))
