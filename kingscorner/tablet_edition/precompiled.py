"""The code of each module that a start loads, compiled by the build and found by its name.

Pyodide is slow to search folders and zips. With zips of `.pyc` files, a start takes a fifth longer.
What this file imports must be found the slow way, so it imports little.
"""

import marshal
import os
import sys
from importlib.machinery import ModuleSpec, SourceFileLoader
from types import CodeType

INDEX = "compiled/index.bin"

modules: dict[str, tuple[str, str, int, int]] = {}  # by name: its source, and where its code lies
_opened: dict[str, int] = {}


def load(index: str) -> None:
    with open(index, "rb") as file:  # noqa: PTH123
        modules.update(marshal.loads(file.read()))
    sys.meta_path.insert(0, _Finder())


class _Loader(SourceFileLoader):
    def get_code(self, fullname: str) -> CodeType:
        _, archive, start, size = modules[fullname]
        if archive not in _opened:
            _opened[archive] = os.open(archive, os.O_RDONLY)
        code: CodeType = marshal.loads(os.pread(_opened[archive], size, start))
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
