"""Slowing down guesses at passwords and join codes."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from kingscorner.language.text import _
from kingscorner.services import clock
from kingscorner.services.errors import TooManyGuesses
from kingscorner.services.tokens import hashed
from kingscorner.store.database import Database, Transaction
from kingscorner.store.people import guesses

MINUTES = 10


@contextmanager
def guessing(db: Database, allowed: Mapping[str, int], minutes: int = MINUTES) -> Iterator[None]:
    """Around a check that raises for a wrong guess. `allowed` gives each counter its limit.

    The guess is counted first and forgiven afterward, so that many at once cannot slip through.
    """
    limits, now = {hashed(counter): limit for counter, limit in allowed.items()}, clock.now()
    with db.writing() as tx:
        guesses.delete_guesses_after(tx, now + clock.SKEW)
        if any(guesses.count_guesses(tx, key, now - minutes * 60) >= limits[key] for key in limits):
            raise TooManyGuesses(
                _("That was too many tries. Please wait %(minutes)s minutes.", minutes=minutes)
            )
        counted = guesses.add_guess(tx, limits, now)
    yield
    with db.writing() as tx:
        guesses.delete_guess(tx, counted)


def spent(tx: Transaction, limit: int, minutes: int) -> set[str]:
    """The hash of each counter that has reached this limit."""
    now = clock.now()
    return guesses.keys_with(tx, limit, now - minutes * 60, now + clock.SKEW)


def forgive(tx: Transaction, counter: str) -> None:
    guesses.delete_guesses_at(tx, hashed(counter))
