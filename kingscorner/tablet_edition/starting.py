"""The service worker's way in."""

import gc
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from kingscorner.tablet_edition.launch import Launch


def launch(**settings: Any) -> "Launch":
    """A launch makes much and frees little, so collecting garbage meanwhile only slows it."""
    gc.disable()
    try:
        from kingscorner.tablet_edition.launch import Launch

        return Launch(**settings)
    finally:
        gc.freeze()
        gc.enable()


def rescue(folder: str) -> bytes:
    """A backup of data that this release could not open."""
    from kingscorner.tablet_edition.launch import back_up_unopened

    return back_up_unopened(folder)
