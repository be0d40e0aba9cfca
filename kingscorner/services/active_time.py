"""How long a child has played, by the days of her family's time zone."""

from collections import Counter
from collections.abc import Iterable
from datetime import date, datetime, time
from itertools import pairwise
from zoneinfo import ZoneInfo

from kingscorner.services import clock
from kingscorner.store.database import Transaction
from kingscorner.store.play import activity, visits

IDLE_SECONDS = 90  # room for the bots' turns and a long think; a longer gap counts as nothing


def minutes_today(tx: Transaction, player_ids: Iterable[int], time_zone: str) -> int:
    """Since midnight. A minute in which several of them played counts once."""
    today = day_of(clock.now(), time_zone)
    seconds = seconds_by_day(tx, player_ids, today, time_zone)
    return in_minutes(seconds[today]) if today in seconds else 0


def in_minutes(seconds: int) -> int:
    """Of a day with some play, for the limit and the reports alike. It never shows as a day off."""
    return max(1, seconds // 60)


def seconds_by_day(
    tx: Transaction, player_ids: Iterable[int], first: date, time_zone: str
) -> Counter[date]:
    """Active seconds, from the first day on. Every day with two taps close together is in it."""
    taps, since = list[int](), midnight(first, time_zone)
    for each in player_ids:
        taps += activity.tap_times(tx, each, since) + visits.times(tx, each, since)
    return _by_day(taps, time_zone)


def minutes_as_a_visitor(tx: Transaction, player_id: int, time_zone: str) -> dict[date, int]:
    by_day = _by_day(visits.times(tx, player_id, 0), time_zone)
    return {day: in_minutes(seconds) for day, seconds in by_day.items()}


def _by_day(taps: Iterable[int], time_zone: str) -> Counter[date]:
    seconds = Counter[date]()
    for earlier, later in pairwise(sorted(taps)):
        if later - earlier <= IDLE_SECONDS:
            seconds[day_of(later, time_zone)] += later - earlier
    return seconds


def day_of(moment: int, time_zone: str) -> date:
    return datetime.fromtimestamp(moment, ZoneInfo(time_zone)).date()


def midnight(day: date, time_zone: str) -> int:
    return int(datetime.combine(day, time(), ZoneInfo(time_zone)).timestamp())
