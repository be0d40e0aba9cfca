"""The teacher's side: opening a room, and her commands."""

import secrets
from enum import StrEnum

from kingscorner.language.text import _
from kingscorner.records import Group, Grownup
from kingscorner.services import clock, demo, short_codes
from kingscorner.services.access import their_class
from kingscorner.services.errors import NotFound, Refused
from kingscorner.services.room.state import ERRANDS, NEXT_CHILD, Activity
from kingscorner.services.roster import small_groups
from kingscorner.services.tablets import joining, picture_passwords, station
from kingscorner.store.database import Database, Transaction
from kingscorner.store.people import devices, groups, players, rooms
from kingscorner.store.people.rooms import ClassTablet, Room

MINUTES = 45


class Command(StrEnum):
    PAUSE = "pause"
    RESUME = "resume"
    MUTE = "mute"
    UNMUTE = "unmute"
    ASK = "ask"
    CHECK_SOUND = "check-sound"
    PLAY_ON = "play-on"
    NEXT_SLIDE = "next-slide"
    NEW_JOIN_CODE = "new-join-code"
    MORE_TIME = "more-time"
    UNPAIR = "unpair"
    END = "end"


def running_room(db: Database, grownup: Grownup, group_id: int) -> Room | None:
    with db.reading() as tx:
        is_hers = group_id in [group.id for group in groups.groups_of(tx, grownup.id)]
        return rooms.room_of(tx, group_id, clock.now()) if is_hers else None


def start(db: Database, grownup: Grownup, group_id: int) -> None:
    """Yesterday's child may still be on a tablet, so each one asks who is playing."""
    with db.writing() as tx:
        group, now = their_class(tx, grownup, group_id), clock.now()
        if rooms.room_of(tx, group.id, now):
            return
        rooms.close(tx, group.id)
        rooms.add(tx, Room(group.id, now, now + MINUTES * 60, now, pairing_code=_pairing_code(tx)))
        devices.ask_who_is_playing(tx, group.id)
        joining.new_code(tx, group)


def command(db: Database, grownup: Grownup, group_id: int, given: Command) -> None:
    """Once the room has closed, there is nothing to command."""
    with db.writing() as tx:
        group = their_class(tx, grownup, group_id)
        if (room := rooms.room_of(tx, group.id, clock.now())) is None:
            return
        if given is Command.END:
            count_the_hold(tx, room)
            rooms.close(tx, group.id)
        elif given is Command.NEW_JOIN_CODE:
            joining.new_code(tx, group)
        elif given is Command.UNPAIR:
            unpair(tx, group.id)
        else:
            if "led_at" in (changes := _changes(room, given)):
                count_the_hold(tx, room)
            rooms.change(tx, group.id, **changes)


def send(db: Database, grownup: Grownup, group_id: int, errand: str) -> None:
    with db.writing() as tx:
        group = their_class(tx, grownup, group_id)
        if errand not in ERRANDS:
            raise Refused(_("Please choose a lesson or a game from the list."))
        if room := rooms.room_of(tx, group.id, clock.now()):
            count_the_hold(tx, room)
        if errand == NEXT_CHILD:
            _change_children(tx, group, rooms.tablets_in(tx, group.id))
        to_all = {"errand": errand, "errand_id": secrets.token_hex(4), "own_errands": None}
        rooms.change(tx, group.id, **_turn_to(""), **to_all)


def send_a_small_group(
    db: Database, grownup: Grownup, group_id: int, small_group_id: int, errand: str
) -> None:
    """A pause goes on, so that she can give each group its errand and then let them all go."""
    with db.writing() as tx:
        group = their_class(tx, grownup, group_id)
        if errand not in ERRANDS:
            raise Refused(_("Please choose a lesson or a game from the list."))
        theirs = small_groups.find(tx, group, small_group_id).child_ids
        if errand == NEXT_CHILD:
            tablets = rooms.tablets_in(tx, group.id)
            _change_children(tx, group, [each for each in tablets if each.player_id in theirs])
        elif room := rooms.room_of(tx, group.id, clock.now()):
            sent = {str(child_id): [errand, secrets.token_hex(4)] for child_id in theirs}
            rooms.change(tx, group.id, own_errands=(room.own_errands or {}) | sent)


