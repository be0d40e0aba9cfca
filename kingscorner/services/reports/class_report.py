"""A whole class at a glance: each child by skill, and who might work together."""

from dataclasses import dataclass

from kingscorner.records import Group, Grownup, Player, Skill
from kingscorner.services import access, names
from kingscorner.services.csv_files import write_csv
from kingscorner.services.reports import child_report
from kingscorner.store.database import Database
from kingscorner.store.people import players
from kingscorner.teaching.progress.skills import Standing, Verdict
from kingscorner.teaching.progress.small_groups import Need, need_of, small_groups


@dataclass(frozen=True)
class ChildRow:
    child: Player
    standings: dict[Skill, Standing]
    need: Need


@dataclass(frozen=True)
class ClassReport:
    group: Group
    lines: list[ChildRow]  # by nickname
    small_groups: list[tuple[Need, list[Player]]]


def report_on(db: Database, grownup: Grownup, group_id: int) -> ClassReport:
    with db.reading() as tx:
        group = access.their_group(tx, grownup, group_id)
        children = players.children_of(tx, group.id)
        assessments = child_report.assess(tx, children)
    lines = []
    for child in names.in_order(children):
        found = assessments[child.id]
        lines.append(ChildRow(child, found.standings, need_of(found.standings, found.troubles)))
    return ClassReport(group, lines, small_groups([(line.child, line.need) for line in lines]))


def as_csv(report: ClassReport) -> bytes:
    columns = [f"{skill}{part}" for skill in Skill for part in ("", "_tries", "_percent_right")]
    rows = [[line.child.nickname, *_cells(line), line.need.title] for line in report.lines]
    return write_csv([["child", *columns, "small_group"], *rows])


def _cells(line: ChildRow) -> list[object]:
    cells: list[object] = []
    for standing in (line.standings[skill] for skill in Skill):
        percent = "" if standing.verdict is Verdict.TOO_EARLY else int(100 * standing.rate)
        cells += [standing.verdict.value, standing.tries, percent]
    return cells
