"""All that devices are watching, read at once, so that a poll needs no query of its own."""

from dataclasses import dataclass, field

from kingscorner.services import clock
from kingscorner.store.database import Database
from kingscorner.store.play import games

Watched = str | int  # a game's id, from its table; or a player's, from her home

_FORGOTTEN_SECONDS = 5  # after its last poll


@dataclass(frozen=True)
class RollCall:
    taken_at: int = 0
    marks: dict[Watched, int] = field(default_factory=dict)  # each changes when there is news
    asked_at: dict[Watched, int] = field(default_factory=dict)

    def watch(self, watched: Watched) -> None:
        self.asked_at[watched] = clock.now()

    def mark_of(self, watched: Watched) -> int | None:
        if (mark := self.marks.get(watched)) is not None:
            self.watch(watched)
        return mark


def take(db: Database, last: RollCall) -> RollCall:
    now = clock.now()
    asked_at = {k: at for k, at in last.asked_at.copy().items() if now - at < _FORGOTTEN_SECONDS}
    marks: dict[Watched, int] = {}
    with db.reading() as tx:
        if game_ids := [each for each in asked_at if isinstance(each, str)]:
            marks.update(games.news_of(tx, game_ids).items())
        if player_ids := [each for each in asked_at if isinstance(each, int)]:
            marks.update(games.latest_seats(tx, player_ids).items())
    return RollCall(now, marks, asked_at)
