"""All that can differ between a server and the tablet edition. The defaults are a server's.

A template asks `offers(endpoint)` before it names a route that an edition may lack.
"""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from flask import current_app

from kingscorner.language.catalogs import languages


@dataclass(frozen=True)
class Edition:
    root: str = ""  # the path that every address begins with
    offers: Callable[[str], bool] = lambda _endpoint: True
    voices: Callable[[], tuple[str, ...]] = languages  # that a child may pick just now
    scripts: tuple[str, ...] = ()  # of static/js, for every page
    in_the_shell: tuple[str, ...] = ()  # templates, for every spoken page
    release: str = ""  # in the address of static files, in place of their hash
    compiled_templates: Path | None = None
    is_a_sample: bool = False  # see web/sample/showcase.py
    crosses_a_network: bool = True
    works_in_the_background: bool = True  # for daily backups, and a long deletion


SERVER = Edition()


def edition() -> Edition:
    found: Edition = current_app.extensions["edition"]
    return found
