"""Grown-ups' accounts: a name and a password."""

from kingscorner.language.text import _
from kingscorner.records import Grownup
from kingscorner.services import clock, names, throttle
from kingscorner.services.errors import NotFound, Refused, TooManyGuesses
from kingscorner.services.grownups import passwords
from kingscorner.store.database import Database, Transaction
from kingscorner.store.people import grownups, guesses
from kingscorner.store.people.grownups import Invitation

_IS_SET_UP = _("Someone has made the first account already. Sign in, or ask for an invitation.")


def add_grownup(db: Database, name: str, password: str) -> Grownup:
    """With no invitation, so never for a route."""
    password_hash = passwords.hash_new(password)
    with db.writing() as tx:
        return add(tx, name, password_hash)


def add_the_first(db: Database, name: str, password: str) -> Grownup:
    """For the computer's own browser. It ends the links that each start has printed."""
    if is_set_up(db):  # before the slow hash
        raise Refused(_IS_SET_UP)
    password_hash = passwords.hash_new(password)
    with db.writing() as tx:
        if grownups.has_a_real_grownup(tx):
            raise Refused(_IS_SET_UP)
        grownups.delete_invitations_like(tx, Invitation(None, None))
        return add(tx, name, password_hash)


def are_there_any(db: Database) -> bool:
    with db.reading() as tx:
        return bool(grownups.every_grownup(tx))


def is_set_up(db: Database) -> bool:
    """The sample account that releases before 1.7.0 could add does not count."""
    with db.reading() as tx:
        return grownups.has_a_real_grownup(tx)


def check_password(db: Database, name: str, password: str, address: str) -> Grownup:
    """`address` is where the guess came from."""
    key = names.key(name)
    with throttle.guessing(db, guesses_allowed(key, address)):
        with db.reading() as tx:
            grownup, password_hash = find(tx, name) or (None, None)
        if not passwords.matches(password_hash, password) or grownup is None:
            raise Refused(_("That name and password do not match."))
    return grownup


def check_her_own(db: Database, grownup: Grownup, password: str, address: str) -> None:
    try:
        check_password(db, grownup.name, password, address)
    except TooManyGuesses:
        raise
    except Refused:
        raise Refused(_("That is not your current password. Nothing was changed.")) from None


def change_password(db: Database, grownup: Grownup, old: str, new: str, address: str) -> None:
    """Signs her out everywhere."""
    check_her_own(db, grownup, old, address)
    password_hash = passwords.hash_new(new)
    with db.writing() as tx:
        grownups.save_password(tx, grownup.id, password_hash)


def find_grownup(db: Database, name: str) -> Grownup:
    """For the command line: a wrong name is answered with the right ones."""
    with db.reading() as tx:
        if found := find(tx, name):
            return found[0]
        known = ", ".join(grownup.name for grownup in grownups.every_grownup(tx)) or "none yet"
    raise NotFound(
        _("Nobody signs in as %(name)s. The accounts are: %(known)s.", name=name, known=known)
    )


def reset_password(db: Database, grownup: Grownup, password: str) -> None:
    """For the command line. It signs her out everywhere, and lifts the throttle."""
    password_hash = passwords.hash_new(password)
    with db.writing() as tx:
        grownups.save_password(tx, grownup.id, password_hash)
        guesses.delete_every_guess(tx)


def add(tx: Transaction, name: str, password_hash: str) -> Grownup:
    name = names.clean(name, _("your name"))
    if find(tx, name):
        raise Refused(
            _("Someone here already signs in as %(name)s. Please choose another name.", name=name)
        )
    return grownups.add_grownup(tx, name, names.key(name), password_hash, clock.now())


def find(tx: Transaction, name: str) -> tuple[Grownup, str] | None:
    """An older account's key may hold invisible characters, so the exact name comes first."""
    exact = grownups.find_by_name(tx, names.exact_key(name))
    return exact or grownups.find_by_name(tx, names.key(name))


def guesses_allowed(name_key: str, address: str) -> dict[str, int]:
    """The first is the lowest, so a child at the tablet does not shut out a parent's phone."""
    name, place = f"name {name_key}", f"from {address}"
    return {f"{name} {place}": 5, name: 20, place: 30}
