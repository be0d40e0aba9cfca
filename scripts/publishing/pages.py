"""What a browser reads straight from the host, before it has the worker."""

import json
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from flask import render_template

from environment import ROOT
from kingscorner.speech.lines.menus import CANNOT_START
from kingscorner.store.database import Database, sqlite_url
from kingscorner.tablet_edition.launch import edition_at
from kingscorner.teaching.steps import Step
from kingscorner.web import create_app
from publishing.bundles import Files, read_folder

_LICENSES = Path(__file__).with_name("licenses")


def static_files() -> Files:
    """By their paths in static/. The clips are fetched one by one, apart from these."""
    parts = (part.name for part in (ROOT / "static").iterdir() if part.is_dir())
    files = {
        path: content
        for part in sorted(set(parts) - {"voice"})
        for path, content in read_folder(ROOT / "static", part).items()
        if not path.endswith((".d.ts", "tsconfig.json"))
    }
    manifest = json.loads((ROOT / "static" / "app.webmanifest").read_bytes())
    del manifest["id"]  # it would be the host's root
    manifest |= {"start_url": "../../", "scope": "../../"}
    return files | {"app.webmanifest": json.dumps(manifest).encode()}


def html(release: str) -> Files:
    """The welcome page, and one that leads to it from each plain address of the app.

    The worker itself carries the one named "unfetched".
    """
    with TemporaryDirectory() as data, closing(Database(sqlite_url(Path(data, "db")))) as database:
        database.migrate()
        app = create_app(database, edition=replace(edition_at(".", release), scripts=()))
        rules = (rule for rule in app.url_map.iter_rules() if "GET" in (rule.methods or ()))
        paths = {rule.rule[1:] for rule in rules if not rule.arguments}
        with app.test_request_context():
            stuck = Step(CANNOT_START)
            pages = {"": render_template("tablet_edition/welcome.html", for_the_child=stuck)}
            owl = (ROOT / "static" / "art" / "owl-think.svg").read_text("utf-8")
            pages["unfetched/"] = render_template("tablet_edition/unfetched.html", owl=owl)
            for path in sorted(paths - {""}):
                folder = path.rstrip("/") + "/"
                up = "../" * folder.count("/")
                pages[folder] = render_template("tablet_edition/forward.html", up=up, path=path)
    return {f"{folder}index.html": page.encode() for folder, page in pages.items()}


def licenses(of_the_libraries: Files) -> bytes:
    texts = {
        "Kings Corner": (ROOT / "LICENSE").read_bytes(),
        "The voices": Path(__file__).with_name("voices.txt").read_bytes(),
        "Andika": (ROOT / "static" / "fonts" / "OFL.txt").read_bytes(),
        "htmx": (ROOT / "static" / "vendor" / "htmx.LICENSE.txt").read_bytes(),
        **read_folder(_LICENSES),
        **of_the_libraries,
    }
    parts = (f"======== {name} ========\n\n".encode() + text for name, text in texts.items())
    return b"\xef\xbb\xbf" + b"\n\n".join(parts)  # a host may not say that it is UTF-8
