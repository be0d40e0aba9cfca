"""The daily limit. It is checked only when something new starts, so no game is cut short."""

from kingscorner.records import Player
from kingscorner.services.errors import TimeToRest
from kingscorner.services.play.active_time import minutes_today
from kingscorner.store.database import Transaction
from kingscorner.store.people import groups


def is_time_to_rest(tx: Transaction, player: Player) -> bool:
    if player.daily_minutes is None or player.group_id is None:
        return False
    time_zone = groups.get_group(tx, player.group_id).time_zone
    return minutes_today(tx, player.id, time_zone) >= player.daily_minutes


def check(tx: Transaction, player: Player) -> None:
    if is_time_to_rest(tx, player):
        raise TimeToRest
