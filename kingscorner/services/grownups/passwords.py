"""Hashing passwords. It is slow on purpose, so never do it inside a write transaction."""

from werkzeug.security import check_password_hash, generate_password_hash

from kingscorner.language.text import _
from kingscorner.services.errors import Refused

METHOD = "scrypt"
SHORTEST = 8
NONE = "none"  # no password has this hash


def hash_new(password: str) -> str:
    if len(password) < SHORTEST:
        raise Refused(
            _("Please choose a password of at least %(fewest)s characters.", fewest=SHORTEST)
        )
    return generate_password_hash(password, METHOD)


def matches(password_hash: str | None, password: str) -> bool:
    if password_hash is None:
        generate_password_hash(password, METHOD)  # an unknown name takes just as long
        return False
    return check_password_hash(password_hash, password)
