"""Keep a small database of this release. Run: python -m tests.store.releases.keep

It writes VERSION.sql, and VERSION.json with what test_releases.py should find there.
Once a release is out, its two files never change.
"""

import json
import sqlite3
import tomllib
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from kingscorner.records import GroupKind
from kingscorner.services import clock
from kingscorner.services.grownups import passwords
from kingscorner.store.database import Database, sqlite_url
from kingscorner.web import create_app
from kingscorner.web.context import TABLET_COOKIE
from tests.last_game import deal_a_last_game
from tests.parent import PASSWORD, Parent
from tests.stored import every_row
from tests.visitor import Visitor
from tests.web.child.devices import link_on, visit

HERE = Path(__file__).parent


def as_seen(page):
    return {"hand": page.hand, "piles": page.piles, "revision": page.revision}


def leave_unfinished(tablet, steps):
    for _ in range(steps):
        tablet.take_a_step()
    page = tablet.get(tablet.page.path)
    assert not page.one(".ending")
    token = tablet.client.get_cookie(TABLET_COOKIE).value
    return {"tablet": token, "address": page.path, "table": as_seen(page)}


def fill(app):
    passwords.METHOD = "scrypt"  # the real one, which the tests otherwise swap for a quick one
    teacher = Parent(app, "Sample teacher", GroupKind.CLASS, "America/Chicago")
    child, partner = teacher.add_child("Sample Zoë"), teacher.add_child("Sample partner")
    tablet, guest, unfinished = teacher.tablet(child), Visitor(app), {}
    tablet.post("/learn", lesson="kings")
    tablet.play_to_the_end()
    tablet.press(".pick-one button")
    finished = tablet.start(rules="little").path.split("/")[-1]
    tablet.play_to_the_end(glowed="no")
    tablet.post("/learn", lesson="real-cards")
    tablet.play_to_the_end()
    tablet.post("/crowns", crown="real-cards")
    tiles = len(tablet.get("/").all("nav .home-tile"))
    counts = ("numbers", "take-one", "one-fewer", "stairs", "rocket", "fill-the-gap")
    for lesson in (*counts, "be-the-dealer", "is-turtle-right", "practice", "way-out", "hold-back"):
        tablet.post("/learn", lesson=lesson)
        unfinished[lesson] = leave_unfinished(tablet, 1)
    tablet.get(deal_a_last_game(teacher.db, child.id))
    unfinished["the last game"] = leave_unfinished(tablet, 0)
    tablet.post("/learn", lesson="one-lower")
    unfinished["a lesson"] = leave_unfinished(tablet, 1)
    tablet.start(rules="easy", opponents=f"child-{partner.id}")
    unfinished["two children"] = leave_unfinished(tablet, 4)
    tablet.start(rules="full", opponents="steady", target="25")
    while not tablet.page.winner:
        tablet.take_a_step()
    unfinished["a match, in its second hand"] = leave_unfinished(tablet, 2)
    home = f"/grownups/groups/{teacher.group.id}"
    teacher.post(f"{home}/small-groups/new", name="Sample group", children=[child.id, partner.id])
    teacher.post(f"{home}/assignments", task=["check-before", "pairs-easy"])
    teacher.post(f"{home}/stations", minutes=10)
    teacher.post("/grownups/account/language", language="en")
    tablet.post("/language", language="es")
    tablet.post("/assigned")
    unfinished["a check"] = leave_unfinished(tablet, 3)
    tablet.post("/together/pair?rules=easy", opponents=f"child-{partner.id}")
    unfinished["a pair"] = leave_unfinished(tablet, 4)
    teacher.post(f"{home}/lesson/start")
    teacher.post(f"{home}/lesson", send="little", page="her phone", tap=1)
    tablet.post("/who", child=child.id)
    tablet.post("/room/follow")
    unfinished["an errand"] = leave_unfinished(tablet, 1)
    guest.start(rules="full", opponents=["gentle", "clever"], runs="1")
    unfinished["a guest"] = leave_unfinished(guest, 1)
    guest.start(rules="easy", opponents="thrifty")
    unfinished["a game with Squirrel"] = leave_unfinished(guest, 3)
    guest.start(rules="easy", opponents="elsewhere")
    visitor = leave_unfinished(visit(app, link_on(guest.page)), 0)
    unfinished["a seat on another device"] = leave_unfinished(guest, 0) | {"visitor": visitor}
    guest.set_up("n=7S&hand=6H,2C&bot=AD,5H&stock=9C,3D")
    unfinished["a set-up position"] = leave_unfinished(guest, 1)
    guest.set_up("n=7S&hand=6H,2C&bot=AD,5H&stock=9C,3D")
    for _ in range(2):
        guest.tap(do="hint")
    unfinished["a question from Owl"] = leave_unfinished(guest, 0)
    return {
        "made_at": clock.now(),
        "sign_in": {"name": teacher.grownup.name, "password": PASSWORD},
        "child": {"id": child.id, "nickname": child.nickname, "finished_game": finished},
        "languages": ["en", "es"],  # the teacher's, and the child's
        "tiles": tiles,
        "unfinished": unfinished,
        "rows": {table: len(rows) for table, rows in every_row(teacher.db).items()},
    }


def main(file):
    project = tomllib.loads((HERE.parents[2] / "pyproject.toml").read_text(encoding="utf-8"))
    with closing(Database(sqlite_url(file))) as db:
        db.migrate()
        facts = json.dumps(fill(create_app(db, Random(1))), indent=2)
    with closing(sqlite3.connect(file)) as connection:
        connection.execute("DELETE FROM settings WHERE name = 'secret'")  # made anew when opened
        dump = "\n".join(connection.iterdump())
    for suffix, text in {"sql": dump, "json": facts}.items():
        target = HERE / f"{project['project']['version']}.{suffix}"
        target.write_text(text + "\n", encoding="utf-8", newline="\n")
        print(f"Wrote {target}")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        main(Path(folder) / "release.sqlite3")
