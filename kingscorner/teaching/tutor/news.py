"""What has happened lately in a game, for the devices that did not see it.

Everybody may see all of it. So it names only cards that lie on the table.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from kingscorner.teaching.steps import Flight, Step

MOST_EVENTS = 40  # a device that has missed more gets the table as it stands
CHEER_SECONDS = 8  # an older one is no news
SECONDS_BETWEEN_CHEERS = 3  # of one seat, so that nobody can drown Owl out


@dataclass(frozen=True)
class Event:
    line: str = ""
    flights: tuple[Flight, ...] = ()
    spots: tuple[str, ...] = ()


@dataclass(frozen=True)
class Cheer:
    number: int
    seat: int
    picture: str
    at: int


@dataclass(frozen=True)
class News:
    count: int = 0  # of all events so far
    events: tuple[Event, ...] = ()  # the latest, in this hand
    cheers: tuple[Cheer, ...] = ()  # each seat's latest

    @property
    def mark(self) -> int:
        """It rises with each event and each cheer."""
        return self.count + self._cheers_so_far

    @property
    def _cheers_so_far(self) -> int:
        return self.cheers[-1].number if self.cheers else 0

    def since(self, seen: int) -> list[Step]:
        missed = self.count - seen
        events = self.events[-missed:] if 0 < missed <= len(self.events) else ()
        return [Step(e.line, e.flights, e.spots) for e in events if e != Event()]

    def fresh_cheers(self, now: int) -> list[Cheer]:
        return [cheer for cheer in self.cheers if 0 <= now - cheer.at < CHEER_SECONDS]

    def with_steps(self, steps: Iterable[Step]) -> "News":
        new = [Event(step.line, step.flights, step.spots) for step in steps]
        return News(self.count + len(new), (*self.events, *new)[-MOST_EVENTS:], self.cheers)

    def without(self, flight: Flight) -> "News":
        """That move was taken back, so its card may be a secret again."""
        events = tuple(Event() if e.flights == (flight,) else e for e in self.events)
        return replace(self, events=events)

    def with_a_cheer(self, seat: int, picture: str, now: int) -> "News":
        if any(c.seat == seat and 0 <= now - c.at < SECONDS_BETWEEN_CHEERS for c in self.cheers):
            return self
        others = (cheer for cheer in self.cheers if cheer.seat != seat)
        return replace(self, cheers=(*others, Cheer(self._cheers_so_far + 1, seat, picture, now)))
