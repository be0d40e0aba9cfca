"""A tablet's side: hearing what the teacher wants, going where it is sent, and answering."""

from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum

from kingscorner.language.text import _
from kingscorner.services import clock
from kingscorner.services.errors import Refused
from kingscorner.services.room import state
from kingscorner.services.room.state import Activity
from kingscorner.services.tablets.checking_in import SIGNING_IN
from kingscorner.services.tokens import hashed
from kingscorner.store.database import Database, StoreUnavailable
from kingscorner.store.people import devices, rooms
from kingscorner.store.people.rooms import ClassTablet, Room
from kingscorner.teaching.demo.questions import Question


class Hold(StrEnum):
    """A screen that takes the place of whatever she was doing."""

    PAUSED = "paused"
    SOUND_CHECK = "sound-check"
    WAITING = "waiting"
    QUESTION = "question"
    REVEALED = "revealed"


@dataclass(frozen=True)
class Orders:
    is_in_a_class: bool = True
    is_muted: bool = False
    hold: str = ""  # names the screen to show; a new question has a new name
    errand: str = ""  # where it has yet to go
    player: int = 0  # who has signed in on it, since the teacher can let her in
    is_a_station: bool = False


@dataclass(frozen=True)
class Screen:
    name: str  # as in its orders
    hold: Hold
    question: Question | None
    answer: str | None  # this tablet's
    is_for_anyone: bool = False  # nobody has said who is playing


def orders_for(db: Database, token: str) -> Orders:
    """One small read, and in an open room a write now and then to say that it is awake."""
    now = clock.now()
    with db.reading() as tx:
        tablet, room = rooms.tablet_and_room(tx, hashed(token), now)
    if tablet is None:
        return Orders(is_in_a_class=False)
    if room and state.owes_a_heartbeat(tablet, now):
        with suppress(StoreUnavailable), db.playing() as tx:
            rooms.note_seen(tx, tablet.id, now)
    return orders_of(tablet, room)


def screen_for(db: Database, token: str) -> Screen | None:
    with db.reading() as tx:
        tablet, room = rooms.tablet_and_room(tx, hashed(token), clock.now())
    if tablet is None or room is None or (hold := _hold(room)) is None:
        return None
    question, answer = state.question_of(room), state.answer_of(room, tablet)
    is_for_anyone = tablet.must_choose or tablet.place == SIGNING_IN
    return Screen(_screen_name(room), hold, question, answer, is_for_anyone)


def answer(db: Database, token: str, screen_name: str, choice: str) -> None:
    """She may change her mind until the reveal. A late answer is dropped."""
    with db.writing() as tx:
        tablet, room = rooms.tablet_and_room(tx, hashed(token), clock.now())
        if tablet is None or room is None or screen_name != _screen_name(room):
            return
        if choice not in _choices(room):
            raise Refused(_("That is not one of the answers."))
        devices.note_answer(tx, tablet.id, state.question_key(room), choice)


def take_errand(db: Database, token: str) -> str:
    """Where to go, which is given only once; or nothing."""
    with db.writing() as tx:
        tablet, room = rooms.tablet_and_room(tx, hashed(token), clock.now())
        if tablet is None or room is None or not (errand := _errand_due(room, tablet)):
            return ""
        devices.note_followed(tx, tablet.id, _errand_key(room, tablet))
        return errand


def note_a_new_child(db: Database, token: str) -> None:
    """She has just tapped her animal, so there is no need to send her home or ask again."""
    if orders_for(db, token).errand in state.ONCE_A_TABLET:
        take_errand(db, token)


def orders_of(tablet: ClassTablet, room: Room | None) -> Orders:
    player = tablet.player_id if tablet.has_chosen else 0
    if room is None:
        return Orders(player=player, is_a_station=tablet.is_a_station)
    errand = _errand_due(room, tablet) or (state.NEXT_CHILD if tablet.must_choose else "")
    return Orders(True, room.is_muted, _screen_name(room), errand, player, tablet.is_a_station)


def _hold(room: Room) -> Hold | None:
    if room.is_paused:
        return Hold.PAUSED
    if room.activity != Activity.ASKING:
        return Hold.SOUND_CHECK if room.activity else None
    if not room.question:
        return Hold.WAITING
    return Hold.REVEALED if room.is_revealed else Hold.QUESTION


def _screen_name(room: Room) -> str:
    hold = _hold(room)
    if hold in (None, Hold.PAUSED, Hold.WAITING):
        return hold or ""
    return f"{hold} {state.question_key(room)}"


def _choices(room: Room) -> tuple[str, ...]:
    if _hold(room) is Hold.QUESTION and (question := state.question_of(room)):
        return tuple(choice.id for choice in question.choices)
    return state.SOUND_CHECK_PICTURES if _hold(room) is Hold.SOUND_CHECK else ()


def _errand_due(room: Room, tablet: ClassTablet) -> str:
    errand, _ = state.errand_of(room, tablet.player_id)
    return errand if tablet.followed != _errand_key(room, tablet) else ""


def _errand_key(room: Room, tablet: ClassTablet) -> str:
    errand, id_ = state.errand_of(room, tablet.player_id)
    return id_ if errand in state.ONCE_A_TABLET else f"{id_} {tablet.player_id}"
