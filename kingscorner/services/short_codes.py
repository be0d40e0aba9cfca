"""Short codes that a grown-up reads on one screen and types on another."""

import secrets
from contextlib import AbstractContextManager

from kingscorner.services import throttle
from kingscorner.services.tokens import hashed
from kingscorner.store.database import Database

LENGTH = 6
_LETTERS = "BCDFGHJKMNPQRTVWXZ34679"  # no look-alikes, and no vowels to spell words with


def new() -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(LENGTH))


def from_seed(seed: str, length: int) -> str:
    number = int(hashed(seed), 16)
    return "".join(_LETTERS[number // len(_LETTERS) ** n % len(_LETTERS)] for n in range(length))


def read(typed: str) -> str:
    return "".join(letter for letter in typed.upper() if letter.isalnum())


def guessing(db: Database, address: str) -> AbstractContextManager[None]:
    # A whole class may share one address, and join in the same moment.
    return throttle.guessing(db, {f"code from {address}": 30})
