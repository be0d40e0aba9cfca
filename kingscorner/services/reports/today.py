"""A family or a class today: where each child is, and the few who need a grown-up."""

from dataclasses import dataclass
from enum import StrEnum

from kingscorner.records import Group, GroupKind, Grownup, Player
from kingscorner.services import access, clock, names
from kingscorner.services.active_time import day_of
from kingscorner.services.reports.glances import Glance, glances_at
from kingscorner.store.classroom import assignments
from kingscorner.store.database import Database
from kingscorner.store.people import players
from kingscorner.teaching.knowledge import Grasp

FEW = 3
LEFT_OUT_DAYS = 14


class Concern(StrEnum):
    STUCK = "stuck"
    LEFT_OUT = "left-out"  # while most of her class plays
    HARD = "hard"


@dataclass(frozen=True)
class Line:
    child: Player
    glance: Glance
    days_away: int | None  # none: she has never played
    is_assigned: bool  # the task that she is advised

    @property
    def is_away(self) -> bool:
        return self.days_away is None or self.days_away >= LEFT_OUT_DAYS


@dataclass(frozen=True)
class Today:
    group: Group
    lines: list[Line]  # by nickname

    @property
    def concerns(self) -> list[tuple[Concern, Line]]:
        """All who are stuck or left out. Others only make up a few, as their paths will help."""
        troubled = [x for x in self.lines if x.glance.advice.why and not x.glance.old_since]
        troubled.sort(key=lambda line: len(line.glance.those(Grasp.HARD)), reverse=True)
        left_out = self._left_out
        here = [line for line in troubled if line not in left_out]
        urgent = [(Concern.STUCK, line) for line in here if line.glance.advice.stuck_on]
        urgent += [(Concern.LEFT_OUT, line) for line in left_out]
        others = [(Concern.HARD, line) for line in here if not line.glance.advice.stuck_on]
        return urgent + others[: max(FEW - len(urgent), 0)]

    @property
    def has_begun(self) -> bool:
        return any(line.days_away is not None for line in self.lines)

    @property
    def _left_out(self) -> list[Line]:
        away = [line for line in self.lines if line.is_away]
        do_most_play = 2 * len(away) < len(self.lines)
        return away if do_most_play and self.group.kind is GroupKind.CLASS else []


def open_today(db: Database, grownup: Grownup, group_id: int) -> Today:
    with db.reading() as tx:
        group = access.their_group(tx, grownup, group_id)
        children = names.in_order(players.children_of(tx, group.id))
        waiting = {(each.player_id, each.task) for each in assignments.waiting_in(tx, group.id)}
    glances, lines = glances_at(db, group.id, children), []
    today = day_of(clock.now(), group.time_zone)
    for child in children:
        glance = glances[child.id]
        away = (today - day_of(glance.last_tap, group.time_zone)).days if glance.last_tap else None
        lines.append(Line(child, glance, away, (child.id, glance.advice.task.id) in waiting))
    return Today(group, lines)
