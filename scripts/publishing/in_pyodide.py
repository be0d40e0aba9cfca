"""Runs inside Pyodide: launches the app, and compiles each module that a launch has loaded.

The rest stays source, which is smaller, and is compiled if it is ever needed.
"""

import marshal
import py_compile
import sys
from itertools import takewhile
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from kingscorner.tablet_edition import precompiled, snippets, starting

# Before a launch can read the precompiled file.
LOADED_FIRST = set(takewhile(lambda name: name != "sitecustomize", sys.modules)) | {"sitecustomize"}
APP = Path("/app")
ROOT = "https://localhost/"
PAGES = ("", "learn", "rules", "guide", "demo", "grownups/sign-in")


def main() -> None:
    _use_the_app()
    files = {name: getattr(module, "__file__", None) for name, module in sys.modules.copy().items()}
    loaded = {file: name for name, file in files.items() if _is_its_own(name, file)}
    for source in sorted(APP.rglob("*.py")):
        name, is_ours = loaded.get(str(source)), source.is_relative_to(APP / "kingscorner")
        if name and name not in LOADED_FIRST:
            _precompile(name, str(source), source.read_bytes(), is_ours)
            if not is_ours:  # our source stays, for tracebacks
                source.unlink()
        elif is_ours:
            _compile(source, None, str(source), optimize=0)
    _compile_the_standard_library(loaded)
    (APP / precompiled.INDEX).write_bytes(marshal.dumps(precompiled.modules))
    (APP / snippets.FILE).write_bytes(marshal.dumps(snippets.compiled))


def _use_the_app() -> None:
    app = starting.launch(
        address=ROOT, release="0", folder="/data", compiled_templates=str(APP / "compiled")
    )
    for page in PAGES:
        assert app.answer("GET", ROOT + page, "{}").status < 400, page
    for name in app.app.jinja_env.list_templates():
        app.app.jinja_env.get_template(name)


def _is_its_own(name: str, file: str | None) -> bool:
    """Not another name for a module, as `os.path` is."""
    return bool(file) and getattr(sys.modules[name].__spec__, "name", None) == name


def _compile_the_standard_library(loaded: dict[str | None, str]) -> None:
    """Pyodide reads its zip before our finder is there, so every module keeps a place in it."""
    original = next(path for path in sys.path if path.endswith(".zip"))
    with (
        ZipFile(original) as old,
        ZipFile(APP / "python_stdlib.zip", "w") as new,
        TemporaryDirectory() as scratch,
    ):
        for path in old.namelist():
            name = loaded.get(file := f"{original}/{path}")
            if name in LOADED_FIRST:
                source = Path(old.extract(path, scratch))
                _compile(source, code := source.with_suffix(".pyc"), path, optimize=2)
                new.writestr(ZipInfo(f"{path}c"), code.read_bytes())
                continue
            new.writestr(ZipInfo(path), old.read(path), ZIP_DEFLATED)
            if name:
                _precompile(name, file, old.read(path), is_ours=False)


def _precompile(name: str, file: str, source: bytes, is_ours: bool) -> None:
    """The libraries' code lies apart, so that a new release seldom fetches it again."""
    code = compile(source, file, "exec", optimize=0 if is_ours else 2)
    with (APP / ("compiled/app.bin" if is_ours else "libraries.bin")).open("ab") as archive:
        start, size = archive.tell(), archive.write(marshal.dumps(code))
        precompiled.modules[name] = (file, str(archive.name), start, size)


def _compile(source: Path, target: Path | None, name: str, optimize: int) -> None:
    unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH  # files get new times at each launch
    py_compile.compile(
        str(source), str(target) if target else None, name, True, optimize, unchecked
    )


if __name__ == "__main__":
    main()
