"""A class's tablet checks in with its room at each request, as its screen may be a poll behind."""

from contextlib import suppress

from kingscorner.services import clock
from kingscorner.services.errors import Held, WhoIsPlaying
from kingscorner.services.tokens import hashed
from kingscorner.store.database import Database, StoreUnavailable, Transaction
from kingscorner.store.people import rooms
from kingscorner.store.people.rooms import ClassTablet

# Two places that are no game: the animals and picture passwords, and the daily limit's screen.
SIGNING_IN, RESTING = "who", "rest"


def check_in(db: Database, token: str, place: str, *, is_a_tap: bool) -> None:
    """The place is the id of a game or a round, or one of those two. A menu has none."""
    with db.reading() as tx:
        tablet = _arriving(tx, token, place, is_a_tap=is_a_tap)
    if tablet:
        with suppress(StoreUnavailable), db.playing() as tx:
            rooms.note_place(tx, tablet.id, place, clock.now())


def check_a_tap(tx: Transaction, token: str, game_id: str) -> None:
    """The same, within the transaction of a tap at a table."""
    if tablet := _arriving(tx, token, game_id, is_a_tap=True):
        rooms.note_place(tx, tablet.id, game_id, clock.now())


def _arriving(tx: Transaction, token: str, place: str, *, is_a_tap: bool) -> ClassTablet | None:
    """The tablet, if its room has it down as somewhere else."""
    tablet, room = rooms.tablet_and_room(tx, hashed(token), clock.now())
    if tablet is None or room is None:
        return None
    if place != SIGNING_IN:
        if is_a_tap and (room.is_paused or room.activity):
            raise Held
        if (is_a_tap or place) and tablet.must_choose:
            raise WhoIsPlaying
    return tablet if place != tablet.place else None
