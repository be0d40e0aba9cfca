"""Setting uvicorn up for a school's worth of open connections."""

import gc
import signal
import socket
import sys
from contextlib import ExitStack, suppress
from wsgiref.types import WSGIApplication

import uvicorn
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from kingscorner.cli.taking_turns import TakingTurns

CONNECTIONS = 10_000  # a browser keeps six
SLOW_SECONDS = 0.05
MOST_WORKERS = 4  # in each lane

_IDLE_SECONDS = 120
_SWITCH_SECONDS = 0.001  # how long a slow request keeps the interpreter from a tap, each time
_LONGEST_HEAD = 256 * 1024


class _BoundedHttp(HttpToolsProtocol):
    """The quick parser takes headers of any length. These are asyncio's and its own callbacks."""

    _head: int | None = 0  # the bytes of a request so far; none while its body arrives

    def data_received(self, data: bytes) -> None:
        if self._head is not None:
            self._head += len(data)
        super().data_received(data)
        if (self._head or 0) > _LONGEST_HEAD:
            self.transport.close()

    def on_headers_complete(self) -> None:
        self._head = None
        super().on_headers_complete()

    def on_message_complete(self) -> None:
        self._head = 0
        super().on_message_complete()


class Listener:
    def __init__(self, app: WSGIApplication, host: str, port: int) -> None:
        _allow_open_files(CONNECTIONS + 200)
        self._sockets = _listen(host, port)
        self.port: int = self._sockets[0].getsockname()[1]
        self._config = uvicorn.Config(
            TakingTurns(app, SLOW_SECONDS, MOST_WORKERS),
            http=_BoundedHttp,
            lifespan="off",
            ws="none",
            limit_concurrency=CONNECTIONS,
            timeout_keep_alive=_IDLE_SECONDS,
            timeout_graceful_shutdown=3,
            proxy_headers=False,  # web/proxy.py decides whom to trust
            server_header=False,
            access_log=False,
            log_config=None,
            log_level="error",
        )

    def run(self) -> None:
        """Until Ctrl+C."""
        gc.freeze()  # what is loaded by now stays, so no collection need pause play to look at it
        sys.setswitchinterval(_SWITCH_SECONDS)
        signal.signal(signal.SIGTERM, signal.default_int_handler)  # so the database is closed
        with suppress(KeyboardInterrupt):
            uvicorn.Server(self._config).run(self._sockets)


def _listen(host: str, port: int) -> list[socket.socket]:
    """At once, so that a taken port is known before the server says that it is ready."""
    places = socket.getaddrinfo(
        None if host == "*" else host, port, type=socket.SOCK_STREAM, flags=socket.AI_PASSIVE
    )
    # On Windows, SO_REUSEADDR would let a second start share the port.
    sharing = getattr(socket, "SO_EXCLUSIVEADDRUSE", socket.SO_REUSEADDR)
    sockets = []
    with ExitStack() as unless_all_are_bound:
        for family, kind, protocol, _, address in dict.fromkeys(places):
            each = socket.socket(family, kind, protocol)
            unless_all_are_bound.enter_context(each)
            each.setsockopt(socket.SOL_SOCKET, sharing, 1)
            if family == socket.AF_INET6:
                each.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, 1)
            each.bind((address[0], port, *address[2:]))
            each.listen()
            port = each.getsockname()[1]
            sockets.append(each)
        unless_all_are_bound.pop_all()
    return sockets


def _allow_open_files(wanted: int) -> None:
    """Each connection is an open file, and macOS starts a program with room for 256."""
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = wanted if most == resource.RLIM_INFINITY else min(wanted, most)
        if 0 <= allowed < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))
