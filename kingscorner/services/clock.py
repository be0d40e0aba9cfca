"""The one source of the time, so that tests can move it. Call it as `clock.now()`."""

import time

DAY = 24 * 60 * 60
SKEW = 60  # seconds that servers may differ by; a stamp further ahead is from a wrong clock


def now() -> int:
    return int(time.time())
