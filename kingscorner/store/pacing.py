"""Long work in short pieces, so that taps get their turn."""

import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

Piece = TypeVar("Piece")

_LONGEST_REST = 0.25  # seconds; SQLite tries a lock again at least every 0.1


def paced(pieces: Iterable[Piece]) -> Iterator[Piece]:
    """Rests after each piece for as long as it took to make.

    That frees the interpreter, and the write lock too: SQLite keeps no queue, and a waiting writer
    sleeps about as long as it has waited already.
    """
    began = time.perf_counter()
    for piece in pieces:
        took = time.perf_counter() - began
        yield piece
        time.sleep(min(took, _LONGEST_REST))
        began = time.perf_counter()
