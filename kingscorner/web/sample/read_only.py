"""Taking out of a page what cannot work in a sample, so that no template need think of it.

These are our own templates: their text is escaped, and none of these elements holds its own kind.
"""

import re

NOWHERE = "/nowhere"  # the address of a route that a sample lacks

_FORM = re.compile(r"(?s)<form\b.*?</form>")
_LINK = re.compile(r'(?s)<a\b([^>]*?)\shref="([^"]*)"([^>]*)>(.*?)</a>')
_FOR_ACTING = re.compile(r"(?s)<(section|details|nav)\b[^>]*(screen-only|crumbs).*?</\1>")


def without_controls(page: str, root: str) -> str:
    """Its main part keeps only the links that stay under `root`."""

    def if_inside(link: re.Match[str]) -> str:
        before, address, after, words = link.groups()
        if address.startswith((root, "?", "#")):
            return link[0]
        is_a_button = re.search(r'class="[^"]*(action|screen-only)', before + after)
        return "" if is_a_button else f"<span{before}{after}>{words}</span>"

    top, main, bottom = re.split(r"(?s)(<main\b.*</main>)", page)
    main = _LINK.sub(if_inside, _FORM.sub("", main))
    return top + _FOR_ACTING.sub(lambda part: part[0] if "href=" in part[0] else "", main) + bottom
