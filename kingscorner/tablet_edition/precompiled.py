"""All that a launch would have to find or compile, done once by the build and kept in a few files.

A launch loads 800 modules, and these compile some 700 small texts as they load: the methods of
dataclasses and named tuples, annotations, and regular expressions. Whatever they lack is
done in the usual way. This reaches into the standard library, whose version the site pins.
"""

import inspect
import marshal
import os
import sys
from collections.abc import Callable
from functools import cache
from importlib import import_module
from importlib.machinery import ModuleSpec, SourceFileLoader
from pathlib import Path
from types import CodeType, SimpleNamespace
from typing import Any

INDEX = "compiled/index.bin"

modules: dict[str, tuple[str, str, int, int]] = {}  # by name: its source, and where its code lies
results: dict[tuple[Any, ...], Any] = {}  # by what was compiled


def load(folder: str) -> None:
    kept_modules, kept_results = marshal.loads(Path(folder, INDEX).read_bytes())
    modules.update(kept_modules)
    results.update(kept_results)
    sys.meta_path.insert(0, _Finder())
    remember_results()


def remember_results() -> None:
    """A module's own name hides the built-in one, so no other module is affected."""
    dataclasses = vars(import_module("dataclasses"))
    dataclasses["exec"] = lambda text, *scopes: exec(_compile(text, "<string>", "exec"), *scopes)
    # It works out each class's signature only to make up a docstring.
    dataclasses["inspect"] = SimpleNamespace(**vars(inspect) | {"signature": lambda *_, **__: ""})
    vars(import_module("collections"))["eval"] = lambda text, *scopes: eval(
        _compile(text, "<string>", "eval"), *scopes
    )
    vars(import_module("annotationlib"))["compile"] = _compile
    _remember_patterns(import_module("re._compiler"))


def _once(key: tuple[Any, ...], work: Callable[[], Any]) -> Any:
    if key not in results:
        results[key] = work()
    return results[key]


def _compile(text: Any, name: str, mode: str) -> Any:
    if not isinstance(text, str):
        return compile(text, name, mode)
    return _once((text, name, mode), lambda: compile(text, name, mode))


def _remember_patterns(compiler: Any) -> None:
    """A pattern cannot be marshalled, but the numbers that it is made from can."""
    usual = compiler.compile

    def parts_of(pattern: str, flags: int) -> tuple[Any, ...]:
        parsed = compiler._parser.parse(pattern, flags)
        code, state = list(map(int, compiler._code(parsed, flags))), parsed.state
        names = {number: name for name, number in state.groupdict.items()}
        by_number = tuple(map(names.get, range(state.groups)))
        return int(flags | state.flags), code, state.groups - 1, state.groupdict, by_number

    def compile_a_pattern(pattern: Any, flags: int = 0) -> Any:
        if type(pattern) is not str:
            return usual(pattern, flags)
        parts = _once((pattern, int(flags)), lambda: parts_of(pattern, flags))
        return compiler._sre.compile(pattern, *parts)

    compiler.compile = compile_a_pattern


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
