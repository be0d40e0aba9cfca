"""A class's small groups: those that its teacher has kept, and suggestions for everyone else."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, count

from kingscorner.language.catalogs import languages
from kingscorner.language.text import into, joined
from kingscorner.records import Player
from kingscorner.store.classroom.small_groups import SmallGroup
from kingscorner.teaching.report.small_groups import Need, commonest, small_groups


@dataclass(frozen=True)
class Grouped:
    name: str
    need: Need
    children: list[Player]
    kept_id: int | None = None


def small_groups_of(needs: list[tuple[Player, Need]], kept: Sequence[SmallGroup]) -> list[Grouped]:
    grouped = []
    for each in kept:
        if theirs := [(child, need) for child, need in needs if child.id in each.child_ids]:
            shared = commonest([need for _, need in theirs])
            grouped.append(Grouped(each.name, shared, [child for child, _ in theirs], each.id))
    placed = {child_id for each in kept for child_id in each.child_ids}
    rest = [(child, need) for child, need in needs if child.id not in placed]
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
