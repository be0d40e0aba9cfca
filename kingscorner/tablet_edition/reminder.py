"""When the last backup was saved. That is kept with the cookies, so it works on a full tablet."""

from flask import session

from kingscorner.services import clock
from kingscorner.services.operations.own_tablet import Occupants

OLD_DAYS = 14
_SAVED_AT = "backed_up_at"


def note_a_backup() -> None:
    session[_SAVED_AT] = clock.now()


def last_backup() -> int | None:
    saved_at: int | None = session.get(_SAVED_AT)
    return saved_at


def is_due(occupants: Occupants) -> bool:
    unsaved_since = last_backup() or occupants.since
    return occupants.have_a_record and clock.now() - unsaved_since >= OLD_DAYS * clock.DAY
