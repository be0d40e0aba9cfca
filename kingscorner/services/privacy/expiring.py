"""What is kept only for a while: sessions, codes, guesses, sent forms and rooms."""

from kingscorner.services import clock, throttle
from kingscorner.services.grownups import sessions
from kingscorner.services.grownups.sent_forms import KEPT_SECONDS
from kingscorner.store import erasing
from kingscorner.store.classroom import rooms
from kingscorner.store.database import Database
from kingscorner.store.people import guesses, sent_forms


def forget_what_has_expired(db: Database) -> None:
    now = clock.now()
    with db.writing() as tx:
        erasing.delete_expired(
            tx, now, now - sessions.DAYS * clock.DAY, now - throttle.MINUTES * 60
        )
        sessions.lock_those_ahead(tx)
        guesses.delete_guesses_after(tx, now + clock.SKEW)
        sent_forms.forget_before(tx, now - KEPT_SECONDS)
        for group_id in rooms.ended(tx, now):
            rooms.close(tx, group_id)
