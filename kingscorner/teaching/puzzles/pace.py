"""How a round follows her: how hard its next question is, and when it has gone on long enough."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from kingscorner.records import SmallSkill
from kingscorner.teaching.knowledge import Knowledge
from kingscorner.teaching.knowledge.table import taught_by
from kingscorner.teaching.puzzles.puzzle import Solving
from kingscorner.teaching.steps import Step

SIZES = (3, 5, 7, 10)  # the highest number in a question
ENOUGH_SECONDS = 100  # no new question begins after this
ON_A_ROLL_SECONDS = 130  # or after this, if she has just done one by herself
LATE_SECONDS = 160  # and now, if she needs help, she is shown whatever is left
LAST_SECONDS = 205  # for one who will not be shown, the round ends here
_TAP_SECONDS, _WORD_SECONDS, _LINE_SECONDS = 3, 0.35, 0.6

_COUNTS_FROM = {3: SmallSkill.DOWN_FROM_3, 5: SmallSkill.DOWN_FROM_5, 10: SmallSkill.DOWN_FROM_10}


@dataclass(frozen=True)
class Question:
    """Enough to ask the same thing again, with other cards."""

    level: int  # which of the lesson's patterns
    number: int  # its base


@dataclass(frozen=True)
class Pace:
    seed: int
    size: int
    most: int  # that the size may grow to
    is_quick: bool = False
    level: int = 1
    asked: Question | None = None  # none while she is at a puzzle that only teaches
    owed: Question | None = None  # she missed it twice, and will come back to it
    last_number: int = 0
    running: int = 0  # right by herself
    left_to_try: int = 0
    is_closing: bool = False

    def after(self, solving: Solving) -> "Pace":
        """Two up and one down keeps her right about three times in four."""
        if not self.asked:
            return self
        pace = replace(self, running=0, left_to_try=self.left_to_try + 1)
        if solving.was_alone:
            grows = self.running or self.is_quick
            size = min(self.most, _beside(self.size, +1)) if grows else self.size
            return replace(pace, running=self.running + 1, level=self.level + 1, size=size)
        if solving.has_missed:
            return replace(pace, level=max(1, self.level - 1), size=_beside(self.size, -1))
        return pace


def to_begin(lesson_id: str, knowledge: Knowledge, seed: int) -> Pace:
    """With numbers that she can nearly do. A lesson on anything else keeps to those she has."""
    has = max((top for top, skill in _COUNTS_FROM.items() if knowledge.can(skill)), default=0)
    taught = taught_by(lesson_id)
    if SmallSkill.NUMBERS_TO_10 in taught:
        size, most = (7, 10) if knowledge.can(SmallSkill.NUMBERS_TO_5) else (3, 5)
    elif SmallSkill.DOWN_FROM_10 in taught:
        size, most = {0: (3, 5), 3: (5, 5)}.get(has, (7, 10))
    else:
        size = 3 if SmallSkill.ONE_FEWER in taught else 5
        most = 10 if has == 10 else 5
    if knowledge.is_quick:
        size, most = max(size, 5), 10
    return Pace(seed, size, most, knowledge.is_quick)


def numbers_of(size: int) -> tuple[int, int]:
    """The least and the most that a question of this size is about."""
    return (2 if size == SIZES[0] else _beside(size, -1) + 1, size)


def seconds_for(steps: Iterable[Step]) -> float:
    """A tap and Owl's answer, reckoned from his words. No clock hurries a child who thinks."""
    lines = [step.line for step in steps if step.line]
    return _TAP_SECONDS + sum(_LINE_SECONDS + _WORD_SECONDS * len(x.split()) for x in lines)


def _beside(size: int, by: int) -> int:
    return SIZES[max(0, min(len(SIZES) - 1, SIZES.index(size) + by))]
