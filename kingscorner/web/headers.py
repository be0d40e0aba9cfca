"""The headers of every reply."""

from flask import Flask, Response, request

from kingscorner.web import https

_POLICY = (
    "default-src 'self'; media-src 'self' blob:; object-src 'none'; base-uri 'none'; "
    "frame-ancestors 'none'; form-action 'self'"
)
_HEADERS = {
    "Content-Security-Policy": _POLICY,
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
    "Referrer-Policy": "same-origin",
    "Permissions-Policy": "camera=(), microphone=(), geolocation=()",
}
# The next child on a shared tablet must not reach a page with Back.
_OF_A_PAGE = _HEADERS | {"Cache-Control": "no-store", "Vary": "HX-Request"}


def install(app: Flask) -> None:
    @app.after_request
    def add_headers(response: Response) -> Response:
        response.headers.extend(_HEADERS if request.endpoint == "static" else _OF_A_PAGE)
        if request.path.startswith("/seat/"):  # a secret, which no later request must repeat
            response.headers["Referrer-Policy"] = "strict-origin"
        if request.is_secure and (ports := https.ports()):
            # "Play on this device" ends on the plain port. A policy cannot name an IPv6 host.
            response.headers["Content-Security-Policy"] = f"{_POLICY} http://*:{ports.plain}"
        return response
