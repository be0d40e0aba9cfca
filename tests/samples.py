"""A way to look at every kind of page in a sample."""

import re
from urllib.parse import urljoin


def look_around(visitor, start):
    """One page of each kind, by its links. None may have a control, or a link that fails."""
    waiting, pages = [start], {}
    while waiting:
        address = waiting.pop(0)
        if (kind := re.sub(r"[0-9a-f]{16}|\d+", "N", address)) not in pages:
            page = pages[kind] = visitor.get(address)
            assert (page.status, bool(page.one("[data-sample]"))) == (200, True), address
            assert page.all("form, input, select, button:not([type=button])") == [], address
            assert "nowhere" not in page.html, address
            for link in page.all("main a"):
                onward, _, anchor = urljoin(address, link["href"]).partition("#")
                assert onward.startswith(start), (address, onward)
                assert onward != address or not anchor or page.one(f"#{anchor}"), (address, anchor)
                waiting.append(onward)
    return pages
