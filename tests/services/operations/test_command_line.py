"""A command that a page names is one that this installation has."""

import pytest

from kingscorner.services.operations import command_line
from tests.parent import Parent
from tests.visitor import Visitor


@pytest.mark.parametrize(("page", "name"), [("sign-in", "invite"), ("recover", "reset-password")])
def test_a_page_names_a_command_as_it_is_typed_here(app, monkeypatch, tmp_path, page, name):
    if page == "recover":
        Parent(app)  # with no account, there is nothing to recover

    def named():
        return Visitor(app).get(f"/grownups/{page}").one("code").text

    assert named() == f"python3 scripts/start.py {name}"
    monkeypatch.setattr(command_line, "_START", tmp_path / "an-installed-package-has-none")
    assert named() == f"kingscorner {name}"
