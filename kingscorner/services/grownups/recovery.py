"""A code on paper that sets a forgotten password, since an account has no email."""

from kingscorner.language.text import _
from kingscorner.records import Grownup
from kingscorner.services import names, short_codes, throttle
from kingscorner.services.errors import Refused
from kingscorner.services.grownups import accounts, passwords
from kingscorner.services.tokens import hashed
from kingscorner.store.database import Database
from kingscorner.store.people import grownups

LENGTH = 16  # 72 bits, so that a quick hash hides it


def renew(db: Database, grownup: Grownup, seed: str) -> None:
    """It ends her last code."""
    with db.writing() as tx:
        grownups.save_recovery(tx, grownup.id, hashed(short_codes.from_seed(seed, LENGTH)))


def has_a_code(db: Database, grownup: Grownup) -> bool:
    with db.reading() as tx:
        return grownups.recovery_of(tx, grownup.id) is not None


def code_made_with(db: Database, grownup: Grownup, seed: str) -> str | None:
    """Only a hash is stored, so its seed is the one way to see it again."""
    code = short_codes.from_seed(seed, LENGTH)
    with db.reading() as tx:
        return code if grownups.recovery_of(tx, grownup.id) == hashed(code) else None


def recover(db: Database, name: str, typed: str, password: str, address: str, seed: str) -> Grownup:
    """A code works once, and the seed makes her next. She is signed out everywhere."""
    key, code_hash = names.key(name), hashed(short_codes.read(typed))
    # Apart from the wrong passwords, which are likely to be what brought her here.
    with throttle.guessing(db, {f"recovery from {address}": 10}):
        password_hash = passwords.hash_new(password)
        with db.writing() as tx:
            grownup, _old_hash = accounts.find(tx, name) or (None, None)
            if grownup is None or grownups.recovery_of(tx, grownup.id) != code_hash:
                raise Refused(_("That name and recovery code do not match."))
            grownups.save_password(tx, grownup.id, password_hash)
            grownups.save_recovery(tx, grownup.id, hashed(short_codes.from_seed(seed, LENGTH)))
            *hers, _everyones = accounts.guesses_allowed(key, address)
            for counter in hers:
                throttle.forgive(tx, counter)
    return grownup
