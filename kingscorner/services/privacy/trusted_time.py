"""The time to erase by. Erasing cannot be undone, so a clock that leaps ahead is doubted."""

from kingscorner.services import clock
from kingscorner.store import erasing, settings
from kingscorner.store.database import Database

DOUBT_DAYS = 2
_LEAP = DOUBT_DAYS * clock.DAY


def trusted_now(db: Database) -> int:
    """A computer that was off leaps too, so a leap is believed once the clock has kept to it."""
    now = clock.now()
    with db.reading() as tx:
        noted = settings.find(tx, settings.CLOCK) or f"{erasing.last_played_at(tx) or now} 0"
    trusted, doubted = map(int, noted.split())
    if doubted and now >= doubted + _LEAP:
        trusted, doubted = doubted + _LEAP, 0
    if now <= trusted + _LEAP:
        trusted, doubted = now, 0
    else:
        doubted = min(doubted or now, now)
    with db.writing() as tx:
        settings.save(tx, settings.CLOCK, f"{trusted} {doubted}")
    return trusted
