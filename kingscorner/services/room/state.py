"""What a room's state means. The teacher, the tablets and the projector all read it alike."""

from collections import Counter
from collections.abc import Iterable
from enum import StrEnum

from kingscorner.language.text import _
from kingscorner.services import demo
from kingscorner.services.tokens import hashed
from kingscorner.store.people.rooms import ClassTablet, Room
from kingscorner.teaching.demo.questions import Question
from kingscorner.teaching.tasks import CHECKS, TASKS

HEARTBEAT_SECONDS = 20  # a poll is written down no more often than this
ASLEEP_SECONDS = 2 * HEARTBEAT_SECONDS

SOUND_CHECK_PICTURES = ("sun", "apple", "fish", "boat")
SOUND_CHECK_ANSWER = "fish"

HOME, NEXT_CHILD, ASSIGNED = "home", "next-child", "assigned"
ONCE_A_TABLET = (HOME, NEXT_CHILD)  # a lesson or a game is for each child who takes the tablet
ERRANDS = {
    **{task.id: task.title for task in TASKS.values() if task.id not in CHECKS},
    ASSIGNED: _("Their own assignments"),
    HOME: _("Free choice"),
    NEXT_CHILD: _("Next child’s turn"),
}


class Activity(StrEnum):
    ASKING = "asking"
    SOUND_CHECK = "sound-check"


def errand_of(room: Room, player_id: int) -> tuple[str, str]:
    """Her small group's, or else the whole room's; and the id of that command."""
    errand, id_ = (room.own_errands or {}).get(str(player_id), (room.errand, room.errand_id))
    return errand, id_


def question_of(room: Room) -> Question | None:
    """The one that the tablets are being asked."""
    if room.activity == Activity.ASKING and room.question:
        return demo.asking_at(room.question).question
    return None


def question_key(room: Room) -> str:
    question = room.question if room.activity == Activity.ASKING else ""
    return hashed(f"{room.activity_id} {question}")[:12]


def answer_of(room: Room, tablet: ClassTablet) -> str | None:
    return tablet.answer if tablet.answered == question_key(room) else None


def count_answers(room: Room, tablets: Iterable[ClassTablet]) -> Counter[str]:
    return Counter(answer for tablet in tablets if (answer := answer_of(room, tablet)))


def is_awake(tablet: ClassTablet, now: int) -> bool:
    return tablet.seen_at is not None and now - tablet.seen_at < ASLEEP_SECONDS


def owes_a_heartbeat(tablet: ClassTablet, now: int) -> bool:
    return now - (tablet.seen_at or 0) >= HEARTBEAT_SECONDS
