"""Every public name of each release can still be reached, and takes the same arguments."""

import ast
import inspect
import re
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import click
import pytest

from kingscorner.old_names import OLD_NAMES

ROOT = Path(__file__).parents[1]
RELEASES = sorted(ROOT.glob("tests/public_names/*.txt"))

SCRIPT = """
import kingscorner.services.keeping
from kingscorner.services import groups, tablets
from kingscorner.services.play import saved_games
from kingscorner.teaching.respond import Result, respond

assert kingscorner.store.players.get_player
kingscorner.services.keeping.GAMES_A_DAY = 3
print(saved_games.GAMES_A_DAY, Result.MOVED.name, respond.__name__, groups.look_at.__name__)
"""


def is_kept(line):
    place, *parameters = line.split()
    module, _, path = place.partition(":")
    *owners, name = path.split(".")
    owner = import_module(module)
    for each in owners:
        owner = getattr(owner, each)
    if not parameters or isinstance(getattr(owner, name), click.Command):
        return hasattr(owner, name) or name in inspect.get_annotations(owner)
    taken = inspect.signature(getattr(owner, name)).parameters
    added = [p for p in taken.values() if p.name not in (*parameters, "self")]
    is_optional = all(
        p.default is not p.empty or p.kind is p.VAR_POSITIONAL or p.kind is p.VAR_KEYWORD
        for p in added
    )
    return is_optional and [each for each in taken if each in parameters] == parameters


@pytest.mark.parametrize("release", RELEASES, ids=lambda file: file.stem)
def test_every_name_of_a_release_is_kept(release):
    lines = release.read_text("utf-8").splitlines()
    assert len(lines) > 1000
    assert [line for line in lines if not is_kept(line)] == []


def test_an_old_script_runs_in_a_new_process():
    said = subprocess.check_output([sys.executable, "-c", SCRIPT], cwd=ROOT, text=True)
    assert said.split() == ["3", "MOVED", "rule_on", "open_group"]


def test_our_own_code_uses_no_old_name():
    old = {f"kingscorner.{name.replace(':', '.')}" for name in OLD_NAMES}
    by_attribute = "|".join(
        name.split(".")[-1].replace(":", r"\.") for name in OLD_NAMES if ":" in name
    )
    used = []
    for folder in ("kingscorner", "scripts", "tests"):
        for file in set((ROOT / folder).rglob("*.py")) - {Path(__file__)}:
            text = file.read_text("utf-8")
            used += re.findall(rf"\b(?:{by_attribute})\b", text)
            for node in ast.walk(ast.parse(text)):
                if isinstance(node, ast.ImportFrom):
                    used += old & {node.module, *(f"{node.module}.{a.name}" for a in node.names)}
    assert used == []
