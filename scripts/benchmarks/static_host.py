"""A static host on this machine, for the tests and the benchmark. It sends no special header."""

import threading
from collections.abc import Callable
from contextlib import suppress
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

PATH = "/games/kings/"


class Host:
    def __init__(self, folder: Path) -> None:
        self.folder, self.port = folder, 0
        self.asked: list[str] = []
        self.spoils: Callable[[str], bool] = lambda _path: False
        self.held: dict[str, threading.Event] = {}  # such a file stops after a byte, until set
        self.start()

    @property
    def address(self) -> str:
        return f"http://127.0.0.1:{self.port}{PATH}"

    def start(self) -> None:
        host = self

        class Handler(SimpleHTTPRequestHandler):
            def translate_path(self, path: str) -> str:
                self.directory = str(host.folder)
                host.asked.append(wanted := path.removeprefix(PATH))
                # As a hotel's network does, it answers with a page of its own.
                is_spoiled = host.spoils(wanted) or not path.startswith(PATH)
                return super().translate_path("/licenses.txt" if is_spoiled else f"/{wanted}")

            def copyfile(self, source: Any, outputfile: Any) -> None:
                if the_rest := host.held.get(self.path.removeprefix(PATH)):
                    outputfile.write(source.read(1))
                    the_rest.wait(60)
                with suppress(ConnectionError):  # the browser has given up
                    super().copyfile(source, outputfile)

            def log_message(self, *_: Any) -> None:
                pass

        class Server(ThreadingHTTPServer):
            request_queue_size = 64

        self._server = Server(("127.0.0.1", self.port), Handler)
        self.port = self._server.server_port
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()

    def stop(self) -> None:
        self._server.shutdown()
        self._server.server_close()
