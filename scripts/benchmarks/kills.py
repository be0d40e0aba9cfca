"""Kill the server in the middle of play. Run: python -m scripts.benchmarks.kills

Simulated children tap as fast as it answers until SIGKILL comes, at a random moment. The next
server must then show every table that was answered, or that table and the tap that was in flight.
"""

import re
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from dataclasses import dataclass, field
from http.client import HTTPException
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from threading import Semaphore
from time import sleep

from kingscorner.services.tokens import new_token
from kingscorner.store.database import Database, sqlite_url
from kingscorner.store.play import activity
from scripts.benchmarks.players import Child
from scripts.benchmarks.serving import Serving

KILLS = 50
CHILDREN = 6
MOST_TAPS = 2000  # for each child between two kills, should the kill never come


@dataclass
class Tally:
    answered: int = 0
    lost: int = 0
    saved_but_unanswered: int = 0  # shows that kills do land between a write and its reply


@dataclass
class Tablet:
    token: str = field(default_factory=new_token)
    seen: dict[str, tuple[int, list[str]]] = field(default_factory=dict)  # by game
    logged: set[tuple[str, int]] = field(default_factory=set)

    def play(self, child: Child, under_way: Semaphore) -> int:
        """Until the server dies. Returns how many moves it answered."""
        answered = 0
        try:
            with suppress(OSError, HTTPException):
                while answered < MOST_TAPS:
                    if child.needs_a_game:
                        child.start("full")
                    elif (status := child.act().status) != 200:
                        raise RuntimeError(f"A move was answered with {status}.")
                    else:
                        answered += 1
                        self.logged.add((child.game.split("/")[-1], child.revision))
                        under_way.release()
                    self.seen[child.game] = (child.revision, cards_on(child.table))
        finally:
            under_way.release(CHILDREN)
        return answered

    def come_back(self, port: int, tally: Tally) -> Child:
        """Look at each game played before the kill, and sit down at the last."""
        child = Child(port, self.token)
        for game, (revision, cards) in self.seen.items():
            child.game, child.table = game, child.request("GET", game).text
            is_as_answered = (child.revision, cards_on(child.table)) == (revision, cards)
            is_one_ahead = child.revision == revision + 1
            tally.saved_but_unanswered += is_one_ahead
            tally.lost += not (is_as_answered or is_one_ahead)
        self.seen = {child.game: (child.revision, cards_on(child.table))} if self.seen else {}
        return child


def cards_on(table: str) -> list[str]:
    return re.findall(r'data-(?:cards?|stock|count)="[^"]*"', table)


def kill_again_and_again(folder: Path, kills: int, rng: Random) -> Tally:
    tally, tablets = Tally(), [Tablet() for _ in range(CHILDREN)]
    for kills_left in range(kills, -1, -1):
        with ThreadPoolExecutor(CHILDREN) as pool, Serving(folder) as server:
            children = [tablet.come_back(server.port, tally) for tablet in tablets]
            if kills_left:
                under_way = Semaphore(0)
                playing = pool.map(Tablet.play, tablets, children, [under_way] * CHILDREN)
                for _ in range(CHILDREN):
                    under_way.acquire()
                sleep(rng.uniform(0, 0.6))
                server.process.kill()
                tally.answered += sum(playing)
            for child in children:
                child.close()
    tally.lost += missing_from_the_logs(folder, set().union(*(each.logged for each in tablets)))
    return tally


def missing_from_the_logs(folder: Path, answered: set[tuple[str, int]]) -> int:
    with closing(Database(sqlite_url(folder / "kingscorner.sqlite3"))) as db, db.reading() as tx:
        games = {game for game, _ in answered}
        return len(answered - {(g, tap[0]) for g in games for tap in activity.log_by_tap(tx, g)})


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        total = kill_again_and_again(Path(scratch), KILLS, Random(1))
    print(
        f"{KILLS} kills: {total.answered:,} moves answered, {total.lost} lost. "
        f"{total.saved_but_unanswered} more were saved just before a kill cut off their reply."
    )
    sys.exit(total.lost > 0)
