"""Compiling the app ahead of time, by Pyodide's own Python. It halves a launch."""

import marshal
import shutil
import subprocess
from collections.abc import Mapping
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path
from tempfile import TemporaryDirectory

from babel import localedata

from environment import ROOT
from kingscorner.language import formats
from kingscorner.language.catalogs import languages
from kingscorner.tablet_edition import precompiled
from publishing import CannotBuild, fetching
from publishing.bundles import Files, read_folder, write_folder

_UNUSED = (
    "*.dist-info/*",
    "*.so",
    "*.pyi",
    "*.po",
    "*/voice.toml",
    "*/__pycache__/*",
    "alembic/templates/*",
    "alembic/testing/*",
    "babel/messages/*",
    "kingscorner/cli/*",
    "sqlalchemy/orm/*",
    "sqlalchemy/testing/*",
    "werkzeug/debug/*",
    "wtforms/locale/*",
)
_OURS = ("kingscorner/", "templates/", "compiled/")


@dataclass(frozen=True)
class Compiled:
    pyodide: Files  # as it came
    engine: Files
    libraries: Files
    app: Files
    licenses: Files  # of the libraries
    voices: dict[str, Files]  # by language


def compile_all() -> Compiled:
    if not (node := shutil.which("node")):
        raise CannotBuild("It needs Node.js 18 or newer, to run Pyodide: https://nodejs.org/")
    pyodide, libraries = fetching.pyodide(), fetching.libraries()
    ours = read_folder(ROOT, "kingscorner") | read_folder(ROOT, "templates")
    ours |= {"sitecustomize.py": Path(__file__).with_name("sitecustomize.py").read_bytes()}
    ours |= {precompiled.INDEX: marshal.dumps({})}
    with TemporaryDirectory() as scratch:
        work = Path(scratch)
        write_folder(work / "pyodide", pyodide)
        write_folder(work / "app", _used(libraries | ours))
        print("Compiling ...", flush=True)
        if subprocess.run([node, Path(__file__).with_name("in_pyodide.mjs"), work]).returncode:
            raise CannotBuild("Pyodide could not run the app, and gives the cause above.")
        made = read_folder(work / "app")
    standard_library = made.pop("python_stdlib.zip")
    return Compiled(
        pyodide,
        engine={name: pyodide[name] for name in ("pyodide.asm.wasm", "pyodide-lock.json")}
        | {"python_stdlib.zip": standard_library},
        libraries={name: file for name, file in made.items() if not name.startswith(_OURS)},
        app={name: file for name, file in made.items() if name.startswith(_OURS)},
        licenses={name: file for name, file in libraries.items() if _is_a_license(name)},
        voices={each: read_folder(ROOT, f"static/voice/{each}") for each in languages()},
    )


def _used(files: Mapping[str, bytes]) -> Files:
    others = set(localedata.locale_identifiers()) - _our_locales()
    other_locales = {f"babel/locale-data/{locale}.dat" for locale in others}
    return {
        name: file
        for name, file in files.items()
        if name not in other_locales and not any(fnmatchcase(name, each) for each in _UNUSED)
    }


def _our_locales() -> set[str]:
    """Babel falls back on en_US where nothing names a locale."""
    return {*languages(), *(str(formats.locale_of(each)) for each in languages()), "en_US"}


def _is_a_license(name: str) -> bool:
    return ".dist-info/" in name and any(word in name.upper() for word in ("LICEN", "COPYING"))
