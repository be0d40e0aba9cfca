"""Keeps a script that was written for an earlier release running. Our own code uses none of these.

An old module is the same object as its successor, so patching one patches both.
"""

import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import ModuleType

# "old module": "new module", and then "module:old name": "new name in that module".
OLD_NAMES = {
    "services.accounts": "services.grownups.accounts",
    "services.activity": "services.play.active_time",
    "services.addresses": "services.operations.network",
    "services.backups": "services.operations.backups",
    "services.badges": "services.roster.badges",
    "services.children": "services.roster.children",
    "services.class_report": "services.reports.class_report",
    "services.codes": "services.short_codes",
    "services.erasing": "services.privacy.erasing",
    "services.exports": "services.privacy.exports",
    "services.groups": "services.roster.groups",
    "services.home": "services.play.home",
    "services.importing": "services.roster.class_import",
    "services.invitations": "services.grownups.invitations",
    "services.joining": "services.tablets.joining",
    "services.keeping": "services.play.saved_games",
    "services.learn": "services.play.puzzle_table",
    "services.limits": "services.play.daily_limit",
    "services.mixups": "services.roster.mixups",
    "services.new_game": "services.play.new_game",
    "services.passwords": "services.grownups.passwords",
    "services.picture_passwords": "services.tablets.picture_passwords",
    "services.replay": "services.reports.replay",
    "services.report_links": "services.reports.report_links",
    "services.sample": "services.operations.sample",
    "services.sessions": "services.grownups.sessions",
    "services.spreadsheets": "services.csv_files",
    "services.startup": "services.operations.startup",
    "services.walkthrough": "services.play.walkthrough",
    "store.attempts": "store.play.attempts",
    "store.belongings": "store.play.belongings",
    "store.devices": "store.people.devices",
    "store.games": "store.play.games",
    "store.groups": "store.people.groups",
    "store.grownups": "store.people.grownups",
    "store.guesses": "store.people.guesses",
    "store.history": "store.play.activity",
    "store.players": "store.people.players",
    "store.rooms": "store.people.rooms",
    "teaching.attempts": "teaching.turn.attempts",
    "teaching.coaching": "teaching.tutor.coaching",
    "teaching.comments": "teaching.turn.move_feedback",
    "teaching.demo.commentary": "teaching.demo.slide_lines",
    "teaching.endings": "teaching.tutor.endings",
    "teaching.fading": "teaching.tutor.fading",
    "teaching.game": "teaching.tutor.game",
    "teaching.hints": "teaching.turn.hints",
    "teaching.log": "teaching.tutor.log",
    "teaching.narration": "teaching.tutor.table_events",
    "teaching.path": "teaching.progress.path",
    "teaching.progress.pupils": "teaching.simulation.pupils",
    "teaching.progress.simulation": "teaching.simulation.career",
    "teaching.prompts": "teaching.tutor.prompts",
    "teaching.respond": "teaching.turn.ruling",
    "teaching.retelling": "teaching.tutor.replay_text",
    "teaching.saving": "teaching.serialization",
    "teaching.scene": "teaching.tutor.scene",
    "services.grownups.accounts:named": "find_grownup",
    "services.grownups.invitations:look_at": "open_invitation",
    "services.play.home:look_around": "open_home",
    "services.privacy.exports:of_a_child": "export_child",
    "services.privacy.exports:of_a_group": "export_group",
    "services.reports.class_report:Line": "ChildRow",
    "services.room.watching:look_at": "watch_room",
    "services.room.watching:Overview": "RoomOverview",
    "services.roster.children:look_at": "open_child",
    "services.roster.groups:look_at": "open_group",
    "services.roster.groups:look_at_all": "list_groups",
    "services.roster.groups:Overview": "GroupOverview",
    "services.roster.mixups:look_at": "list_games_to_move",
    "teaching.progress.troubles:ladder": "rung_standings",
    "teaching.progress.troubles:Rung": "RungStanding",
    "teaching.turn.hints:ladder": "hints_for",
    "teaching.turn.hints:Rung": "Hint",
    "teaching.turn.ruling:Response": "Ruling",
    "teaching.turn.ruling:Result": "TapResult",
    "teaching.turn.ruling:respond": "rule_on",
}

_PREFIX = "kingscorner."


def _renamed_in(module: str) -> dict[str, str]:
    start = f"{module.removeprefix(_PREFIX)}:"
    return {old.removeprefix(start): new for old, new in OLD_NAMES.items() if old.startswith(start)}


def _moved_from(package: str) -> set[str]:
    places = (old.rpartition(".") for old in OLD_NAMES if ":" not in old)
    return {name for parent, _, name in places if _PREFIX + parent == package}


class _Moved(Loader):
    def exec_module(self, module: ModuleType) -> None:
        successor = OLD_NAMES[module.__name__.removeprefix(_PREFIX)]
        sys.modules[module.__name__] = import_module(_PREFIX + successor)


class _WithOldNames(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        for old, new in _renamed_in(module.__name__).items():
            setattr(module, old, getattr(module, new))

        def find_a_moved_module(name: str) -> ModuleType:
            if name not in _moved_from(module.__name__):
                raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}")
            return import_module(f"{module.__name__}.{name}")

        vars(module)["__getattr__"] = find_a_moved_module


class _Finder(MetaPathFinder):
    def find_spec(
        self, fullname: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if not fullname.startswith(_PREFIX):
            return None
        if fullname.removeprefix(_PREFIX) in OLD_NAMES:
            return ModuleSpec(fullname, _Moved())
        has_old_names = _renamed_in(fullname) or _moved_from(fullname)
        if has_old_names and (spec := PathFinder.find_spec(fullname, path)):
            spec.loader = _WithOldNames(fullname, str(spec.origin))
            return spec
        return None


def install() -> None:
    sys.meta_path.insert(0, _Finder())
