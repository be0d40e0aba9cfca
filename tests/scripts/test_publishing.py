import re

import pytest

from environment import ROOT
from publishing import CannotBuild, assembling, fetching, pages


def pins(file):
    return dict(re.findall(r"(?m)^([\w-]+)==(\S+)", file.read_text("utf-8")))


def test_the_tablet_edition_has_the_servers_versions():
    server, tablet = pins(ROOT / "requirements.txt"), pins(fetching.LIBRARIES)
    shared = server.keys() & tablet.keys()
    assert {"Flask", "SQLAlchemy"} <= shared
    assert {name: tablet[name] for name in shared} == {name: server[name] for name in shared}


def test_a_pyodide_with_another_hash_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(fetching, "CACHE", tmp_path)
    (package := tmp_path / fetching.PYODIDE.rpartition("/")[2]).write_bytes(b"something else")
    with pytest.raises(CannotBuild, match="pinned hash"):
        fetching.pyodide()
    assert not package.exists()


def test_a_folder_with_other_files_is_left_alone(tmp_path):
    (tmp_path / "static").mkdir()
    (tmp_path / "worker.js").write_text("// somebody else's")
    with pytest.raises(CannotBuild, match="holds other files"):
        assembling.check_folder(tmp_path)


def test_the_hosts_own_pages_work_at_any_path():
    html = pages.html("1")
    assert {"index.html", "guide/index.html", "grownups/index.html"} <= html.keys()
    assert not re.findall(rb'(?:href|src)="(?!\./)[^"]*', html["index.html"])


def test_the_licenses_credit_every_voice():
    settings = "".join(file.read_text("utf-8") for file in ROOT.glob("kingscorner/*/*/voice.toml"))
    voices = set(re.findall(r'"([a-z][fm]_[a-z]+)"', settings))
    assert voices
    assert [each for each in {"Kokoro", *voices} if each.encode() not in pages.licenses({})] == []
