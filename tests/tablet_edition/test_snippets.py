import builtins
import marshal
from dataclasses import FrozenInstanceError, make_dataclass

import pytest

from kingscorner.tablet_edition import snippets


def a_dataclass(default):
    return make_dataclass("Stone", [("number", int, default)], frozen=True)


def test_a_start_compiles_no_snippet_that_the_build_has_kept(monkeypatch):
    monkeypatch.setattr(snippets, "compiled", {})
    with snippets.compiling_each_once():
        a_dataclass(default=1)
    built = marshal.dumps(snippets.compiled)
    assert snippets.compiled

    monkeypatch.setattr(snippets, "compiled", marshal.loads(built))
    monkeypatch.setattr(snippets, "compile", lambda text, *_: pytest.fail(text), raising=False)
    with snippets.compiling_each_once():
        stone = a_dataclass(default=2)
    assert stone() == stone(2) != stone(1)
    with pytest.raises(FrozenInstanceError):
        stone().number = 3


def test_a_failed_import_leaves_exec_as_it_was():
    usual = builtins.exec
    with pytest.raises(ImportError), snippets.compiling_each_once():
        raise ImportError
    assert builtins.exec is usual
