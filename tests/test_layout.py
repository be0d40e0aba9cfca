"""The conventions of docs/code.md that import-linter cannot check."""

import ast
import re
from importlib import import_module
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PACKAGES = [file.parent for file in sorted(ROOT.glob("kingscorner/**/__init__.py"))]
SOURCE = {file: ast.parse(file.read_text("utf-8")) for file in ROOT.glob("kingscorner/**/*.py")}


def dotted(folder):
    return ".".join(folder.relative_to(ROOT).parts)


@pytest.mark.parametrize("folder", PACKAGES, ids=dotted)
def test_a_package_says_what_it_is_for(folder):
    assert import_module(dotted(folder)).__doc__


def test_only_a_use_case_opens_a_transaction():
    openers = [
        (file.name, node.name, [argument.arg for argument in node.args.args])
        for file, tree in SOURCE.items()
        for node in tree.body
        if isinstance(node, ast.FunctionDef) and not {"store", "cli"} & set(file.parts)
        if re.search(r"\.(reading|writing|playing)\(\)", ast.unparse(node))
        if "services" not in file.parts or node.args.args[0].arg != "db"
    ]
    assert openers == []


def test_the_tests_mirror_the_packages():
    folders = {file.parent.relative_to(ROOT / "tests") for file in ROOT.glob("tests/**/test_*.py")}
    strays = {folder.parts[0] for folder in folders if not (ROOT / "kingscorner" / folder).is_dir()}
    assert strays == {"browser", "scripts"}


def test_only_a_main_script_acts_on_import():
    may_act = ("main.js", "webkit.js")  # which must act before Pyodide's own import does
    scripts = [file for file in ROOT.glob("static/js/**/*.js") if file.name not in may_act]
    acts = r"^(?!import |export |const |function |async function )[a-z].*"
    texts = [script.read_text("utf-8") for script in scripts]
    assert texts
    assert [line for text in texts for line in re.findall(acts, text, re.MULTILINE)] == []


def test_no_two_animations_of_the_childs_screens_have_one_name():
    """All of her sheets are on one page, where the later would silently replace the earlier."""
    sheets = [*ROOT.glob("static/css/child/**/*.css"), *ROOT.glob("static/css/table/*.css")]
    sheets += ROOT.glob("static/css/*.css")
    names = [
        x for sheet in sheets for x in re.findall(r"@keyframes (\S+)", sheet.read_text("utf-8"))
    ]
    assert names
    assert {name for name in names if names.count(name) > 1} == set()


def test_no_sheet_needs_a_selector_that_the_oldest_chrome_lacks():
    sheets = [sheet for sheet in ROOT.glob("static/css/**/*.css") if sheet.stem != "tablet_edition"]
    assert sheets
    assert [sheet.name for sheet in sheets if ":has(" in sheet.read_text("utf-8")] == []


def test_no_shadow_is_animated_since_each_frame_would_be_painted_again():
    sheets = "".join(sheet.read_text("utf-8") for sheet in ROOT.glob("static/css/**/*.css"))
    motions = dict(re.findall(r"^@keyframes (\S+) (.*?)^}", sheets, re.DOTALL | re.MULTILINE))
    assert "breathe" in motions
    assert [name for name, frames in motions.items() if re.search("shadow|filter", frames)] == []
