"""What a parent asks first: is she practicing, is she getting better, and what about tonight?"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date

from kingscorner.records import Attempt, Player
from kingscorner.store.classroom import assignments
from kingscorner.store.database import Transaction
from kingscorner.teaching.progress import path
from kingscorner.teaching.progress.trend import Trend
from kingscorner.teaching.tasks import TASKS, Task

DAYS_IN_A_HABIT = 3  # of seven


@dataclass(frozen=True)
class Practicing:
    week: dict[date, int]  # her minutes on each of the last seven days, today last
    last_day: date | None  # on which she played, however long ago

    @property
    def days(self) -> int:
        return sum(map(bool, self.week.values()))

    @property
    def is_a_habit(self) -> bool:
        return self.days >= DAYS_IN_A_HABIT


@dataclass(frozen=True)
class Tonight:
    task: Task
    waiting: list[Task]  # all that she has been assigned, her next one first


@dataclass(frozen=True)
class FirstScreen:
    practicing: Practicing
    trend: Trend
    tonight: Tonight


def tonight(
    tx: Transaction,
    child: Player,
    remedy: str | None,
    stars: Mapping[str, int],
    newest_first: Sequence[Attempt],
) -> Tonight:
    """With nothing to remedy, her next lesson; with none of those left, her game."""
    lesson = path.lesson_on_her_path(path.Record(stars=stars, attempts=newest_first))
    task = TASKS[remedy or (lesson.id if lesson else child.variant)]
    return Tonight(task, [TASKS[each.task] for each in assignments.waiting_for(tx, child.id)])
