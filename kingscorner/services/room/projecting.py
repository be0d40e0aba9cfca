"""The projector's side. Pairing gives it the join code and anonymous counts, for one room."""

from dataclasses import dataclass

from kingscorner.services import clock, demo, short_codes
from kingscorner.services.errors import Refused
from kingscorner.services.room import leading, state
from kingscorner.services.tokens import hashed
from kingscorner.store.database import Database
from kingscorner.store.people import groups, rooms


@dataclass(frozen=True)
class Board:
    """All that a projector is told."""

    join_code: str
    tablets: int  # awake
    is_asking: bool
    answers: dict[str, int]
    slide: str
    wants_next_slide: bool


def pair(db: Database, token: str, typed: str, address: str) -> None:
    """A code works once."""
    with short_codes.guessing(db, address), db.writing() as tx:
        room = rooms.room_with_code(tx, short_codes.read(typed), clock.now())
        if room is None:
            raise Refused("That is not the projector code of a lesson that is running.")
        if earlier := rooms.room_of_a_projector(tx, hashed(token), clock.now()):
            leading.unpair(tx, earlier.group_id)
        rooms.change(tx, room.group_id, pairing_code="", projector_hash=hashed(token))


def board_for(db: Database, token: str) -> Board | None:
    """None unless this browser is paired."""
    with db.reading() as tx:
        room = rooms.room_of_a_projector(tx, hashed(token), now := clock.now())
        if room is None:
            return None
        code = groups.code_of(tx, room.group_id, now)
        tablets = rooms.tablets_in(tx, room.group_id)
    is_asking = room.activity == state.Activity.ASKING
    return Board(
        code.code if code else "",
        sum(state.is_awake(tablet, now) for tablet in tablets),
        is_asking,
        dict(state.count_answers(room, tablets)) if is_asking else {},
        room.slide,
        room.wants_next_slide,
    )


def show_slide(db: Database, token: str, query: str) -> None:
    """The projector says where it is in the narrated game; with no query, that it is elsewhere."""
    slide, question, is_revealed = "", "", False
    if query:
        show = demo.show_game(query)
        slide = f"{show.deal}&step={show.step}"
        if show.slide.question:
            is_revealed = show.slide.is_revealed
            question = f"{show.deal}&step={show.step - 1}" if is_revealed else slide
    with db.writing() as tx:
        if room := rooms.room_of_a_projector(tx, hashed(token), clock.now()):
            shown = {"slide": slide, "question": question, "is_revealed": is_revealed}
            # Sent here to ask the room, it goes on past the deal to the first question.
            goes_on = room.wants_next_slide and not room.slide and not question
            rooms.change(tx, room.group_id, **shown, wants_next_slide=goes_on)
