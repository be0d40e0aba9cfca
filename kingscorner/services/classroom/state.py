"""What a room's state means. The teacher, the tablets and the projector all read it alike."""

from collections import Counter
from collections.abc import Iterable
from enum import StrEnum

from kingscorner.language.text import _
from kingscorner.services.classroom.places import Place, Screen, read_place
from kingscorner.services.tokens import hashed
from kingscorner.store.classroom.class_tablets import ClassTablet
from kingscorner.store.classroom.rooms import Room
from kingscorner.teaching.demo.questions import Question
from kingscorner.teaching.tasks import CHECKS, TASKS

HEARTBEAT_SECONDS = 20  # a poll is written down no more often than this
ASLEEP_SECONDS = 2 * HEARTBEAT_SECONDS

SOUND_CHECK_PICTURES = ("sun", "apple", "fish", "boat")
SOUND_CHECK_ANSWER = "fish"

TODAYS_PUZZLE = "today"  # a room's slide, until its projector has gone there and says so

HOME, NEXT_CHILD, ASSIGNED = "home", "next-child", "assigned"
ERRANDS = {
    **{task.id: task.title for task in TASKS.values() if task.id not in CHECKS},
    ASSIGNED: _("Their own assignments"),
    HOME: _("Free choice"),
    NEXT_CHILD: _("Next child’s turn"),
}


class Activity(StrEnum):
    ASKING = "asking"
    SOUND_CHECK = "sound-check"


class Hold(StrEnum):
    """A screen that takes the place of whatever she was doing."""

    PAUSED = "paused"
    SOUND_CHECK = "sound-check"
    WAITING = "waiting"
    QUESTION = "question"
    REVEALED = "revealed"


def hold_of(room: Room) -> Hold | None:
    if room.is_paused:
        return Hold.PAUSED
    if room.activity != Activity.ASKING:
        return Hold.SOUND_CHECK if room.activity else None
    if not room.question:
        return Hold.WAITING
    return Hold.REVEALED if room.is_revealed else Hold.QUESTION


def name_of_the_hold(room: Room) -> str:
    """A new question has a new name."""
    hold = hold_of(room)
    if hold in (None, Hold.PAUSED, Hold.WAITING):
        return hold or ""
    return f"{hold}-{question_key(room)}"


def choices_in(room: Room) -> tuple[str, ...]:
    if hold_of(room) is Hold.QUESTION and (question := question_of(room)):
        return tuple(choice.id for choice in question.choices)
    return SOUND_CHECK_PICTURES if hold_of(room) is Hold.SOUND_CHECK else ()


def question_of(room: Room) -> Question | None:
    """The one that the tablets are being asked."""
    if room.activity == Activity.ASKING and room.question:
        from kingscorner.services import demo  # which a child's tablet starts without

        return demo.asking_at(room.question).question
    return None


def question_key(room: Room) -> str:
    question = room.question if room.activity == Activity.ASKING else ""
    return hashed(f"{room.activity_id} {question}")[:12]


def answer_of(room: Room, tablet: ClassTablet) -> str | None:
    return tablet.answer if tablet.answered == question_key(room) else None


def count_answers(room: Room, tablets: Iterable[ClassTablet]) -> Counter[str]:
    return Counter(answer for tablet in tablets if (answer := answer_of(room, tablet)))


def place_of(tablet: ClassTablet) -> Place:
    return read_place(tablet.place or "") or Place(Screen.MENU)


def is_awake(tablet: ClassTablet, now: int) -> bool:
    return tablet.seen_at is not None and now - tablet.seen_at < ASLEEP_SECONDS


def owes_a_heartbeat(tablet: ClassTablet, now: int) -> bool:
    return now - (tablet.seen_at or 0) >= HEARTBEAT_SECONDS
