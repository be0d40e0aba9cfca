"""The teacher's side: opening a room, and her commands."""

import secrets
from dataclasses import replace

from kingscorner.language.text import _
from kingscorner.records import Group, Grownup
from kingscorner.services import clock, demo
from kingscorner.services.access import their_class
from kingscorner.services.classroom import commands, pairing, small_groups, turns
from kingscorner.services.classroom.commands import AskWho, LetIn, RoomCommand, Send, Switch
from kingscorner.services.classroom.state import ERRANDS, HOME, NEXT_CHILD, TODAYS_PUZZLE, Activity
from kingscorner.services.errors import NotFound, Refused
from kingscorner.services.tablets import joining, picture_passwords
from kingscorner.store.classroom import class_tablets, errands, rooms
from kingscorner.store.classroom.class_tablets import ClassTablet
from kingscorner.store.classroom.errands import Errand, Stage
from kingscorner.store.classroom.last_commands import Stamp
from kingscorner.store.classroom.rooms import Room
from kingscorner.store.database import Database, Transaction
from kingscorner.store.people import devices, groups, players

MINUTES = 45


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
        rooms.add(
            tx, Room(group.id, now, now + MINUTES * 60, now, pairing_code=pairing.new_code(tx))
        )
        devices.ask_who_is_playing(tx, group.id)
        joining.new_code(tx, group)


def command(
    db: Database, grownup: Grownup, group_id: int, given: RoomCommand, stamp: Stamp | None = None
) -> None:
    """Once the room has closed, there is nothing to command."""
    with db.writing() as tx:
        group = their_class(tx, grownup, group_id)
        child_ids = _those_sent(tx, group, given) if isinstance(given, Send) else None
        room = rooms.room_of(tx, group.id, clock.now())
        if room is None or not commands.is_her_latest(tx, group.id, stamp):
            return
        match given:
            case Send(to, None):
                change(tx, room, _turned_to(room, ""))
                errands.forget(tx, group.id)
                _send(tx, group, to, None)
            case Send(to):
                # A pause goes on, so that she can send each group and then let them all go.
                _send(tx, group, to, child_ids)
            case LetIn(tablet_id):
                _let_in(tx, group, _her_tablet(tx, group, tablet_id))
            case AskWho(tablet_id):
                devices.ask_on_one(tx, _her_tablet(tx, group, tablet_id).id)
            case Switch.NEW_JOIN_CODE:
                joining.new_code(tx, group)
            case Switch.UNPAIR:
                pairing.unpair(tx, room)
            case Switch.END:
                change(tx, room, _turned_to(room, ""))
                rooms.close(tx, group.id)
            case Switch():
                change(tx, room, _switched(room, given))


def change(tx: Transaction, before: Room, after: Room) -> None:
    """`led_at` is the only record of when a hold began, so stations count it before it moves."""
    if before.holds_the_tablets and after.led_at != before.led_at:
        turns.give_back_time(tx, before.group_id, before.led_at)
    rooms.save(tx, after)


def _those_sent(tx: Transaction, group: Group, send: Send) -> list[int] | None:
    """None is everybody."""
    if send.to not in ERRANDS:
        raise Refused(_("Please choose a lesson or a game from the list."))
    if send.small_group_id is None:
        return None
    return small_groups.find(tx, group, send.small_group_id).child_ids


def _send(tx: Transaction, group: Group, to: str, child_ids: list[int] | None) -> None:
    """A lesson or a game is for each child who takes a tablet. The others are for those at one."""
    stage = Stage.ARRIVED if to in (HOME, NEXT_CHILD) else Stage.SENT
    for child_id in [None] if child_ids is None else child_ids:
        errands.add(tx, group.id, Errand(to, stage, child_id))
    every = class_tablets.of_a_class(tx, group.id)
    theirs = [each for each in every if child_ids is None or each.player_id in child_ids]
    if to == NEXT_CHILD:
        turns.end_turns(tx, group.id, [tablet.player_id for tablet in theirs])
    for tablet in theirs:
        if to == NEXT_CHILD:
            devices.ask_on_one(tx, tablet.id)
        elif to == HOME and not tablet.must_choose:
            errands.add(tx, group.id, Errand(HOME, Stage.SENT, tablet.player_id, tablet.id))


def _let_in(tx: Transaction, group: Group, tablet: ClassTablet) -> None:
    children = players.children_of(tx, group.id)
    if child := picture_passwords.locked_out(tx, children, [tablet.id]).get(tablet.id):
        picture_passwords.forgive(tx, child, tablet.id)
        turns.sit_down(tx, tablet.id, child.id)


def _her_tablet(tx: Transaction, group: Group, tablet_id: int) -> ClassTablet:
    for tablet in class_tablets.of_a_class(tx, group.id):
        if tablet.id == tablet_id:
            return tablet
    raise NotFound(_("That tablet is not in this class."))


def _switched(room: Room, switch: Switch) -> Room:
    match switch:
        case Switch.PAUSE | Switch.RESUME:
            return replace(room, is_paused=switch is Switch.PAUSE, led_at=clock.now())
        case Switch.MUTE | Switch.UNMUTE:
            return replace(room, is_muted=switch is Switch.MUTE)
        case Switch.ASK:
            return _with_a_fresh_question(_turned_to(room, Activity.ASKING))
        case Switch.CHECK_SOUND:
            return replace(_turned_to(room, Activity.SOUND_CHECK), is_muted=False)
        case Switch.NEXT_SLIDE:
            # The class's own game has no slide that shows the answer, so the room reveals it.
            if demo.is_a_class_game(room.question) and not room.is_revealed:
                return replace(room, is_revealed=True)
            return replace(room, wants_next_slide=True)
        case Switch.TODAYS_PUZZLE:
            return replace(room, slide=TODAYS_PUZZLE, wants_next_slide=False, is_seeking=False)
        case Switch.MORE_TIME:
            return replace(room, ends_at=clock.now() + MINUTES * 60)
    return _turned_to(room, "")


def _turned_to(room: Room, activity: str) -> Room:
    """Giving the class something to do also ends a pause."""
    room = replace(room, activity=activity, activity_id=secrets.token_hex(4), led_at=clock.now())
    return replace(room, is_paused=False, wants_next_slide=False, is_seeking=False)


def _with_a_fresh_question(room: Room) -> Room:
    """Unless it is showing an open question, the projector goes on until it has one."""
    if room.question and not room.is_revealed:
        return room
    return replace(room, question="", is_revealed=False, wants_next_slide=True, is_seeking=True)
