import csv
import io
from concurrent.futures import ThreadPoolExecutor
from threading import Semaphore

import pytest
from sqlalchemy import func, select

from kingscorner.services.grownups import invitations
from kingscorner.services.privacy import erasing
from kingscorner.store.tables import metadata
from kingscorner.web import create_app
from tests.parent import Parent
from tests.visitor import Visitor

pytestmark = pytest.mark.usefixtures("wait")

PLAY = ("games", "seats", "moves", "attempts")


def count(db, *tables):
    with db.reading() as tx:
        return [tx.scalar(select(func.count()).select_from(metadata.tables[t])) for t in tables]


def play(tablet, **fields):
    game = tablet.start(rules="easy", **fields).path
    for _ in range(6):
        tablet.take_a_step()
    return game


def test_the_exports_hold_her_play_in_the_familys_time_zone(app, db):
    parent = Parent(app, time_zone="Asia/Tokyo")
    mia, leo = parent.add_child("Mia"), parent.add_child("Leo")
    game = play(parent.tablet(mia))
    (made,) = count(db, "attempts")
    play(parent.tablet(leo))
    hers = f"/grownups/children/{mia.id}/export"
    sheet = parent.get(f"{hers}/attempts.csv").response
    rows = list(csv.DictReader(io.StringIO(sheet.data.decode("utf-8-sig"))))
    assert sheet.headers["Content-Disposition"].startswith("attachment")
    assert len(rows) == made
    assert {(row["child"], row["at"]) for row in rows} == {("Mia", "2027-01-15T21:00:00+09:00")}
    (everything,) = parent.get(f"{hers}/everything.json").response.json["children"]
    assert (len(everything["attempts"]), everything["games"][0]["id"]) == (made, game[7:])
    assert everything["games"][0]["log"][0]["entries"][0].startswith("deal:")
    ours = parent.get(f"/grownups/groups/{parent.group.id}/export/games.csv")
    assert [row[0] for row in csv.reader(ours.html.splitlines()[1:])] == ["Mia", "Leo"]
    assert parent.get(f"{hers}/other.csv").status == 404


@pytest.mark.only_on("sqlite")
def test_deleting_a_child_needs_a_yes_and_leaves_no_trace_in_the_files(db, parent, tmp_path):
    child = parent.add_child("Quillfeather")
    game = play(parent.tablet(child), opponents="person")
    address = f"/grownups/children/{child.id}/delete"
    assert (parent.post(address).status, all(count(db, *PLAY))) == (400, True)
    parent.post(address, sure="yes")
    assert count(db, *PLAY) == [0, 0, 0, 0]
    stored = b"".join(file.read_bytes() for file in tmp_path.glob("*.sqlite3*"))
    assert b"Robin" in stored
    assert b"Quillfeather" not in stored
    assert game[7:].encode() not in stored
    assert parent.add_child("Next").id != child.id


def test_a_shared_game_stays_until_its_last_child_is_deleted(db, parent):
    mia, leo = parent.add_child("Mia"), parent.add_child("Leo")
    game = play(parent.tablet(mia), opponents=f"child-{leo.id}")
    parent.post(f"/grownups/children/{mia.id}/delete", sure="yes")
    tablet = parent.tablet(leo)
    tablet.get(game)
    assert [tablet.take_a_step().status for _ in range(8)] == [200] * 8
    parent.post(f"/grownups/children/{leo.id}/delete", sure="yes")
    assert count(db, *PLAY) == [0, 0, 0, 0]


def test_deleting_a_group_takes_its_children_and_frees_its_tablets(db, parent):
    mia, leo = parent.add_child("Mia"), parent.add_child("Leo")
    tablet = parent.tablet(mia)
    play(tablet, opponents=f"child-{leo.id}")
    assert "Deleted" in parent.post(f"/grownups/groups/{parent.group.id}/delete", sure="yes").text
    assert not any(count(db, "groups", "memberships", *PLAY))
    assert (tablet.get("/").path, count(db, "players")) == ("/", [1])


def test_deleting_an_account_spares_the_groups_that_others_share(app, db, parent):
    sam = Parent(app, "Sam")
    invitations.accept(db, invitations.invite(db, sam.grownup, sam.group.id), parent.grownup)
    parent.post("/grownups/account/delete", sure="yes")
    assert count(db, "grownups", "groups") == [1, 1]
    assert sam.get(f"/grownups/groups/{sam.group.id}").status == 200


def test_a_guest_is_removed_after_thirty_idle_days_and_no_sooner(app, db, parent, wait):
    idle, busy, joined = Visitor(app), Visitor(app), parent.tablet()
    hers = parent.tablet(parent.add_child("Mia"))
    games = {tablet: play(tablet) for tablet in (idle, busy, joined, hers)}
    wait(days=30, seconds=-1)
    busy.take_a_step()
    erasing.tidy(db)
    assert count(db, "games") == [4]
    wait(seconds=1)
    with ThreadPoolExecutor(3) as pool:
        list(pool.map(erasing.tidy, [db] * 3))
    assert [tablet.get(game).status for tablet, game in games.items()] == [404, 200, 404, 200]
    assert count(db, "games", "devices", "sessions") == [2, 3, 0]
    assert joined.get("/").path == "/who"
    assert idle.start().hand


def test_tidying_goes_on_in_the_background(db, monkeypatch):
    runs = Semaphore(0)
    monkeypatch.setattr(erasing, "tidy", lambda _: runs.release())
    stop = erasing.keep_tidy(db, every=0.01)
    ran = [runs.acquire(timeout=20) for _ in range(3)]
    stop.set()
    assert all(ran)


def test_an_app_made_by_another_server_tidies_too(db, tmp_path, monkeypatch):
    tidied = []
    monkeypatch.setenv("KINGSCORNER_DATA", str(tmp_path))
    monkeypatch.setattr("kingscorner.web.whole_app.keep_up", tidied.append)
    database = create_app().extensions["database"]
    database.close()
    assert tidied == [database]
