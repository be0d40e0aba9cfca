import mimetypes
import struct
from urllib.parse import urljoin

import pytest
from flask import Flask

from kingscorner.web import assets

pytestmark = pytest.mark.only_on("sqlite")


def test_every_kind_of_file_has_its_type_whatever_the_registry_says(child, monkeypatch):
    monkeypatch.setattr(mimetypes, "guess_type", lambda *_, **__: ("application/x-wrong", None))
    root = assets.folder("static")
    one_of_each = {file.suffix: file.relative_to(root) for file in root.rglob("[!.]*.*")}
    types = {
        suffix: child.client.get(f"/static/any/{path.as_posix()}", buffered=True).mimetype
        for suffix, path in one_of_each.items()
    }
    assert not {"application/x-wrong", "application/octet-stream"} & set(types.values())
    assert (types[".css"], types[".js"]) == ("text/css", "text/javascript")
    assert types[".mp3"] == "audio/mpeg"


@pytest.mark.parametrize("address", ["/", "/join", "/guide"])
def test_any_page_can_be_added_to_a_home_screen(child, address):
    page = child.get(address)
    link = page.one("[rel=manifest]")["href"]
    manifest = child.client.get(link, buffered=True).json
    assert manifest["display"] == "standalone"
    assert manifest["start_url"] == manifest["scope"] == "/"
    icons = {urljoin(link, icon["src"]): icon["sizes"] for icon in manifest["icons"]}
    icons[page.one("[rel=apple-touch-icon]")["href"]] = "180x180"
    for icon, size in icons.items():
        png = child.client.get(icon, buffered=True).data
        assert "{}x{}".format(*struct.unpack(">II", png[16:24])) == size


def test_a_new_clip_leaves_every_other_address_as_it_was(tmp_path, monkeypatch):
    def address():
        app = Flask(__name__, static_folder=None)
        assets.install(app)
        return app.jinja_env.globals["asset"]("base.css")

    monkeypatch.setattr(assets, "folder", lambda _name: tmp_path)
    (tmp_path / "voice/es").mkdir(parents=True)
    first = address()
    (tmp_path / "voice/es/new.mp3").write_bytes(b"sound")
    assert address() == first
    (tmp_path / "base.css").write_text("a {}")
    assert address() != first
