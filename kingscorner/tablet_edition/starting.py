"""The service worker's way in."""

import gc
from collections.abc import Iterator
from importlib import import_module
from typing import TYPE_CHECKING, Any

from kingscorner.tablet_edition import snippets

if TYPE_CHECKING:
    from kingscorner.tablet_edition.launch import Launch

_STAGES = ("flask", "sqlalchemy", "kingscorner.services.play.home", "kingscorner.web")


def import_in_stages(folder: str) -> Iterator[str]:
    """Between two of them, the worker can hand over a picture or a clip."""
    gc.disable()  # a launch makes much and frees little, so collecting meanwhile only slows it
    snippets.load(folder)
    for name in _STAGES:
        yield name
        with snippets.compiling_each_once():
            import_module(name)


def launch(**settings: Any) -> "Launch":
    try:
        with snippets.compiling_each_once():
            from kingscorner.tablet_edition.launch import Launch

        return Launch(**settings)
    finally:
        gc.freeze()
        gc.enable()
