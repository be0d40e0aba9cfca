"""Keeping the computer from sleeping while someone plays. Its screen may still turn off."""

from threading import Lock, Thread
from time import monotonic, sleep

from flask import Flask, Response, request
from wakepy import keep

QUIET_SECONDS = 15 * 60


class _Vigil:
    """A tap only notes the time. Asking the system is slow, so a thread does that."""

    def __init__(self) -> None:
        self._until = 0.0
        self._is_kept = Lock()

    def prolong(self) -> None:
        self._until = monotonic() + QUIET_SECONDS
        if self._is_kept.acquire(blocking=False):
            Thread(target=self._keep, name="awake", daemon=True).start()

    def _keep(self) -> None:
        with keep.running(on_fail="pass"):  # a server with no desktop has nobody to ask
            while (left := self._until - monotonic()) > 0:
                sleep(left)
        self._is_kept.release()


def install(app: Flask) -> None:
    vigil = _Vigil()

    @app.after_request
    def notice_play(response: Response) -> Response:
        if response.status_code < 400 and _is_play():
            vigil.prolong()
        return response


def _is_play() -> bool:
    """A tap, a slide or a teacher's command. Polls and monitors send plain GETs."""
    endpoint = request.endpoint or ""
    if endpoint.startswith(("child.", "demo.")):
        return request.method == "POST" or "HX-Request" in request.headers
    return endpoint == "grownups.room.command"
