"""Practice: a small lesson made for her, on the steps of the ladder that she misses."""

from collections.abc import Sequence
from random import Random

from kingscorner.game.cards import Rank
from kingscorner.speech.lines import lessons as say
from kingscorner.teaching.puzzles.counts import Counting, CountPattern
from kingscorner.teaching.puzzles.lessons import Lesson, one_step
from kingscorner.teaching.puzzles.pattern import Pattern
from kingscorner.teaching.puzzles.posing import opening_with, pose
from kingscorner.teaching.puzzles.puzzle import Puzzle, Stage
from kingscorner.teaching.steps import Step, on_the_ladder

PRACTICE = "practice"


def lesson_on(steps: Sequence[Rank]) -> Lesson:
    """Her hardest step, with another in between, so that she has to think of it afresh."""
    patterns: tuple[Pattern, ...] = (Pattern("a0", "b-1", "a-1 b+1 b-2", base=(3, 9)),) * 2
    if steps:
        hardest = steps[0]
        other = steps[1] if steps[1:] else Rank(hardest - 1 if hardest > Rank.TWO else hardest + 1)
        patterns = tuple(map(_among_her_mistakes, (hardest, hardest, other, hardest)))
    return Lesson(PRACTICE, "", (Step(say.PRACTICE),), say.FIND_THE_CARD, patterns)


def teaching(step: Rank, rng: Random) -> list[Puzzle]:
    """What comes before she is asked."""
    if step > Rank.TEN:
        shown = pose(one_step(step, "b-2"), step, Stage.SHOWN, rng)
        pictures = on_the_ladder(say.PICTURE_CARDS, Rank.KING, Rank.QUEEN, Rank.JACK, Rank.TEN)
        return [opening_with(shown, pictures)]
    kinds = (Counting.TAKE_ONE, Counting.STAIRS)
    return [pose(CountPattern(kind, (step, step)), step, Stage.HELPED, rng) for kind in kinds]


def _among_her_mistakes(step: Rank) -> Pattern:
    """The same color, one up, and two down."""
    near = [f"b{offset:+}" for offset in (1, -2, 0) if Rank.ACE <= step + offset < Rank.KING]
    return one_step(step, " ".join(["a-1", *near[:2]]))
