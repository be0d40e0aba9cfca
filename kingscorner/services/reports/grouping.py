"""A class's small groups: those that its teacher has kept, and suggestions for everyone else."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, count

from kingscorner.language.catalogs import languages
from kingscorner.language.text import into, joined
from kingscorner.records import Player
from kingscorner.services.reports.class_report import ClassReport
from kingscorner.store.people.small_groups import SmallGroup
from kingscorner.teaching.progress.small_groups import Need, commonest, small_groups


@dataclass(frozen=True)
class Grouped:
    name: str
    need: Need
    children: list[Player]
    kept_id: int | None = None


def small_groups_of(report: ClassReport, kept: Sequence[SmallGroup]) -> list[Grouped]:
    grouped = []
    for each in kept:
        if lines := [line for line in report.lines if line.child.id in each.child_ids]:
            need = commonest([line.need for line in lines])
            grouped.append(Grouped(each.name, need, [line.child for line in lines], each.id))
    placed = {child_id for each in kept for child_id in each.child_ids}
    rest = [(line.child, line.need) for line in report.lines if line.child.id not in placed]
    for need, children in small_groups(rest):
        grouped.append(Grouped(_unused(need.title, grouped), need, children))
    return grouped


def _unused(title: str, grouped: list[Grouped]) -> str:
    """A kept suggestion has its name in the language of whoever kept it."""
    taken = {each.name for each in grouped}
    numbered = (joined([title, number]) for number in count(2))
    return next(
        name
        for name in chain([title], numbered)
        if taken.isdisjoint(into(name, language) for language in languages())
    )
