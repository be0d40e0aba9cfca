"""The code that pairs a projector with a room."""

from dataclasses import replace

from kingscorner.services import clock, short_codes
from kingscorner.store.classroom import rooms
from kingscorner.store.classroom.rooms import Room
from kingscorner.store.database import Transaction


def new_code(tx: Transaction) -> str:
    while rooms.room_with_code(tx, code := short_codes.new(), clock.now()):
        pass
    return code


def unpair(tx: Transaction, room: Room) -> None:
    room = replace(room, slide="", question="", is_revealed=False, wants_next_slide=False)
    rooms.save(tx, replace(room, pairing_code=new_code(tx), projector_hash=""))
