"""Being signed in on one browser. A session is open, or locked until the password is typed."""

from dataclasses import replace

from kingscorner.records import Grownup
from kingscorner.services import clock
from kingscorner.services.tokens import hashed, new_token
from kingscorner.store.database import Database
from kingscorner.store.people import grownups
from kingscorner.store.people.grownups import Session

IDLE_SECONDS = 10 * 60
DAYS = 30  # after which an unused session is forgotten


def begin(db: Database, grownup: Grownup, replacing: str = "", token: str = "") -> str:
    """Returns the token for the cookie: a new one, unless it is given."""
    token = token or new_token()
    with db.writing() as tx:
        grownups.delete_session(tx, hashed(replacing))
        grownups.add_session(tx, hashed(token), grownup.id, clock.now())
    return token


def look_up(db: Database, token: str) -> Session | None:
    with db.reading() as tx:
        session = grownups.find_session(tx, hashed(token))
    if session is None or (idle := clock.now() - session.active_at) >= DAYS * clock.DAY:
        return None
    return replace(session, is_locked=session.is_locked or idle >= IDLE_SECONDS)


def keep_open(db: Database, token: str, session: Session) -> None:
    if (now := clock.now()) > session.active_at:
        with db.writing() as tx:
            grownups.touch_session(tx, hashed(token), now)


def lock(db: Database, token: str) -> None:
    session = look_up(db, token)
    if session and not session.is_locked:
        with db.writing() as tx:
            grownups.lock_session(tx, hashed(token))


def end(db: Database, token: str) -> None:
    with db.writing() as tx:
        grownups.delete_session(tx, hashed(token))
