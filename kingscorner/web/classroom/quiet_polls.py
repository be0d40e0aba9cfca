"""A poll that has no news is answered ahead of Flask, from a recent roll call.

It only ever says "nothing new". Every other poll goes on to its route, and so to the database.
"""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import lru_cache
from threading import Lock
from time import monotonic
from typing import Generic, TypeVar
from urllib.parse import parse_qsl
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask, Response, g, request

from kingscorner.services import clock
from kingscorner.services.classroom import roll_call
from kingscorner.services.classroom.following import Orders
from kingscorner.services.play.seats import watched_games
from kingscorner.store.database import Database, StoreUnavailable
from kingscorner.web import polling, table_news
from kingscorner.web.classroom.orders import read_poll
from kingscorner.web.context import TABLET_COOKIE

ADDRESS = "/room/orders"
FRESH_SECONDS = 0.25  # at most this late, a process learns of what another one has done

_OF_GAMES = re.compile(r"/games(?:/(\w{1,40}))?/news")
_PLAYER = re.compile(r"[0-9]{1,9}")
_TOKEN = re.compile(rf"(?:^|; ){TABLET_COOKIE}=(\w+)")
_GIVE_ORDERS = {"grownups", "public", "demo.room", "child.who", "child.room"}

Roll = TypeVar("Roll", roll_call.RollCall, watched_games.RollCall)


class _Latest(Generic[Roll]):
    """One kind of roll call, which all the polls of a moment share."""

    def __init__(self, blank: type[Roll], take: Callable[[Database, Roll], Roll]) -> None:
        self.roll: Roll = blank()
        self.good_until = 0.0
        self._blank: type[Roll] = blank
        self._take: Callable[[Database, Roll], Roll] = take
        self._one_at_a_time = Lock()

    def bring_up_to_date(self, db: Database) -> bool:
        """After a fault, the route will meet it too, and say so."""
        if self._is_fresh():
            return True
        with self._one_at_a_time, suppress(StoreUnavailable):
            if not self._is_fresh():
                last, self.roll = self.roll, self._blank()
                self.good_until = monotonic() + FRESH_SECONDS
                self.roll = self._take(db, last)
            return True
        return False

    def _is_fresh(self) -> bool:
        return monotonic() < self.good_until and clock.now() - self.roll.taken_at in (0, 1)


class _QuietPolls:
    def __init__(self, app: Flask) -> None:
        self._app, self._flask = app, app.wsgi_app
        self.forget()

    def forget(self) -> None:
        self._tablets = _Latest(roll_call.RollCall, roll_call.take)
        self._games = _Latest(watched_games.RollCall, watched_games.take)

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        path = environ["PATH_INFO"]
        if (path == ADDRESS or _OF_GAMES.fullmatch(path)) and self._is_quiet(environ):
            start_response("204 No Content", [("Cache-Control", "no-store")])
            return []
        return self._flask(environ, start_response)

    def take_note(self, response: Response) -> Response:
        """What this process has just changed is news at once."""
        game_id = (request.view_args or {}).get("game_id")
        if request.method == "POST" and not _GIVE_ORDERS.isdisjoint(request.blueprints):
            self._tablets.good_until = 0
        if "watched" in g:
            self._games.roll.watch(g.watched)
        elif game_id:
            self._games.roll.marks.pop(game_id, None)
        return response

    def _is_quiet(self, environ: WSGIEnvironment) -> bool:
        query = dict(parse_qsl(environ.get("QUERY_STRING", ""), keep_blank_values=True))
        seen: str | None = query.get("seen")
        token = _TOKEN.search(environ.get("HTTP_COOKIE", ""))
        if environ["REQUEST_METHOD"] != "GET" or not (seen and token):
            return False
        if of_games := _OF_GAMES.fullmatch(environ["PATH_INFO"]):
            player = _PLAYER.fullmatch(query.get("player", ""))
            return self._tag_for(token[1], of_games[1] or int(player[0] if player else 0)) == seen
        poll = read_poll(query)
        if not (poll and self._tablets.bring_up_to_date(self._app.extensions["database"])):
            return False
        orders = self._tablets.roll.orders_for(token[1], poll)
        return orders is not None and _tag_of(orders) == seen

    def _tag_for(self, token: str, watched: watched_games.Watched) -> str | None:
        if not self._games.bring_up_to_date(self._app.extensions["database"]):
            return None
        if (mark := self._games.roll.mark_of(watched)) is None:
            return None
        return table_news.tag_of(self._app.config["SECRET_KEY"], token, watched, mark)


def install(app: Flask) -> None:
    app.wsgi_app = polls = _QuietPolls(app)  # type: ignore[method-assign]
    app.extensions["quiet_polls"] = polls
    app.after_request(polls.take_note)


@lru_cache(maxsize=4096)
def _tag_of(orders: Orders) -> str:
    return polling.tag_of(orders)
