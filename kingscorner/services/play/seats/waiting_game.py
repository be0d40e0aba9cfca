"""A game in which somebody at another device is waiting for her. It is her big button."""

from collections.abc import Sequence

from kingscorner.records import Device, Play
from kingscorner.services import clock, tablets
from kingscorner.services.play import saved_games
from kingscorner.services.play.seats import seating
from kingscorner.store.database import Database, Transaction
from kingscorner.store.people import devices
from kingscorner.store.play import games, plays, seat_links
from kingscorner.teaching.tutor.game import ELSEWHERE, Game

WAITS_SECONDS = 60 * 60  # since its last move. After that it has only its door.


def find(tx: Transaction, device: Device, latest: Sequence[Play]) -> Play | None:
    """Only the last game that she has with others, or one left behind would come back."""
    play = next((each for each in latest if each.is_shared), None)
    if play is None or play.is_finished:
        return None
    if play not in plays.since(tx, device.player.id, clock.now() - WAITS_SECONDS, len(latest)):
        return None
    saved = games.find_game(tx, play.id)
    assert saved
    game = saved_games.take_up(saved, Game)
    viewer = seating.viewer_at(device, saved, game)
    visitors = [
        link.seat for link in seat_links.of_a_game(tx, saved.id, clock.now()) if link.visitor_hash
    ]

    def is_waiting(number: int) -> bool:
        seat = game.seats[number]
        has_come = seat.tablet_id != ELSEWHERE or number in visitors
        return has_come and not (seat.is_away or number in viewer.seats_here)

    return play if any(map(is_waiting, game.seats_at(None))) else None


def mark_at_home(tx: Transaction, device: Device) -> int | None:
    """It changes when she is dealt in, or out. None if no other tablet could do that."""
    if device.group_id is None or devices.count_joined(tx, device.group_id) < 2:
        return None
    return games.latest_seats(tx, [device.player.id]).get(device.player.id, 0)


def latest(db: Database, token: str) -> tuple[int, int]:
    """Who is playing on this tablet, and her mark."""
    with db.reading() as tx:
        device = tablets.find(tx, token)
        return device.player.id, mark_at_home(tx, device) or 0
