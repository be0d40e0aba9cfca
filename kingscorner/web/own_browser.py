"""Whether a request is from a browser on the computer that runs Kings Corner.

Only that browser may make the first account with no link, so every doubt is a no. A script behind
a tunnel can send the very same bytes, so a newcomer is believed only just after a start.
"""

from ipaddress import ip_address
from urllib.parse import urlsplit

from flask import current_app, request, session

from kingscorner.services import clock
from kingscorner.web import proxy

OPEN_MINUTES = 15

_CAME_IN_TIME = "is_own_browser"
_EVERY_ADDRESS = ("0.0.0.0", "::", "*")
_PROXIES_HEADERS = ("forwarded", "via", "x-forwarded", "x-real-ip")


def is_asking() -> bool:
    return (
        "LISTENS_ON" in current_app.config  # another WSGI server is mostly behind a proxy
        and _is_loopback(request.remote_addr)
        and _is_loopback(urlsplit(request.host_url).hostname)  # any other name may be rebound to us
        and not _may_be_proxied()
        and not _knows_us_by_another_name()
        and not is_too_late()
    )


def remember() -> None:
    """So that a parent who first watches her child play need not hurry."""
    session[_CAME_IN_TIME] = True


def is_too_late() -> bool:
    running_for = clock.now() - current_app.config.get("STARTED_AT", 0)
    return not (-clock.SKEW <= running_for < OPEN_MINUTES * 60 or _CAME_IN_TIME in session)


def welcome_page(host: str, port: int) -> str | None:
    """Where that browser finds it, if a server that listens there would let it in."""
    if proxy.trusted_proxies() or not (host in _EVERY_ADDRESS or _is_loopback(host)):
        return None
    name = "localhost" if host in _EVERY_ADDRESS else f"[{host}]" if ":" in host else host
    return f"http://{name}:{port}/grownups"


def _may_be_proxied() -> bool:
    """Unless told otherwise, nginx adds no header, but speaks an HTTP that no browser does."""
    return (
        bool(proxy.trusted_proxies())
        or any(name.lower().startswith(_PROXIES_HEADERS) for name, _value in request.headers)
        or request.environ["SERVER_PROTOCOL"] != "HTTP/1.1"
    )


def _knows_us_by_another_name() -> bool:
    """A tunnel may rewrite Host, but a browser also says which page it has come from."""
    if request.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site"):
        return request.method == "POST"  # else it is a link to us, as in the manual
    pages = filter(None, (request.origin, request.referrer))
    return not all(f"{page}/".startswith(request.host_url) for page in pages)


def _is_loopback(host: str | None) -> bool:
    try:
        return ip_address((host or "").removeprefix("::ffff:")).is_loopback
    except ValueError:
        return host == "localhost"
