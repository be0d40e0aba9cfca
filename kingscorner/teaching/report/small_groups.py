"""Children who need the same thing next, a few to a table."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from typing import TypeVar

from kingscorner.game.rules import Variant
from kingscorner.language.text import _
from kingscorner.records import SmallSkill
from kingscorner.teaching.knowledge import SMALL_SKILLS, Grasp, Knowledge
from kingscorner.teaching.knowledge.evidence import counting_down_from
from kingscorner.teaching.knowledge.table import proved_by

LARGEST = 6
_TRIES_TO_TELL = 5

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


OF_A_SKILL = {
    skill: Need(about.title, about.by_hand, about.lessons[0])
    for skill, about in SMALL_SKILLS.items()
}
MORE_PLAY = Need(_("Too early to tell"), _("Give them the next turns on the tablets."))
READY = Need(_("Ready for more"), _("Let them play each other, with real cards."), "go-out")

NEEDS = (*OF_A_SKILL.values(), READY, MORE_PLAY)


def need_of(knowledge: Knowledge, in_doubt: SmallSkill | None = None) -> Need:
    """What her report names or what that rests on; else what she is working at, or meets next."""
    hard = [skill for skill in SMALL_SKILLS if knowledge.grasp(skill) is Grasp.HARD]
    if named := in_doubt or next(map(counting_down_from, knowledge.hard_steps), None):
        hard = [*(skill for skill in hard if skill in proved_by(named)), named]
    if not hard and knowledge.grasp(SmallSkill.BOTH_AT_ONCE) is Grasp.SECURE:
        return READY
    to_learn = [skill for skill in SMALL_SKILLS if not knowledge.can(skill)]
    working_at = [skill for skill in to_learn if knowledge.tries(skill) >= _TRIES_TO_TELL]
    coming = to_learn if knowledge.tries(SmallSkill.NEXT_NUMBER) >= _TRIES_TO_TELL else []
    return next((OF_A_SKILL[skill] for skill in (*hard, *working_at, *coming)), MORE_PLAY)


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
