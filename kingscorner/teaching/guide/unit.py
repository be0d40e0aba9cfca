"""A teacher's unit of ten days, and its station cards. The words are in the two TOML files."""

import tomllib
from collections.abc import Callable
from dataclasses import dataclass
from importlib.resources import files
from typing import Any, NamedTuple

from kingscorner.language.text import _
from kingscorner.teaching.guide.standards import STANDARDS, Standard
from kingscorner.teaching.tasks import TASKS, Task

_NOT_MESSAGES = {"address", "standards", "station", "task", "tasks"}


class Station(NamedTuple):
    """A card that stands on a table, for children who cannot read."""

    title: str
    steps: dict[str, str]  # each picture's name, and its words


class Show(NamedTuple):
    address: str  # under /demo
    plan: str


class Question(NamedTuple):
    ask: str
    answer: str


class Adjustment(NamedTuple):
    plan: str  # at the card table
    task: Task  # to assign to that child


@dataclass(frozen=True)
class Day:
    number: int
    title: str
    aim: str
    ready: str  # what to put out
    show: Show
    say: tuple[str, ...]
    tasks: tuple[Task, ...]  # in the order in which she does them
    tablets: str  # what those are like
    station: Station  # with real cards
    watch: str  # what to look for there
    close: Question
    behind: Adjustment
    ahead: Adjustment
    standards: tuple[Standard, ...]

    @property
    def tablet_station(self) -> Station:
        is_shared = any(task.is_for_pairs for task in self.tasks)
        return STATIONS["shared_tablet" if is_shared else "tablet"]


def read(name: str, message: Callable[[str], object] = _) -> Any:
    """One of the TOML files, with each of its texts passed through `message`."""

    def marked(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: x if key in _NOT_MESSAGES else marked(x) for key, x in value.items()}
        return list(map(marked, value)) if isinstance(value, list) else message(value)

    return marked(tomllib.loads(files(__package__).joinpath(name).read_text("utf-8")))


def _day(number: int, written: dict[str, Any]) -> Day:
    behind, ahead = written["behind"], written["ahead"]
    looked_up: dict[str, Any] = {
        "show": Show(**written["show"]),
        "say": tuple(written["say"]),
        "tasks": tuple(TASKS[id_] for id_ in written["tasks"]),
        "station": STATIONS[written["station"]],
        "close": Question(**written["close"]),
        "behind": Adjustment(behind["plan"], TASKS[behind["task"]]),
        "ahead": Adjustment(ahead["plan"], TASKS[ahead["task"]]),
        "standards": tuple(STANDARDS[code] for code in written["standards"]),
    }
    return Day(number, **written | looked_up)


STATIONS = {id_: Station(**written) for id_, written in read("stations.toml").items()}
DAYS = {number: _day(number, written) for number, written in enumerate(read("unit.toml")["day"], 1)}
