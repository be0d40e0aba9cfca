"""Windows's folders, laid out under a temporary one."""

import os
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest

from kingscorner.services.operations import startup

USUAL = "AppData/Local/kingscorner"


def in_store_python(version):
    package = f"PythonSoftwareFoundation.Python.{version}_qbz5n2kfra8p0"
    return f"AppData/Local/Packages/{package}/LocalCache/Local/kingscorner"


@pytest.fixture(autouse=True)
def home(_away_from_real_data, tmp_path, monkeypatch):
    monkeypatch.delenv("KINGSCORNER_DATA")
    monkeypatch.setattr(startup, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: tmp_path / USUAL)
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    return tmp_path


def stored(folder, written=0):
    folder.mkdir(parents=True)
    file = folder / "kingscorner.sqlite3"
    file.write_text(str(folder))
    os.utime(file, (written, written))
    return folder


def came_from():
    return Path((startup.data_folder() / "kingscorner.sqlite3").read_text())


def test_a_new_install_keeps_out_of_app_data(home):
    assert startup.data_folder() == home / ".kingscorner"


@pytest.mark.parametrize("place", [USUAL, in_store_python("3.11")])
def test_earlier_data_is_moved_with_its_backups(home, place):
    with closing(startup.open_database(home / place)) as db:
        key = db.secret_key()
    (home / place / "backups").mkdir(exist_ok=True)
    (home / place / "backups" / "monday.sqlite3").touch()
    with closing(startup.open_database()) as db:
        assert (db.file.parent, db.secret_key()) == (home / ".kingscorner", key)
    assert (home / ".kingscorner/backups/monday.sqlite3").exists()
    assert startup.folders_left_behind() == []


def test_of_several_the_last_used_is_taken_and_the_others_are_kept(home):
    oldest = stored(home / in_store_python("3.13"), written=1)
    newest = stored(home / in_store_python("3.12"), written=3)
    older = stored(home / USUAL, written=2)
    assert came_from() == newest
    assert startup.folders_left_behind() == [older, oldest]


def test_data_in_the_new_folder_is_never_replaced(home):
    new, old = stored(home / ".kingscorner", written=1), stored(home / USUAL, written=2)
    assert (came_from(), startup.folders_left_behind()) == (new, [old])


def test_data_that_cannot_be_moved_is_used_where_it_is(home, monkeypatch):
    def refuse(*_):
        raise PermissionError

    old = stored(home / USUAL)
    monkeypatch.setattr(Path, "rename", refuse)
    assert (startup.data_folder(), startup.folders_left_behind()) == (old, [])


def test_a_chosen_folder_moves_nothing(home, monkeypatch):
    old = stored(home / USUAL)
    monkeypatch.setenv("KINGSCORNER_DATA", str(home / "mine"))
    assert (startup.data_folder(), startup.folders_left_behind()) == (home / "mine", [])
    assert old.exists()


def test_other_systems_keep_their_usual_folder(home):
    startup.sys.platform = "darwin"
    old = stored(home / USUAL)
    assert startup.data_folder() == old
