"""Children who need the same thing next, a few to a table."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import ceil
from typing import TypeVar

from kingscorner.game.cards import Rank
from kingscorner.game.rules import Variant
from kingscorner.language.text import _
from kingscorner.records import Skill
from kingscorner.teaching.progress.skills import Standing, Verdict
from kingscorner.teaching.progress.troubles import Mistake, Trouble

LARGEST = 6

Child = TypeVar("Child")


@dataclass(frozen=True)
class Need:
    title: str
    idea: str
    lesson_id: str | None = None

    @property
    def task_id(self) -> str:
        """What to assign. A game gives the tries that are still missing."""
        return self.lesson_id or Variant.LITTLE.value


COUNTING = Need(
    _("Counting down"), _("Lay out 5 to 1, count down together, then hide a card."), "count-down"
)
ONE_LOWER = Need(
    _("One lower"), _("Show a card and offer two more. Which has one fewer?"), "one-lower"
)
COLORS = Need(
    _("The other color"), _("Build a red, black, red, black snake together."), "other-color"
)
LOOKING = Need(
    _("Looking at every pile"), _("Point at each pile. What does it need?"), "take-a-card"
)
PLANNING = Need(
    _("Planning a turn"), _("After each card, ask: can you play another?"), "several-cards"
)
MORE_PLAY = Need(_("Too early to tell"), _("Give them the next turns on the tablets."))
READY = Need(_("Ready for more"), _("Let them play each other, with real cards."), "go-out")

NEEDS = (COUNTING, ONE_LOWER, COLORS, LOOKING, PLANNING, READY, MORE_PLAY)

_FOR_A_MISTAKE = {
    Mistake.COUNTS_UP: COUNTING,
    Mistake.WRONG_NUMBER: ONE_LOWER,
    Mistake.SAME_COLOR: COLORS,
    Mistake.OVERLOOKS: LOOKING,
    Mistake.STOPS_EARLY: PLANNING,
}
_FOR_A_SKILL = {Skill.COUNTING: ONE_LOWER, Skill.COLORS: COLORS, Skill.PLANNING: PLANNING}


def need_of(standings: Mapping[Skill, Standing], troubles: Sequence[Trouble]) -> Need:
    """What her report names first, or else her least steady skill."""
    if troubles:
        return COUNTING if isinstance(troubles[0], Rank) else _FOR_A_MISTAKE[troubles[0]]
    for verdict in (Verdict.HARD, Verdict.GROWING):
        for skill in Skill:
            if standings[skill].verdict is verdict:
                return _FOR_A_SKILL[skill]
    return READY if standings[Skill.COUNTING].verdict is Verdict.SECURE else MORE_PLAY


def commonest(needs: Sequence[Need]) -> Need:
    """For a group that the teacher has made. In a tie, the earlier skill wins."""
    return max(NEEDS, key=needs.count)


def small_groups(needs: Sequence[tuple[Child, Need]]) -> list[tuple[Need, list[Child]]]:
    """Too many for one table are split evenly. Those who only need more play are no table."""
    groups = []
    for need in NEEDS:
        if children := [child for child, hers in needs if hers is need]:
            tables = 1 if need is MORE_PLAY else ceil(len(children) / LARGEST)
            groups += [(need, children[table::tables]) for table in range(tables)]
    return groups
