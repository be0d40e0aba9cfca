"""What 1.5.0 stored in a browser opens whole. tests/browser has the same through today's worker."""

import sqlite3
from base64 import b64decode
from contextlib import closing

import pytest

from kingscorner.services import clock
from tests.store.releases.keep import as_seen
from tests.tablet_edition.owner import ROOT
from tests.tablet_edition.releases.keep import CHILDREN, kept

KEPT = kept("1.5.0")
STORES = KEPT["storage"]["stores"]
RECORD = {
    "players": "id, nickname, face, color, group_id",
    "games": "id, kind, topic, revision, is_finished, started_at",
    "seats": "game_id, number, player_id, bot, score",
    "moves": "game_id, revision, entries, at",
    "attempts": "id, player_id, skill, outcome",
}


def unpack_its_files(folder):
    folder.mkdir()
    for (name, _start), block in STORES["blocks"]["rows"]:
        with (folder / name.removeprefix("/data/")).open("ab") as file:
            file.write(b64decode(block["bytes"]))
    return folder / "kingscorner.sqlite3"


def record_in(file):
    with closing(sqlite3.connect(file)) as db:
        return [set(db.execute(f"SELECT {kept} FROM {table}")) for table, kept in RECORD.items()]


@pytest.fixture
def owner(unpack, tmp_path, monkeypatch):
    monkeypatch.setattr(clock, "now", lambda: KEPT["made_at"] + 60)
    unpack_its_files(tmp_path / "hers")
    return unpack("hers", cookies=dict(STORES["notes"]["rows"])["worker"]["cookies"])


def test_it_keeps_her_record_her_game_the_gate_and_the_cookies(owner, tmp_path):
    before = record_in(unpack_its_files(tmp_path / "untouched"))
    assert all(before)
    family = owner.open("/grownups/")
    assert (family.one("html")["lang"], sorted(owner.children)) == ("es", CHILDREN)
    for copy in ("now", "before-upgrade"):
        (file := tmp_path / copy).write_bytes(owner.save_backup(copy))
        assert record_in(file) == before

    assert [owner.open(f"/{KEPT['finished']['address']}").winner] == KEPT["finished"]["winner"]
    address, table = KEPT["unfinished"].values()
    assert owner.open("/").one("[data-action=go]")["href"] == f"{ROOT}/{address}"
    assert as_seen(owner.open(f"/{address}")) == table
    assert owner.take_a_step(csrf_token=KEPT["csrf_token"]).revision == table["revision"] + 1
    assert owner.play_to_the_end().winner
    assert owner.open("/grownups/").one("[name=sum]")
