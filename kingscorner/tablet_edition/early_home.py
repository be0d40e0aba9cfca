"""Her home, drawn ahead of time. The worker shows it at the next launch, while Python starts."""

import hashlib
import re
from collections.abc import Iterator
from contextlib import contextmanager

from flask import Response, request

from kingscorner.services import clock
from kingscorner.teaching.progress.sitting import BREAK_SECONDS

_CSRF_TOKEN = re.compile(rb'name="csrf_token" value="[^"]*"')  # signed anew each second


def moments(time_zone: str) -> list[int]:
    """From which her home can differ with no tap: now, once she has been away, and tomorrow."""
    return sorted({clock.now(), clock.now() + BREAK_SECONDS, clock.today(time_zone).stop})


@contextmanager
def as_if_at(moment: int) -> Iterator[None]:
    """Safe only here, where one request runs at a time."""
    now, clock.now = clock.now, lambda: moment
    try:
        yield
    finally:
        clock.now = now


def marked(page: bytes) -> bytes:
    """With its fingerprint, by which it asks whether it is still true."""
    mark = f'<data id="early" value="{_fingerprint(page)}" hidden></data></main>'
    return page.replace(b"</main>", mark.encode())


def confirm(response: Response) -> Response:
    if request.if_none_match and request.if_none_match.contains(_fingerprint(response.get_data())):
        response.status_code = 304
    return response


def _fingerprint(page: bytes) -> str:
    return hashlib.sha256(_CSRF_TOKEN.sub(b"", page)).hexdigest()[:16]
