"""What a move costs over HTTP, against the floor. Run: python -m scripts.benchmarks.move"""

import sqlite3
from contextlib import closing
from itertools import cycle
from pathlib import Path
from statistics import mean, median
from tempfile import TemporaryDirectory

from kingscorner.game.rules import Variant
from scripts.benchmarks.players import Child, percentile, served

MOVES = 2000
STORED_GAMES = 100_000


def measure(folder: Path, title: str) -> None:
    """Moves and the floor take turns, so that both see the same machine."""
    moves, floors, sizes, variants = [], [], [], cycle(Variant)
    with served(folder) as server:
        child = Child(server.port)
        for _ in range(MOVES):
            if child.needs_a_game:
                child.start(next(variants))
            answer = child.act()
            assert answer.status == 200
            moves.append(answer.seconds * 1000)
            sizes.append(answer.size)
            floors.append(child.touch_the_floor().seconds * 1000)
    print(
        f"{title}: move {median(moves):.2f} ms (mean {mean(moves):.2f}, "
        f"95th {percentile(moves, 0.95):.2f}), floor {median(floors):.2f} ms, "
        f"ratio {median(moves) / median(floors):.2f}; largest reply {max(sizes):,} bytes"
    )


def fill(file: Path, games: int = STORED_GAMES) -> None:
    """Copy the games just played, each with its seats, log and attempts."""
    with closing(sqlite3.connect(file)) as db, db:
        (played,) = db.execute("SELECT count(*) FROM games").fetchone()
        db.execute("CREATE TEMP TABLE copies (number)")
        db.executemany("INSERT INTO copies VALUES (?)", [(n,) for n in range(games // played + 1)])
        for table, key in (
            ("games", "id"),
            *((t, "game_id") for t in ("seats", "moves", "attempts")),
        ):
            columns = [row[1] for row in db.execute(f"PRAGMA table_info({table})")]
            values = [
                {"id": "NULL", key: f"{key} || copies.number"}.get(c, f"{table}.{c}")
                for c in columns
            ]
            db.execute(
                f"INSERT INTO {table} SELECT {', '.join(values)} FROM {table} CROSS JOIN copies"
            )


if __name__ == "__main__":
    with TemporaryDirectory() as name:
        measure(Path(name), "New database")
        fill(Path(name) / "kingscorner.sqlite3")
        measure(Path(name), f"With {STORED_GAMES:,} games")
