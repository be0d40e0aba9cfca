"""Samples that take a moment to make, and a way to look at every kind of page in one."""

import re
from dataclasses import replace
from unittest.mock import patch
from urllib.parse import urljoin

from kingscorner.services.operations import sample, sample_files


class SmallSamples:
    """Stands for their folder, and makes each when it is first wanted."""

    def __init__(self, folder):
        self._folder = folder

    def __truediv__(self, name):
        if not (file := self._folder / name).exists():
            family = [replace(sample.FAMILY[0], days_a_week=7, weeks=1, early_slips=0)]
            pupils = [replace(story, weeks=1) for story in sample.CLASS[6:12]]
            with patch.multiple(sample, FAMILY=family, CLASS=pupils):
                sample_files.make(name, file)
        return file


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