def let_in(db: Database, grownup: Grownup, group_id: int, tablet_id: int) -> None:
    """Sign in the child whom wrong pictures have locked out of this tablet."""
    with db.writing() as tx:
        group = their_class(tx, grownup, group_id)
        children = players.children_of(tx, group.id)
        waiting = picture_passwords.locked_out(tx, children, [_her_tablet(tx, group, tablet_id)])
        if child := waiting.get(tablet_id):
            picture_passwords.forgive(tx, child, tablet_id)
            station.sit_down(tx, tablet_id, child.id)


def ask_who_is_at(db: Database, grownup: Grownup, group_id: int, tablet_id: int) -> None:
    with db.writing() as tx:
        devices.ask_on_one(tx, _her_tablet(tx, their_class(tx, grownup, group_id), tablet_id))


def unpair(tx: Transaction, group_id: int) -> None:
    nothing_shown = {"slide": "", "question": "", "is_revealed": False, "wants_next_slide": False}
    rooms.change(tx, group_id, pairing_code=_pairing_code(tx), projector_hash="", **nothing_shown)


def _change_children(tx: Transaction, group: Group, tablets: list[ClassTablet]) -> None:
    station.end_turns(tx, group.id, [tablet.player_id for tablet in tablets])
    for tablet in tablets:
        devices.ask_on_one(tx, tablet.id)


def count_the_hold(tx: Transaction, room: Room) -> None:
    """Before `led_at` changes, as it is the only record of when a hold began."""
    if room.is_paused or room.activity:
        station.give_back_time(tx, room.group_id, room.led_at)


def _her_tablet(tx: Transaction, group: Group, tablet_id: int) -> int:
    if tablet_id not in [tablet.id for tablet in rooms.tablets_in(tx, group.id)]:
        raise NotFound(_("That tablet is not in this class."))
    return tablet_id


def _changes(room: Room, given: Command) -> dict[str, object]:
    changes: dict[Command, dict[str, object]] = {
        Command.PAUSE: {"is_paused": True, "led_at": clock.now()},
        Command.RESUME: {"is_paused": False, "led_at": clock.now()},
        Command.MUTE: {"is_muted": True},
        Command.UNMUTE: {"is_muted": False},
        Command.ASK: _turn_to(Activity.ASKING) | _a_fresh_question(room),
        Command.CHECK_SOUND: _turn_to(Activity.SOUND_CHECK) | {"is_muted": False},
        Command.PLAY_ON: _turn_to(""),
        Command.NEXT_SLIDE: _next_slide(room),
        Command.MORE_TIME: {"ends_at": clock.now() + MINUTES * 60},
    }
    return changes[given]


def _turn_to(activity: str) -> dict[str, object]:
    """Giving the class something to do also ends a pause."""
    return {
        "activity": activity,
        "activity_id": secrets.token_hex(4),
        "is_paused": False,
        "led_at": clock.now(),
        "wants_next_slide": False,
        "is_seeking": False,
    }


def _a_fresh_question(room: Room) -> dict[str, object]:
    """Unless it is showing an open question, the projector goes on until it has one."""
    if room.question and not room.is_revealed:
        return {}
    return {"question": "", "is_revealed": False, "wants_next_slide": True, "is_seeking": True}


def _next_slide(room: Room) -> dict[str, object]:
    """The class's own game has no slide that shows the answer, so the room itself reveals it."""
    is_open = demo.is_a_class_game(room.question) and not room.is_revealed
    return {"is_revealed": True} if is_open else {"wants_next_slide": True}


def _pairing_code(tx: Transaction) -> str:
    while rooms.room_with_code(tx, code := short_codes.new(), clock.now()):
        pass
    return code
