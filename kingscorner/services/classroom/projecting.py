"""The projector's side. Pairing gives it the join code and anonymous counts, for one room."""

from dataclasses import dataclass, replace

from kingscorner.language.text import _
from kingscorner.services import clock, demo, short_codes
from kingscorner.services.classroom import leading, pairing, state
from kingscorner.services.errors import Refused
from kingscorner.services.tokens import hashed
from kingscorner.store.classroom import class_tablets, rooms
from kingscorner.store.classroom.rooms import Room
from kingscorner.store.database import Database
from kingscorner.store.people import groups


@dataclass(frozen=True)
class Board:
    """All that a projector is told."""

    join_code: str
    tablets: int  # awake
    is_asking: bool
    answers: dict[str, int]
    slide: str
    wants_next_slide: bool
    wants_todays_puzzle: bool
    revealed: str = ""  # the right answer, once it may be shown


def pair(db: Database, token: str, typed: str, address: str) -> None:
    """A code works once."""
    with short_codes.guessing(db, address), db.writing() as tx:
        room = rooms.room_with_code(tx, short_codes.read(typed), clock.now())
        if room is None:
            raise Refused(_("That is not the projector code of a lesson that is running."))
        if earlier := rooms.room_of_a_projector(tx, hashed(token), clock.now()):
            pairing.unpair(tx, earlier)
        rooms.save(tx, replace(room, pairing_code="", projector_hash=hashed(token)))


def board_for(db: Database, token: str) -> Board | None:
    """None unless this browser is paired."""
    with db.reading() as tx:
        room = rooms.room_of_a_projector(tx, hashed(token), now := clock.now())
        if room is None:
            return None
        code = groups.code_of(tx, room.group_id, now)
        tablets = class_tablets.of_a_class(tx, room.group_id)
    is_asking = room.activity == state.Activity.ASKING
    return Board(
        code.code if code else "",
        sum(state.is_awake(tablet, now) for tablet in tablets),
        is_asking,
        dict(state.count_answers(room, tablets)) if is_asking else {},
        room.slide,
        room.wants_next_slide,
        room.slide == state.TODAYS_PUZZLE,
        question.answer if room.is_revealed and (question := state.question_of(room)) else "",
    )


def show_slide(db: Database, token: str, query: str) -> None:
    """The projector says where it is in a game; with no query, that it is elsewhere."""
    shown = demo.asking_at(query) if query else demo.Asking()
    with db.writing() as tx:
        if room := rooms.room_of_a_projector(tx, hashed(token), clock.now()):
            leading.change(tx, room, _now_showing(room, shown))


def _now_showing(room: Room, shown: demo.Asking) -> Room:
    if demo.is_a_class_game(room.question) and shown.question == state.question_of(room):
        # A hint or a wrong try leaves the question as it was, and the answers with it.
        shown = replace(shown, asked_at=room.question, is_revealed=room.is_revealed)
    is_seeking = room.is_seeking and (not shown.asked_at or shown.is_revealed)
    if room.activity == state.Activity.ASKING and shown.is_over and not is_seeking:
        room = replace(room, activity="", led_at=clock.now())  # no question is coming
    return replace(
        room,
        slide=shown.slide,
        question="" if is_seeking else shown.asked_at,
        is_revealed=shown.is_revealed and not is_seeking,
        wants_next_slide=is_seeking,
        is_seeking=is_seeking,
    )
