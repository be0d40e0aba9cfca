"""Real deletion: when a grown-up asks, and when a guest has been away for long enough.

One short transaction takes away names and access. `sweep` then clears the history, and says what
`patience` means.
"""

import logging
from collections.abc import Iterator
from threading import Event, Thread

from kingscorner.records import Group, Grownup
from kingscorner.services import access, clock
from kingscorner.services.privacy.expiring import forget_what_has_expired
from kingscorner.services.privacy.sweeping import sweep
from kingscorner.services.privacy.trusted_time import trusted_now
from kingscorner.services.roster import leaving
from kingscorner.store import erasing
from kingscorner.store.database import Database, StoreUnavailable, Transaction
from kingscorner.store.pacing import paced
from kingscorner.store.people import devices, groups, grownups, players
from kingscorner.store.play import visits

GUEST_DAYS = 30
VISIT_DAYS = 30  # a report reads four weeks
_TIDY_SECONDS = 60 * 60  # not daily: a laptop's timers stand still while it sleeps
_GUESTS_AT_ONCE = 20  # so that no child's tap waits long for the database


def delete_child(
    db: Database, grownup: Grownup, child_id: int, patience: float | None = None
) -> None:
    with db.writing() as tx:
        erasing.begin_deleting(tx, [access.their_child(tx, grownup, child_id).id])
    sweep(db, patience)


def delete_group(
    db: Database, grownup: Grownup, group_id: int, patience: float | None = None
) -> None:
    with db.writing() as tx:
        _delete(tx, access.their_group(tx, grownup, group_id))
    sweep(db, patience)


def delete_account(db: Database, grownup: Grownup, patience: float | None = None) -> None:
    """With every group that no other grown-up shares."""
    with db.writing() as tx:
        for group in groups.groups_of(tx, grownup.id):
            if len(groups.members_of(tx, group.id)) == 1:
                _delete(tx, group)
            else:
                leaving.take_out(tx, group, grownup)
        grownups.delete_grownup(tx, grownup.id)
    sweep(db, patience)


def tidy(db: Database) -> None:
    """Remove idle guests and whatever has expired, and finish any deletion that was cut short.

    Several processes may do this at once.
    """
    forget_what_has_expired(db)
    now = trusted_now(db)
    with db.writing() as tx:
        visits.forget_before(tx, now - VISIT_DAYS * clock.DAY)
    for _ in paced(_delete_guests(db, now - GUEST_DAYS * clock.DAY)):
        pass
    sweep(db)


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
    erasing.begin_deleting(tx, [child.id for child in players.children_of(tx, group.id)])
    erasing.delete_group(tx, group.id)


def _delete_guests(db: Database, idle_since: int) -> Iterator[None]:
    while True:
        with db.writing() as tx:
            idle = erasing.idle_guests(tx, idle_since, _GUESTS_AT_ONCE)
            for _, joined_tablet in idle:
                if joined_tablet:  # it stays joined; any other tablet goes with its guest
                    devices.replace_guest(tx, joined_tablet, players.add_player(tx, clock.now()).id)
            erasing.begin_deleting(tx, [guest_id for guest_id, _ in idle])
        if not idle:
            return
        yield
