"""A teacher's questions: what can they do, who might work together, and how have they got on?"""

from collections import defaultdict
from dataclasses import dataclass, field

from kingscorner.records import Group, Grownup, Player, Skill, SmallSkill
from kingscorner.services import access, names
from kingscorner.services.csv_files import write_csv
from kingscorner.services.reports import child_report, class_figures
from kingscorner.services.reports.class_figures import Averages, Figures
from kingscorner.services.reports.grouping import Grouped, small_groups_of
from kingscorner.services.reports.today import Today, open_today
from kingscorner.store.classroom import small_groups
from kingscorner.store.database import Database
from kingscorner.store.people import players
from kingscorner.teaching.knowledge import SMALL_SKILLS, Grasp
from kingscorner.teaching.knowledge.skills import Standing, Verdict
from kingscorner.teaching.puzzles import checks
from kingscorner.teaching.puzzles.lessons import LESSONS
from kingscorner.teaching.report.small_groups import MORE_PLAY
from kingscorner.teaching.tasks import CHECKS

Bands = dict[Grasp | None, list[str]]  # nicknames; under none, those whose verdict is old


@dataclass(frozen=True)
class Scales:
    """What the table's figures are out of."""

    lessons: int = len(LESSONS)
    days: int = child_report.DAYS
    questions: int = checks.LENGTH
    by_guessing: int = checks.BY_GUESSING


@dataclass(frozen=True)
class Results:
    group: Group
    rows: list[tuple[Player, Figures]]  # by nickname
    averages: Averages | None
    scales: Scales = field(default_factory=Scales)


def by_skill(today: Today) -> dict[SmallSkill, Bands]:
    found: dict[SmallSkill, Bands] = {skill: defaultdict(list) for skill in SMALL_SKILLS}
    for line in today.lines:
        for each in line.glance.verdicts:
            band = found[each.skill][None if each.is_old else each.grasp]
            band.append(each.qualified(line.child.nickname or ""))
    return found


def small_groups_in(db: Database, today: Today) -> list[Grouped]:
    """Whoever's play is long past needs more of it first, whatever it showed."""
    with db.reading() as tx:
        kept = small_groups.of_a_class(tx, today.group.id)
    needs = [(x.child, MORE_PLAY if x.glance.old_since else x.glance.need) for x in today.lines]
    return small_groups_of(needs, kept)


def results_of(db: Database, grownup: Grownup, group_id: int) -> Results:
    with db.reading() as tx:
        group = access.their_group(tx, grownup, group_id)
        children = names.in_order(players.children_of(tx, group.id))
        figures = class_figures.figures_of(tx, group)
    rows = [(child, figures[child.id]) for child in children]
    return Results(group, rows, class_figures.averages(hers for _, hers in rows))


def as_csv(db: Database, grownup: Grownup, group_id: int) -> bytes:
    today = open_today(db, grownup, group_id)
    with db.reading() as tx:
        figures = class_figures.figures_of(tx, today.group)
    columns = [f"{skill}{part}" for skill in Skill for part in ("", "_tries", "_percent_right")]
    columns += ["small_group", "lessons_finished", f"minutes_last_{Scales.days}_days"]
    columns += ["last_played"]
    for topic in CHECKS:
        columns += [f"{topic.replace('-', '_')}_{part}" for part in ("right", "out_of", "date")]
    table = {child.id: x.name for x in small_groups_in(db, today) for child in x.children}
    rows = [
        [child.nickname, *_cells(standings), table[child.id], *_figures(figures[child.id])]
        for child, standings in ((line.child, line.glance.standings) for line in today.lines)
    ]
    return write_csv([["child", *columns], *rows])


def _cells(standings: dict[Skill, Standing]) -> list[object]:
    cells: list[object] = []
    for standing in (standings[skill] for skill in Skill):
        percent = "" if standing.verdict is Verdict.TOO_EARLY else int(100 * standing.rate)
        cells += [standing.verdict.value, standing.tries, percent]
    return cells


def _figures(figures: Figures) -> list[object]:
    """A result is two numbers, since a spreadsheet would take 7/10 for a day in July."""
    cells: list[object] = [figures.lessons, figures.minutes, figures.last_played or ""]
    for result in map(figures.checks.get, CHECKS):
        cells += [result.right, result.out_of, result.day] if result else [""] * 3
    return cells
