"""What the teacher sees of her room: who is playing, and who seems stuck. No results."""

from collections import Counter
from dataclasses import dataclass
from enum import StrEnum
from itertools import takewhile

from kingscorner.records import Group, Grownup, Player
from kingscorner.services import clock
from kingscorner.services.room import leading, state
from kingscorner.store.database import Database, Transaction
from kingscorner.store.people import groups, players, rooms
from kingscorner.store.people.groups import JoinCode
from kingscorner.store.people.rooms import ClassTablet, LatestPlay, Room
from kingscorner.teaching.demo.questions import Question
from kingscorner.teaching.turn import Button
from kingscorner.teaching.tutor import log

STUCK_TAPS = 3
STUCK_SECONDS = 60


class Status(StrEnum):
    ASLEEP = "asleep"
    CHOOSING = "choosing"
    READY = "ready"
    PLAYING = "playing"
    STRUGGLING = "struggling"
    IDLE = "idle"
    FINISHED = "finished"


@dataclass(frozen=True)
class Desk:
    """One tablet, and who is at it."""

    number: int  # as on the page of tablets
    child: Player | None  # none for its guest
    status: Status
    doing: str
    has_heard: bool  # in a sound check

    @property
    def seems_stuck(self) -> bool:
        return self.status in (Status.STRUGGLING, Status.IDLE)


@dataclass(frozen=True)
class RoomOverview:
    group: Group
    room: Room | None
    code: JoinCode | None
    desks: list[Desk]
    question: Question | None
    answers: Counter[str]


def watch_room(db: Database, grownup: Grownup, group_id: int) -> RoomOverview:
    with db.reading() as tx:
        group, now = leading.their_class(tx, grownup, group_id), clock.now()
        room = rooms.room_of(tx, group.id, now)
        if room is None:
            return RoomOverview(group, None, None, [], None, Counter())
        children = {child.id: child for child in players.children_of(tx, group.id)}
        tablets = rooms.tablets_in(tx, group.id)
        desks = [
            _desk(tx, room, number, tablet, children) for number, tablet in enumerate(tablets, 1)
        ]
        code = groups.code_of(tx, group.id, now)
    answers = state.count_answers(room, tablets)
    return RoomOverview(group, room, code, desks, state.question_of(room), answers)


def _desk(
    tx: Transaction, room: Room, number: int, tablet: ClassTablet, children: dict[int, Player]
) -> Desk:
    play = rooms.latest_play(tx, tablet.player_id, room.started_at, STUCK_TAPS)
    if not state.is_awake(tablet, clock.now()):
        status = Status.ASLEEP
    elif children and not tablet.has_chosen:
        status = Status.CHOOSING
    else:
        status = _status(room, play) if play else Status.READY
    doing = state.ERRANDS.get(play.topic, "Practice") if play else ""
    has_heard = state.answer_of(room, tablet) == state.SOUND_CHECK_ANSWER
    return Desk(number, children.get(tablet.player_id), status, doing, has_heard)


def _status(room: Room, play: LatestPlay) -> Status:
    if play.is_finished:
        return Status.FINISHED
    if len(list(takewhile(_got_nowhere, play.last_taps))) >= STUCK_TAPS:
        return Status.STRUGGLING
    is_held = room.is_paused or room.activity
    if not is_held and clock.now() - max(play.played_at, room.led_at) >= STUCK_SECONDS:
        return Status.IDLE
    return Status.PLAYING


def _got_nowhere(entries: str) -> bool:
    return entries == Button.HINT or entries.startswith(log.TRIED)
