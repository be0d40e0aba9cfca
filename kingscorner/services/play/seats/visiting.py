"""A seat by link is no way round the daily limit of the child at that tablet.

Her minutes are noted apart from the game, so neither household learns anything of the other.
"""

from contextlib import suppress

from kingscorner.records import Device
from kingscorner.services import clock, daily_limit
from kingscorner.services.play.seats.seating import OpenGame
from kingscorner.store.database import Database, StoreUnavailable, Transaction
from kingscorner.store.people import players
from kingscorner.store.play import seat_links, visits
from kingscorner.store.play.seat_links import SeatLink


def whose_time(tx: Transaction, hers: OpenGame) -> int | None:
    """The id of whoever is playing at a visitor's tablet, unless Turtle has her cards."""
    is_playing = not (hers.saved.is_finished or hers.game.seats[hers.viewer.seat].is_away)
    device = _joined_tablet(tx, hers.link) if is_playing else None
    return device.player.id if device else None


def note_a_tap(tx: Transaction, hers: OpenGame) -> None:
    if player_id := whose_time(tx, hers):
        visits.note(tx, player_id, clock.now())


def note_a_look(db: Database, hers: OpenGame) -> None:
    """Her table is drawn again at the others' moves, so their turns count as in any game."""
    with suppress(StoreUnavailable), db.noting() as tx:
        note_a_tap(tx, hers)


def is_over(tx: Transaction, hers: OpenGame) -> bool:
    """The game has ended, and she must rest, or had to when the others dealt again."""
    if not (hers.link and hers.saved.is_finished):
        return False
    if next_id := hers.game.next_id:
        visitors = [link.visitor_hash for link in seat_links.of_a_game(tx, next_id, clock.now())]
        if hers.link.visitor_hash not in visitors:
            return True
    return must_rest(tx, hers.link)


def must_rest(tx: Transaction, link: SeatLink | None) -> bool:
    device = _joined_tablet(tx, link)
    return bool(device and daily_limit.is_time_to_rest(tx, device.player, device.group_id))


def _joined_tablet(tx: Transaction, link: SeatLink | None) -> Device | None:
    """Any other has no limit and no report, so nothing is kept of it."""
    device = players.find_device(tx, link.visitor_hash) if link and link.visitor_hash else None
    return device if device and device.group_id else None
