"""Runs inside Pyodide: launches the app, and compiles each module that a launch has loaded.

The rest stays source, which is smaller, and is compiled if it is ever needed.
"""

import py_compile
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

APP = Path("/app")
PAGES = ("", "learn", "rules", "guide", "demo", "grownups/sign-in")


def main() -> None:
    from kingscorner.tablet_edition.starting import launch

    (templates := APP / "compiled").mkdir()
    root = "https://localhost/"
    running = launch(address=root, release="0", folder="/data", compiled_templates=str(templates))
    for page in PAGES:
        assert running.answer("GET", root + page, "{}").status < 400, page
    for name in running.app.jinja_env.list_templates():
        running.app.jinja_env.get_template(name)

    loaded = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
    for source in APP.rglob("*.py"):
        if source.is_relative_to(APP / "kingscorner"):  # its source stays, for tracebacks
            _compile(source, None, str(source), optimize=0)
        elif str(source) in loaded:
            _compile(source, source.with_suffix(".pyc"), str(source), optimize=2)
            source.unlink()
    _compile_the_standard_library(loaded)


def _compile_the_standard_library(loaded: set[str | None]) -> None:
    original = next(path for path in sys.path if path.endswith(".zip"))
    with (
        ZipFile(original) as old,
        ZipFile(APP / "python_stdlib.zip", "w") as new,
        TemporaryDirectory() as scratch,
    ):
        for name in old.namelist():
            if f"{original}/{name}" in loaded and name.endswith(".py"):
                source = Path(old.extract(name, scratch))
                _compile(source, code := source.with_suffix(".pyc"), name, optimize=1)
                new.writestr(ZipInfo(f"{name}c"), code.read_bytes())
            else:
                new.writestr(ZipInfo(name), old.read(name), ZIP_DEFLATED)


def _compile(source: Path, target: Path | None, name: str, optimize: int) -> None:
    unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH  # files get new times at each launch
    py_compile.compile(
        str(source), str(target) if target else None, name, True, optimize, unchecked
    )


if __name__ == "__main__":
    main()
