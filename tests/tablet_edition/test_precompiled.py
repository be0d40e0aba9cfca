import builtins
import marshal
from dataclasses import FrozenInstanceError, make_dataclass

import pytest

from kingscorner.tablet_edition import precompiled


def a_dataclass(default):
    return make_dataclass("Stone", [("number", int, default)], frozen=True)


def test_a_start_compiles_no_snippet_that_the_build_has_kept(monkeypatch):
    monkeypatch.setattr(precompiled, "snippets", {})
    with precompiled.keeping_snippets():
        a_dataclass(default=1)
    built = marshal.dumps(precompiled.snippets)
    assert precompiled.snippets

    monkeypatch.setattr(precompiled, "snippets", marshal.loads(built))
    monkeypatch.setattr(precompiled, "compile", lambda text, *_: pytest.fail(text), raising=False)
    with precompiled.keeping_snippets():
        stone = a_dataclass(default=2)
    assert stone() == stone(2) != stone(1)
    with pytest.raises(FrozenInstanceError):
        stone().number = 3


def test_a_failed_import_leaves_exec_as_it_was():
    usual = builtins.exec
    with pytest.raises(ImportError), precompiled.keeping_snippets():
        raise ImportError
    assert builtins.exec is usual
