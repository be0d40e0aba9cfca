"""A launch is as slow as what it imports, so a child's launch leaves the rest alone."""

import subprocess
import sys

NOT_FOR_A_CHILD = (
    "alembic",
    "flask.testing",
    "flask_compress",
    "kingscorner.cli",
    "kingscorner.services.class_list",
    "kingscorner.services.classroom.leading",
    "kingscorner.services.demo",
    "kingscorner.services.reports.child_report",
    "kingscorner.services.roster.children",
    "kingscorner.teaching.guide",
    "kingscorner.teaching.simulation",
    "kingscorner.web.demo",
    "kingscorner.web.grownups.routes",
    "kingscorner.web.whole_app",
    "sqlalchemy.dialects.postgresql",
    "sqlalchemy.orm",
)
HER_FIRST_TAP = """
import sys
from pathlib import Path
from tests.tablet_edition.owner import Owner

owner = Owner(Path(sys.argv[1]), compiled_templates=sys.argv[2])
owner.csrf_token = owner.open("/").csrf_token
assert owner.press("[data-action=go]").response.status_code == 200
print(*sys.modules)
"""


def test_her_first_tap_loads_nothing_of_the_other_pages(owner, compiled):
    owner.launch.close()
    command = [sys.executable, "-c", HER_FIRST_TAP, owner.folder, compiled]
    loaded = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout.split()
    assert "kingscorner.web.child.home" in loaded
    assert [name for name in NOT_FOR_A_CHILD if name in loaded] == []


def test_her_screens_need_no_other_page(owner):
    app = owner.launch.app
    owner.csrf_token = owner.open("/").csrf_token
    owner.start(rules="little")
    assert owner.play_to_the_end().winner
    for rule in app.url_map.iter_rules():
        if "GET" in rule.methods and not rule.arguments:
            assert owner.open(rule.rule).response.status_code < 500, rule
    assert owner.launch.app is app


def test_her_game_goes_on_after_the_other_pages_are_added(owner):
    owner.csrf_token = owner.open("/").csrf_token
    table = owner.start(rules="little")
    assert owner.pass_the_gate().one("#backups")
    owner.page = table
    assert owner.take_a_step().revision == table.revision + 1


def test_the_gate_is_reached_though_the_database_takes_no_more_writes(owner):
    with owner.launch._database.only_reading():
        assert owner.open("/grownups/").one("[name=sum]")
