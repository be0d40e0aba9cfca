"""Links for another device to open, and their QR codes.

What makes them is imported only when needed, as the tablet edition does not carry it.
"""

from ipaddress import ip_address
from typing import Literal, cast
from urllib.parse import urlsplit

from flask import current_app, g, request
from markupsafe import Markup

from kingscorner.language.text import _
from kingscorner.web import https, language

_LOCAL_NAMES = (".local", ".lan", ".internal", ".home.arpa")


def for_another_device(path: str) -> str:
    """A grown-up may be at the server itself, and `localhost` means nothing to a tablet."""
    origin = request.host_url
    if https.is_this_computer(urlsplit(origin).hostname):
        origin = current_app.config.get("ADDRESS") or _present_address() or origin
    return https.as_a_link(origin.rstrip("/") + path, https.ports())


def reach_of(link: str) -> Literal["computer", "network", "anywhere"]:
    """From where it can be opened, as far as its host tells."""
    host = urlsplit(link).hostname or ""
    if https.is_this_computer(host):
        return "computer"
    try:
        is_near = ip_address(host).is_private
    except ValueError:
        is_near = "." not in host or host.endswith(_LOCAL_NAMES)
    return "network" if is_near else "anywhere"


def qr_code(link: str) -> Markup:
    import segno

    title = _("A QR code of the link").into(language.current())
    drawing = segno.make_qr(link, error="m").svg_inline(
        omitsize=True, dark="#33263f", light="#fff", svgclass="qr", title=title
    )
    return Markup(drawing)


def _present_address() -> str | None:
    """A laptop changes networks, so this is kept for one request, which may make 200 links."""
    from kingscorner.services.operations.network import likeliest_address

    if "present_address" not in g:
        host_and_port = current_app.config.get("LISTENS_ON")
        g.present_address = likeliest_address(*host_and_port) if host_and_port else None
    return cast(str | None, g.present_address)
