"""A child takes the tablet by tapping her animal, and gives it up when she must rest."""

from kingscorner.language.text import _
from kingscorner.records import Device
from kingscorner.services import daily_limit, tablets
from kingscorner.services.classroom import turns
from kingscorner.services.classroom.directing import Directed
from kingscorner.services.errors import NotFound
from kingscorner.store.database import Database
from kingscorner.store.people import devices
from kingscorner.teaching.directions import Direction


def choose_child(db: Database, token: str, child_id: int | None) -> None:
    """With no child, the tablet's guest plays. The choice lasts until the next one."""
    with db.writing() as tx:
        device = tablets.find(tx, token)
        if child_id is None:
            if daily_limit.is_time_to_rest(tx, device.player, device.group_id):
                raise Directed(Direction.REST)  # she cannot play on as the guest
            devices.choose_guest(tx, device.id)
        elif child_id in [child.id for child in tablets.children_at(tx, device)]:
            turns.sit_down(tx, device.id, child_id)
        else:
            raise NotFound(_("That child does not play on this tablet."))


def rest(db: Database, token: str) -> Device | None:
    """None unless it is time to. At a station, her turn ends there."""
    with db.reading() as tx:
        device = tablets.find(tx, token)
        if not daily_limit.is_time_to_rest(tx, device.player, device.group_id):
            return None
    turns.give_up_her_turn(db, device)
    return device
