"""Every class's tablets and rooms, read at once, so that a poll needs no query of its own."""

from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from kingscorner.services import clock
from kingscorner.services.room import following, state
from kingscorner.services.room.following import Orders
from kingscorner.services.tokens import hashed
from kingscorner.store.database import Database, StoreUnavailable
from kingscorner.store.people import rooms
from kingscorner.store.people.rooms import ClassTablet, Room


@dataclass(frozen=True)
class RollCall:
    taken_at: int = 0
    tablets: dict[str, tuple[Any, ...]] = field(default_factory=dict)
    rooms: dict[int, Room] = field(default_factory=dict)
    answered: set[int] = field(default_factory=set)  # tablets whose heartbeat is yet to be written

    def orders_for(self, token: str) -> Orders | None:
        """None for a tablet that it does not list, or that would soon seem asleep."""
        if (row := self.tablets.get(hashed(token))) is None:
            return None
        tablet, room = ClassTablet(*row[1:]), self.rooms.get(row[0])
        if room and state.owes_a_heartbeat(tablet, self.taken_at):
            if not state.is_awake(tablet, self.taken_at + state.HEARTBEAT_SECONDS // 2):
                return None
            self.answered.add(tablet.id)
        return following.orders_of(tablet, room)


def take(db: Database, last: RollCall) -> RollCall:
    """One write notes all who were heard from since the last."""
    if last.answered:
        with suppress(StoreUnavailable), db.playing() as tx:
            rooms.note_all_seen(tx, list(last.answered), last.taken_at)
    with db.reading() as tx:
        now = clock.now()
        return RollCall(now, rooms.every_tablet(tx), rooms.every_room(tx, now))
