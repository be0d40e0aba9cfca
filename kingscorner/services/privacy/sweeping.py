"""Clearing away a deleted player's history, a little at a time.

Her name goes in the transaction that deletes her, which also lists her for this. So any process
can carry on, and a killed server does so at its next start.
"""

import logging
import time
from collections.abc import Iterator
from math import inf
from threading import TIMEOUT_MAX, Lock, Thread

from kingscorner.store import erasing
from kingscorner.store.database import Database, StoreUnavailable
from kingscorner.store.pacing import paced

_LOCK_SECONDS = 0.03  # for each piece
_SCRUB_SECONDS = 10 * 60  # for a long reader, such as a backup, to finish; `tidy` tries again
_ONE_AT_A_TIME = Lock()  # or one sweep would take the write lock whenever another rests


def sweep(db: Database, patience: float | None = None) -> None:
    """With `patience`, what is left after so many seconds goes on in the background."""
    if patience is None:
        _sweep_until(db, inf)
        return
    try:
        is_done = _sweep_until(db, time.monotonic() + patience)
    except StoreUnavailable:  # she is deleted all the same
        is_done = False
    if not is_done:
        Thread(target=_carry_on, args=[db], name="sweep", daemon=True).start()


def _carry_on(db: Database) -> None:
    try:
        _sweep_until(db, inf)
    except StoreUnavailable as error:
        logging.getLogger(__name__).warning("Deleting must wait: %s", error)


def _sweep_until(db: Database, deadline: float) -> bool:
    are_names_gone = db.scrub(patience=0)  # they need not wait for a long history
    if not _ONE_AT_A_TIME.acquire(timeout=min(max(deadline - time.monotonic(), 0), TIMEOUT_MAX)):
        return False
    try:
        for _ in paced(_pieces(db)):
            are_names_gone = are_names_gone or db.scrub(patience=0)
            if time.monotonic() > deadline:
                return False
    finally:
        _ONE_AT_A_TIME.release()
    return db.scrub(patience=min(deadline - time.monotonic(), _SCRUB_SECONDS))


def _pieces(db: Database) -> Iterator[None]:
    while True:
        with db.writing() as tx:
            until = time.monotonic() + _LOCK_SECONDS
            while (has_more := erasing.delete_a_little(tx)) and time.monotonic() < until:
                pass
        if not has_more:
            return
        yield
