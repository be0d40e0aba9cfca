"""Real deletion: when a grown-up asks, and when a guest has been away for long enough."""

import logging
from threading import Event, Thread

from kingscorner.records import Group, Grownup
from kingscorner.services import access, clock, throttle
from kingscorner.services.grownups import sessions
from kingscorner.services.grownups.sent_forms import KEPT_SECONDS
from kingscorner.store import erasing
from kingscorner.store.database import Database, StoreUnavailable, Transaction
from kingscorner.store.people import devices, groups, grownups, players, rooms, sent_forms

GUEST_DAYS = 30
_TIDY_SECONDS = 60 * 60  # not daily: a laptop's timers stand still while it sleeps
_GUESTS_AT_ONCE = 20  # so that no child's tap waits long for the database


def delete_child(db: Database, grownup: Grownup, child_id: int) -> None:
    with db.writing() as tx:
        erasing.delete_players(tx, [access.their_child(tx, grownup, child_id).id])
    db.scrub()


def delete_group(db: Database, grownup: Grownup, group_id: int) -> None:
    with db.writing() as tx:
        _delete(tx, access.their_group(tx, grownup, group_id))
    db.scrub()


def delete_account(db: Database, grownup: Grownup) -> None:
    """With every group that no other grown-up shares."""
    with db.writing() as tx:
        for group in groups.groups_of(tx, grownup.id):
            if len(groups.members_of(tx, group.id)) == 1:
                _delete(tx, group)
        grownups.delete_grownup(tx, grownup.id)
    db.scrub()


def tidy(db: Database) -> None:
    """Remove idle guests and whatever has expired. Several processes may do this at once."""
    now = clock.now()
    with db.writing() as tx:
        erasing.delete_expired(
            tx, now, now - sessions.DAYS * clock.DAY, now - throttle.MINUTES * 60
        )
        sent_forms.forget_before(tx, now - KEPT_SECONDS)
        for group_id in rooms.ended(tx, now):
            rooms.close(tx, group_id)
    while _delete_some_guests(db, now):
        db.scrub()


def keep_tidy(db: Database, every: float = _TIDY_SECONDS) -> Event:
    """Tidy now, and then again and again in the background. Set the event to stop."""
    stop = Event()

    def run() -> None:
        while not stop.is_set():
            try:
                tidy(db)
            except StoreUnavailable as error:
                logging.getLogger(__name__).warning("Tidying must wait: %s", error)
            stop.wait(every)

    Thread(target=run, name="tidy", daemon=True).start()
    return stop


def _delete(tx: Transaction, group: Group) -> None:
    for tablet in devices.tablets_of(tx, group.id):
        devices.leave(tx, tablet.id)
    erasing.delete_players(tx, [child.id for child in players.children_of(tx, group.id)])
    erasing.delete_group(tx, group.id)


def _delete_some_guests(db: Database, now: int) -> bool:
    with db.writing() as tx:
        idle = erasing.idle_guests(tx, now - GUEST_DAYS * clock.DAY, _GUESTS_AT_ONCE)
        for _, joined_tablet in idle:
            if joined_tablet:  # it stays joined; any other tablet goes with its guest
                devices.replace_guest(tx, joined_tablet, players.add_player(tx, now).id)
        erasing.delete_players(tx, [guest_id for guest_id, _ in idle])
    return bool(idle)
