"""Laying out the site's folder."""

import hashlib
import json
import shutil
import tomllib
from pathlib import Path

from environment import ROOT
from publishing import CannotBuild, pages
from publishing.bundles import Files, chunks_of, write_folder
from publishing.compiling import Compiled

_WORKER = """\
// Kings Corner's service worker, as scripts/site.py wrote it.
import {{ start }} from "./static/{name}/js/tablet_edition/worker/events.js";
import {{ loadPyodide }} from "./static/{name}/pyodide/pyodide.js";
import createPyodideModule from "./static/{name}/pyodide/pyodide.asm.js";
import listing from "./static/{name}/listing.js";

start({{ name: "{name}", ...listing, loadPyodide, createPyodideModule }});
"""


def check_folder(folder: Path) -> None:
    worker = folder / "worker.js"
    is_ours = worker.is_file() and worker.read_bytes().startswith(_WORKER[:30].encode())
    if folder.exists() and _contents(folder) and not is_ours:
        raise CannotBuild(f"{folder} holds other files. Name a new or an empty folder.")


def assemble(folder: Path, compiled: Compiled) -> str:
    """Returns the release's name, which changes with any file of it."""
    static, licenses = pages.static_files(), pages.licenses(compiled.licenses)
    bundles = {part: chunks_of(getattr(compiled, part)) for part in ("engine", "libraries", "app")}
    name = _name(static, {"licenses": licenses}, *bundles.values())

    html = pages.html(name)
    shown = {f"static/{name}/{path}": content for path, content in static.items()}
    shown |= {"index.html": html["index.html"], "licenses.txt": licenses}
    bundles = {"pages": chunks_of(shown), **bundles}
    sizes = {"bundles": _sizes(bundles), "voices": _sizes(compiled.voices)}
    listing = json.dumps(sizes | {"unfetched": html.pop("unfetched/index.html").decode()})
    scripts = {
        # As .js, which every host serves as JavaScript.
        f"static/{name}/pyodide/pyodide.js": compiled.pyodide["pyodide.mjs"],
        f"static/{name}/pyodide/pyodide.asm.js": compiled.pyodide["pyodide.asm.mjs"],
        f"static/{name}/listing.js": f"export default {listing};\n".encode(),
        "worker.js": _WORKER.format(name=name).encode(),
    }
    for part in ("chunks", "static"):  # of an earlier build
        shutil.rmtree(folder / part, ignore_errors=True)
    for files in (*bundles.values(), *compiled.voices.values(), html, shown, scripts):
        write_folder(folder, files)
    return name


def _contents(folder: Path) -> list[Path]:
    """A host's own files, such as .git, may be there."""
    return [each for each in folder.iterdir() if not each.name.startswith(".")]


def _name(*parts: Files) -> str:
    digest = hashlib.sha256()
    for files in parts:
        for path, content in files.items():
            digest.update(path.encode() + content)
    version = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    return f"{version}-{digest.hexdigest()[:10]}"


def _sizes(groups: dict[str, Files]) -> dict[str, list[tuple[str, int]]]:
    return {
        name: [(path, len(content)) for path, content in files.items()]
        for name, files in groups.items()
    }
