"""The code that a start runs, compiled by the build. A module is found by its name.

Pyodide is slow to search folders and zips. With zips of `.pyc` files, a start takes a fifth longer.
"""

import builtins
import marshal
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from importlib.machinery import ModuleSpec, SourceFileLoader
from pathlib import Path
from types import CodeType
from typing import Any

INDEX = "compiled/index.bin"

modules: dict[str, tuple[str, str, int, int]] = {}  # by name: its source, and where its code lies
snippets: dict[str, CodeType] = {}  # by their text


def load(folder: str) -> None:
    built_modules, built_snippets = marshal.loads(Path(folder, INDEX).read_bytes())
    modules.update(built_modules)
    snippets.update(built_snippets)
    sys.meta_path.insert(0, _Finder())


@contextmanager
def keeping_snippets() -> Iterator[None]:
    """Each dataclass writes its methods as text, and has `exec` compile that, which is slow.

    The build starts the app once, so the same text has been compiled before.
    """
    usual = builtins.exec

    def run(source: Any, *namespaces: Any) -> None:
        assert namespaces, "it would run in this function's"
        if isinstance(source, str):
            if source not in snippets:
                snippets[source] = compile(source, "<string>", "exec")
            source = snippets[source]
        usual(source, *namespaces)

    builtins.exec = run  # type: ignore[assignment]
    try:
        yield
    finally:
        builtins.exec = usual


@cache
def _opened(archive: str) -> int:
    return os.open(archive, os.O_RDONLY)


class _Loader(SourceFileLoader):
    def get_code(self, fullname: str) -> CodeType:
        _, archive, start, size = modules[fullname]
        code: CodeType = marshal.loads(os.pread(_opened(archive), size, start))
        return code


class _Finder:
    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        if name not in modules:
            return None
        file = modules[name][0]
        spec = ModuleSpec(name, _Loader(name, file), origin=file)
        spec.has_location, spec.cached = True, file
        if file.endswith("/__init__.py"):
            spec.submodule_search_locations = [file.removesuffix("/__init__.py")]
        return spec
