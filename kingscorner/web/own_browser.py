"""Whether a request is from a browser on the computer that runs Kings Corner.

Only that browser may make the first account with no link, so every doubt is a no.
"""

from ipaddress import ip_address
from urllib.parse import urlsplit

from flask import current_app, request

from kingscorner.web import proxy

_EVERY_ADDRESS = ("0.0.0.0", "::", "*")
_PROXIES_HEADERS = ("forwarded", "via", "x-forwarded", "x-real-ip")


def is_asking() -> bool:
    return (
        "LISTENS_ON" in current_app.config  # another WSGI server is mostly behind a proxy
        and _is_loopback(request.remote_addr)
        and _is_loopback(urlsplit(request.host_url).hostname)  # any other name may be rebound to us
        and not _may_be_proxied()
        and request.origin in (None, request.host_url.rstrip("/"))
    )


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


def _is_loopback(host: str | None) -> bool:
    try:
        return ip_address((host or "").removeprefix("::ffff:")).is_loopback
    except ValueError:
        return host == "localhost"
