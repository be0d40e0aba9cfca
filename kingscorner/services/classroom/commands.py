"""What a teacher can tell her class from a live page, and the order in which it counts."""

from dataclasses import dataclass
from enum import StrEnum

from kingscorner.store.classroom import last_commands
from kingscorner.store.classroom.last_commands import Stamp
from kingscorner.store.database import Transaction


class Switch(StrEnum):
    PAUSE = "pause"
    RESUME = "resume"
    MUTE = "mute"
    UNMUTE = "unmute"
    ASK = "ask"
    CHECK_SOUND = "check-sound"
    PLAY_ON = "play-on"
    NEXT_SLIDE = "next-slide"
    TODAYS_PUZZLE = "todays-puzzle"
    NEW_JOIN_CODE = "new-join-code"
    MORE_TIME = "more-time"
    UNPAIR = "unpair"
    END = "end"


@dataclass(frozen=True)
class Send:
    to: str  # one of `state.ERRANDS`
    small_group_id: int | None = None  # none: every tablet


@dataclass(frozen=True)
class LetIn:
    """The child whom wrong pictures have locked out of this tablet."""

    tablet_id: int


@dataclass(frozen=True)
class AskWho:
    tablet_id: int


@dataclass(frozen=True)
class SetTurn:
    """Stations stay on from day to day."""

    minutes: int | None  # none turns them off


@dataclass(frozen=True)
class SetAway:
    """For the rest of today."""

    child_id: int
    is_away: bool


@dataclass(frozen=True)
class GoRoundAgain:
    """Those whose turn is over wait for another, behind anyone who has had none."""


RoomCommand = Switch | Send | LetIn | AskWho
StationCommand = SetTurn | SetAway | GoRoundAgain


def is_her_latest(tx: Transaction, group_id: int, stamp: Stamp | None) -> bool:
    """A request can overtake another, and her last tap must win. A plain form has no stamp."""
    if stamp is None:
        return True
    last = last_commands.find(tx, group_id)
    if last and last.page == stamp.page and last.number >= stamp.number:
        return False
    last_commands.save(tx, group_id, stamp)
    return True
