"""Taps beside the longest jobs. Run: python -m scripts.benchmarks.big_class

A class of 200, each child with 20 times a sample child's history, is opened, exported, backed up,
deleted and restored, while another child plays. It needs 3 GB of disk, and Linux.
"""

import os
import re
import sqlite3
import subprocess
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter, sleep
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

from scripts.benchmarks import sample_account
from scripts.benchmarks.players import HOST, Child, percentile
from scripts.benchmarks.serving import FROM_THE_CHECKOUT, Serving, peak_megabytes
from scripts.samples import stories

CHILDREN, TIMES = 200, 20
NAME = "Quillfeather"
LONGEST_JOB = 600  # seconds

GROW = """
CREATE TEMP TABLE numbers AS WITH RECURSIVE up(n) AS
    (SELECT 0 UNION ALL SELECT n + 1 FROM up WHERE n + 1 < {children}) SELECT n FROM up;
CREATE TEMP TABLE twins AS SELECT 1000 + n AS new, old FROM numbers JOIN (
    SELECT id AS old, row_number() OVER (ORDER BY id) - 1 AS place FROM players WHERE group_id = 2
) ON place = n % {samples};
CREATE TEMP TABLE copies AS SELECT lower(hex(randomblob(8))) AS copy, game_id AS source, new
    FROM numbers, twins JOIN seats ON player_id = old WHERE n < {times} ORDER BY n, random();
"""


def build(folder: Path, children: int = CHILDREN, times: int = TIMES) -> None:
    """The sample class is group 2, and its children are replaced."""
    sample_account.fill(folder)
    with closing(sqlite3.connect(folder / "kingscorner.sqlite3")) as db, db:
        grow = GROW.format(children=children, times=times, samples=len(stories.CLASS))
        db.executescript(f"PRAGMA cache_size=-400000; PRAGMA journal_mode=OFF; {grow}")

        def copy(table: str, source: str, **changed: str) -> None:
            names = [row[1] for row in db.execute(f"PRAGMA table_info({table})")]
            values = ", ".join(changed.get(name, f"{table}.{name}") for name in names)
            db.execute(f"INSERT INTO {table} SELECT {values} FROM {source}")

        copy("players", "twins JOIN players ON id = old", id="new", nickname=f"'{NAME}' || new")
        copy("games", "copies CROSS JOIN games ON id = source", id="copy")
        for table in ("seats", "moves", "attempts"):
            source = f"copies CROSS JOIN {table} ON game_id = source"
            copy(table, source, id="NULL", game_id="copy", player_id="new + 0 * player_id")
        db.execute("UPDATE players SET group_id = 1 WHERE id < 1000")


class Teacher:
    def __init__(self, port: int) -> None:
        self._root = f"http://{HOST}:{port}/grownups"
        self._browser = build_opener(ProxyHandler({}), HTTPCookieProcessor())
        self.post("/sign-in", name=sample_account.NAME, password=sample_account.PASSWORD)

    def post(self, path: str, **fields: str) -> None:
        with self._browser.open(f"{self._root}/sign-in") as page:
            token = re.findall(r'name="csrf_token" value="([^"]+)', page.read().decode())[0]
        form = urlencode(fields | {"csrf_token": token}).encode()
        self._browser.open(self._root + path, form, LONGEST_JOB).close()

    def look(self) -> str:
        self._browser.open(f"{self._root}/groups/2", None, LONGEST_JOB).close()
        return ""

    def download(self, file: str) -> str:
        with self._browser.open(f"{self._root}/groups/2/export/{file}", None, LONGEST_JOB) as reply:
            return f"{sum(map(len, iter(partial(reply.read, 65536), b''))) / 1e6:.0f} MB"

    def delete(self, what: str, folder: Path) -> str:
        """Until the last of it is gone, which may be well after the answer."""
        began = perf_counter()
        self.post(f"/{what}/delete", sure="yes")
        answered = perf_counter() - began
        with closing(sqlite3.connect(folder / "kingscorner.sqlite3")) as db:
            while db.execute("SELECT * FROM deleted_players").fetchall():
                if perf_counter() - began > LONGEST_JOB:
                    raise TimeoutError
                sleep(0.2)
        return f"answered in {answered:.1f} s"


def command(folder: Path, *arguments: str) -> str:
    settings = os.environ | {"KINGSCORNER_DATA": str(folder), "KINGSCORNER_DATABASE_URL": ""}
    subprocess.run([*FROM_THE_CHECKOUT, *arguments], env=settings, check=True, capture_output=True)
    return ""


def wait_for_the_daily_backup(folder: Path) -> str:
    for _ in range(10 * LONGEST_JOB):
        if any(folder.glob("backups/daily-*")):
            return ""
        sleep(0.1)
    raise TimeoutError


def beside_taps(server: Serving, child: Child, title: str, job: Callable[[], str]) -> None:
    waits: list[float] = []
    refused, began = 0, perf_counter()
    with ThreadPoolExecutor(1) as pool:
        running = pool.submit(job)
        while not waits or not running.done():
            if child.needs_a_game:
                child.start("full")
            answer = child.act()
            waits.append(answer.seconds * 1000)
            refused += answer.status == 503
            sleep(0.05)
    peak = peak_megabytes(server.process.pid)
    print(
        f"| {title} | {perf_counter() - began:.0f} s | {percentile(waits, 0.95):.0f} ms | "
        f"{max(waits):.0f} ms | {refused} | {peak:.0f} MB | {running.result()} |",
        flush=True,
    )


def measure(folder: Path) -> None:
    print("| Job | Takes | 95th tap | Slowest tap | 503s | Server's peak | |\n" + "|---" * 7 + "|")
    saved = str(folder / "saved.sqlite3")
    with Serving(folder) as server:
        run = partial(beside_taps, server, Child(server.port))
        run("The daily backup", partial(wait_for_the_daily_backup, folder))
        teacher = Teacher(server.port)
        for title in ("The class's page", "The same page again"):
            run(title, teacher.look)
        for file in ("everything.json", "attempts.csv"):
            run(file, partial(teacher.download, file))
        run("backup", partial(command, folder, "backup", saved))
        run("Deleting a child", partial(teacher.delete, "children/1000", folder))
        run("Deleting the class", partial(teacher.delete, "groups/2", folder))
        names = sum(file.read_bytes().count(NAME.encode()) for file in folder.glob("kings*"))
        for title in ("Restoring the class", "Restoring over the class"):
            run(title, partial(command, folder, "restore", saved))
    print(f"Names left in the database's files after the deletion: {names}")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        build(Path(scratch))
        measure(Path(scratch))
