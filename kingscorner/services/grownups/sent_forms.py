"""A form that is sent twice acts once, whichever server processes the two reach."""

import time

from kingscorner.language.text import _
from kingscorner.services import clock
from kingscorner.services.errors import Refused
from kingscorner.store.database import Database
from kingscorner.store.people import sent_forms
from kingscorner.store.people.sent_forms import Sending

KEPT_SECONDS = clock.DAY
PATIENCE_SECONDS = 30
_PAUSE_SECONDS = 0.05


def begin(db: Database, sending: Sending) -> str | None:
    """The answer that its twin got, once there is one. None for the first, which may now act."""
    while True:
        with db.writing() as tx:
            if (twin := sent_forms.find(tx, sending)) is None:
                sent_forms.add(tx, sending, clock.now())
                return None
        if twin.answer is not None:
            return twin.answer
        if abs(clock.now() - twin.at) >= PATIENCE_SECONDS:  # its server may have been stopped
            raise Refused(
                _("That was sent already. Please look whether it worked, and try afresh.")
            )
        time.sleep(_PAUSE_SECONDS)


def finish(db: Database, sending: Sending, answer: str | None) -> None:
    """With no answer, it changed nothing, and so may be sent again."""
    with db.writing() as tx:
        if answer is None:
            sent_forms.forget(tx, sending)
        else:
            sent_forms.save_answer(tx, sending, answer)
