"""A whole school at once. Run: python -m scripts.benchmarks.school (on Linux, for the memory)"""

import json
import re
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from itertools import cycle
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import monotonic, sleep

from kingscorner.game.rules import Variant
from kingscorner.records import GroupKind
from kingscorner.services.grownups import accounts
from kingscorner.services.room import leading
from kingscorner.services.roster import children, groups
from kingscorner.services.tablets import joining
from kingscorner.services.tokens import new_token
from kingscorner.store.database import Database, sqlite_url
from scripts.benchmarks.players import Child, percentile, served

CLASSES, CLASS_SIZE = 12, 25
SECONDS = 60
ACTION_SECONDS = 3
POLL_SECONDS = 1.5  # as in static/js/child/room.js


@dataclass
class Tally:
    moves: list[float] = field(default_factory=list)
    polls: int = 0
    errors: int = 0
    lost: int = 0


def enroll(folder: Path) -> list[str]:
    """Classes in the middle of a lesson, with a tablet for each child. Returns their tokens."""
    db, tokens = Database(sqlite_url(folder / "kingscorner.sqlite3")), []
    db.migrate()
    teacher = accounts.add_grownup(db, "Teacher", new_token())
    for number in range(CLASSES):
        group = groups.add_group(db, teacher, f"Class {number}", GroupKind.CLASS, "UTC")
        leading.start(db, teacher, group.id)
        for seat in range(CLASS_SIZE):
            child = children.add_child(db, teacher, group.id, f"Child {seat}", None, None)
            tokens.append(new_token())
            joining.join_own_tablet(db, teacher, group.id, tokens[-1])
            joining.choose_child(db, tokens[-1], child.id)
    db.close()
    return tokens


def beats(every: float, rng: Random) -> list[float]:
    first = rng.uniform(0, every)
    return [first + beat * every for beat in range(round(SECONDS / every))]


def play(child: Child, seed: int, began: float, is_polling: bool) -> Tally:
    """A move is timed from when it was due, so a server that falls behind cannot hide it."""
    rng, tally, seen = Random(seed), Tally(), ""
    plan = [(due, True) for due in beats(ACTION_SECONDS, rng)]
    plan += [(due, False) for due in beats(POLL_SECONDS, rng) if is_polling]
    for due, is_an_action in sorted(plan):
        sleep(max(0, began + due - monotonic()))
        if not is_an_action:
            answer = child.request("GET", f"/room/orders?seen={seen}")
            seen = json.loads(answer.text)["tag"] if answer.status == 200 else seen
            tally.polls += 1
            tally.errors += answer.status not in (200, 204)
        elif child.needs_a_game:
            child.start(rng.choice(list(Variant)))
        else:
            expected, answer = child.revision + 1, child.act()
            tally.moves.append((monotonic() - began - due) * 1000)
            tally.errors += answer.status != 200
            tally.lost += child.revision != expected
    return tally


def has_lost_a_move(child: Child) -> bool:
    return f'name="revision" value="{child.revision}"' not in child.request("GET", child.game).text


def peak_megabytes(process_id: int) -> float:
    status = Path(f"/proc/{process_id}/status").read_text(encoding="utf-8")
    return int(re.findall(r"VmHWM:\s+(\d+)", status)[0]) / 1024


def stolen_seconds() -> float:
    """Processor time that a virtual machine's host has kept from it. It can swamp the figures."""
    return int(Path("/proc/stat").read_text(encoding="utf-8").split()[8]) / 100


def measure(folder: Path, *, is_polling: bool) -> None:
    tokens = enroll(folder)
    with served(folder) as server, ThreadPoolExecutor(len(tokens)) as pool:
        timer = Child(server.port)
        floor = median(timer.touch_the_floor().seconds * 1000 for _ in range(500))
        school = [Child(server.port, token) for token in tokens]
        for child, variant in zip(school, cycle(Variant)):
            child.start(variant)
        each = partial(play, began=monotonic() + 1, is_polling=is_polling)
        stolen_before = stolen_seconds()
        tallies = list(pool.map(each, school, range(len(school))))
        stolen = stolen_seconds() - stolen_before
        lost = sum(tally.lost for tally in tallies) + sum(map(has_lost_a_move, school))
        moves = [time for tally in tallies for time in tally.moves]
        slow = percentile(moves, 0.95)
        print(
            f"{len(moves):,} moves, {sum(tally.polls for tally in tallies):,} polls, "
            f"{sum(tally.errors for tally in tallies)} errors, {lost} lost; "
            f"median {median(moves):.1f} ms, 95th {slow:.1f} ms, {slow / floor:.0f} times "
            f"the floor of {floor:.2f} ms; server {peak_megabytes(server.process_id):.0f} MB; "
            f"{stolen:.1f} s stolen by the host"
        )


if __name__ == "__main__":
    for polling in (False, True):
        with TemporaryDirectory() as name:
            measure(Path(name), is_polling=polling)
