import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from kingscorner.records import GroupKind
from kingscorner.services import clock
from kingscorner.services.grownups import accounts
from kingscorner.services.operations import backups, own_tablet
from kingscorner.services.reports import report_links
from kingscorner.store.database import Database, sqlite_url
from kingscorner.tablet_edition import pages
from tests.parent import Parent
from tests.stored import every_row
from tests.tablet_edition.owner import ROOT
from tests.visitor import Visitor


@pytest.fixture
def mias(unpack):
    owner = unpack("mias")
    owner.pass_the_gate()
    owner.add_child("Mia")
    return owner


@pytest.fixture
def leos(unpack):
    owner = unpack("leos")
    owner.pass_the_gate()
    owner.add_child("Leo")
    return owner


def test_another_tablet_goes_on_with_a_guests_game(unpack, leos):
    first = unpack()
    first.start(rules="little")
    table = first.take_a_step()
    first.pass_the_gate()
    assert "The backup is loaded" in leos.load_backup(first.save_backup()).text
    assert leos.children == []
    assert leos.get(table.path).hand == table.hand
    assert leos.take_a_step().revision == table.revision + 1


def test_what_a_load_replaced_can_be_put_back_even_after_a_double_tap(mias, leos):
    page = leos.open("/grownups/")
    for _ in range(2):
        leos.load_backup(mias.save_backup(), page)
    assert leos.children == ["Mia"]
    leos.load_backup(leos.save_backup("before-restore"))
    assert leos.children == ["Leo"]


def test_a_server_restores_it_and_gives_her_a_password(mias, app, db, tmp_path):
    (file := tmp_path / "saved").write_bytes(mias.save_backup())
    backups.restore(db, tmp_path, file)
    visitor = Visitor(app)
    assert visitor.post("/grownups/sign-in", name="parent", password="none").status == 400
    accounts.reset_password(db, accounts.find_grownup(db, "parent"), "seven of hearts")
    assert (
        "Mia" in visitor.post("/grownups/sign-in", name="parent", password="seven of hearts").text
    )


def test_a_family_moves_from_a_server(app, db, leos):
    Parent(app).add_child("Ana")
    leos.load_backup(own_tablet.save_backup(db))
    assert leos.children == ["Ana"]
    assert leos.start(rules="little").status == 200


def test_a_servers_passwords_and_links_do_not_come_along(app, db, leos, tmp_path):
    parent = Parent(app)
    report_links.make(db, parent.grownup, parent.add_child("Ana").id, "seed")
    for _ in range(2):
        parent.tablet()
    leos.load_backup(own_tablet.save_backup(db))
    (file := tmp_path / "saved").write_bytes(leos.save_backup())
    with closing(Database(sqlite_url(file))) as saved:
        rows = every_row(saved)
    assert [row.name for row in rows["grownups"]] == ["parent"]
    assert not any(row.report_link_hash for row in rows["players"])
    assert sum(row.group_id is not None for row in rows["devices"]) == 1


def test_a_load_names_the_deleted_child_whom_it_brings_back(mias):
    mias.add_child("Leo")
    saved = mias.save_backup()
    mias.post(mias.open("/grownups/").one(".roll .lead")["href"] + "/delete", sure="yes")
    (deleted,) = {"Mia", "Leo"} - set(mias.children)
    assert mias.load_backup(saved).one(".note[role=status] bdi").text == deleted
    assert not mias.open("/grownups/").one(".note[role=status]")


def test_a_schools_backup_is_refused(app, db, leos):
    Parent(app, kind=GroupKind.CLASS)
    assert "holds one family" in leos.load_backup(own_tablet.save_backup(db)).text
    assert leos.children == ["Leo"]


def from_the_future(content, file):
    file.write_bytes(content)
    with closing(sqlite3.connect(file)) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = '9999'")
    return file.read_bytes()


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda content, _: b"", "not a Kings Corner backup"),
        (lambda content, _: b"name,animal\n" * 100, "not a Kings Corner backup"),
        (lambda content, _: content[: len(content) // 2], "damaged"),
        (from_the_future, "newer release"),
    ],
)
def test_a_bad_file_is_refused_and_changes_nothing(leos, tmp_path, spoil, cause):
    page = leos.load_backup(spoil(leos.save_backup(), tmp_path / "spoiled"))
    assert (page.status, cause in page.one(".problem:not([hidden])").text) == (400, True)
    assert leos.children == ["Leo"]
    assert not own_tablet.kept_copies(leos.folder)


def test_it_asks_whether_she_is_sure_and_has_a_limit(mias, leos, monkeypatch):
    assert "check the box" in leos.load_backup(mias.save_backup(), sure="").text
    monkeypatch.setattr(pages, "BACKUP_MEGABYTES", 0)
    assert leos.load_backup(bytes(1_000_001)).status == 413
    assert leos.children == ["Leo"]


def test_a_new_release_keeps_one_copy_for_thirty_days(unpack, mias, monkeypatch):
    for release, copies in (("1", 0), ("2", 1), ("3", 1)):
        unpack("mias", release=release).launch.close()
        assert len(list(Path(mias.folder, "backups").iterdir())) == copies
    later = clock.now() + 31 * clock.DAY
    monkeypatch.setattr(clock, "now", lambda: later)
    unpack("mias", release="3")
    assert not own_tablet.kept_copies(mias.folder)


def test_an_old_copy_stays_while_the_data_is_damaged(unpack, mias, monkeypatch):
    mias.launch.close()
    unpack("mias", release="2").launch.close()
    with closing(sqlite3.connect(file := mias.folder / "kingscorner.sqlite3")) as connection:
        (page,) = connection.execute(
            "SELECT rootpage FROM sqlite_master WHERE name='moves'"
        ).fetchone()
    with file.open("r+b") as spoiled:
        spoiled.seek((page - 1) * 4096)
        spoiled.write(b"\xff" * 4096)
    later = clock.now() + 31 * clock.DAY
    monkeypatch.setattr(clock, "now", lambda: later)
    unpack("mias", release="2")
    assert own_tablet.kept_copies(mias.folder)


def test_a_deleted_child_is_in_no_file(unpack, mias):
    mias.launch.close()
    owner = unpack("mias", release="2", cookies=mias.cookies)
    address = owner.open("/grownups/").one(".roll .lead")["href"].removeprefix(ROOT)
    owner.post(f"{ROOT}{address}/delete")
    assert own_tablet.kept_copies(owner.folder)
    assert "Deleted for good" in owner.post(f"{ROOT}{address}/delete", sure="yes").text
    assert not [file for file in owner.folder.rglob("*.*") if b"Mia" in file.read_bytes()]


def test_an_upgrade_leaves_the_copy_that_undoes_a_load(unpack, mias, leos):
    leos.load_backup(mias.save_backup())
    leos.launch.close()
    upgraded = unpack("leos", release="2", cookies=leos.cookies)
    upgraded.load_backup(upgraded.save_backup("before-restore"))
    assert upgraded.children == ["Leo"]
