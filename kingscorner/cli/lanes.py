"""Each request has a thread to wait in, and enters the app in its turn, a few at a time.

Granian's thread waits for the network, and a sleeping tablet may keep it for hours, so threads
must be many. Threads that all want the processor slow each other badly, so those must be few.
"""

from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from werkzeug.exceptions import BadRequest

WIDTH = 4  # of each lane, but for children's taps

# By an address's first word. The rest is children's.
_AUDIENCES = {
    "static": "files",
    "grownups": "grown-ups",
    "sample": "samples",
    **dict.fromkeys(("report", "demo", "guide"), "public"),
}
_LARGEST_BODY = 4 * 1024 * 1024  # past every limit of the app's, which then says why it refuses


class Lanes:
    """However many wait in one lane, they hold up no other. Posts, which write, have their own."""

    def __init__(self, app: WSGIApplication) -> None:
        self._app = app
        self._lanes = {
            (audience, is_a_post): ThreadPoolExecutor(WIDTH)
            for audience in (*_AUDIENCES.values(), None)
            for is_a_post in (False, True)
        }
        # Taps are most of the work. Side by side they only fight over SQLite's lock, which keeps
        # no queue, so in a rush one of them could wait in vain.
        self._lanes[None, True] = ThreadPoolExecutor(1)

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        """A request arrives whole before it enters, and its reply is sent after it has left."""
        is_a_post = environ["REQUEST_METHOD"] == "POST"
        body = environ["wsgi.input"].read(_LARGEST_BODY) if is_a_post else b""
        if is_a_post and len(body) < min(int(environ.get("CONTENT_LENGTH", 0)), _LARGEST_BODY):
            return BadRequest()(environ, start_response)  # half of a form must not be acted on
        environ["wsgi.input"], environ["CONTENT_LENGTH"] = BytesIO(body), str(len(body))
        environ.pop("HTTP_TRANSFER_ENCODING", None)
        # An IPv4 tablet, as a socket for both kinds names it.
        environ["REMOTE_ADDR"] = environ["REMOTE_ADDR"].removeprefix("::ffff:")
        audience = _AUDIENCES.get(environ["PATH_INFO"].lstrip("/").partition("/")[0])
        return self._lanes[audience, is_a_post].submit(self._app, environ, start_response).result()
