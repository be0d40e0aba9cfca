"""Which puzzle follows in a paced round, from how the last one went."""

from dataclasses import replace
from random import Random

from kingscorner.speech.lines import lessons as say
from kingscorner.teaching.knowledge.grasp import RIGHT_RUNNING
from kingscorner.teaching.puzzles.lessons import Lesson
from kingscorner.teaching.puzzles.pace import (
    ENOUGH_SECONDS,
    LAST_SECONDS,
    LATE_SECONDS,
    ON_A_ROLL_SECONDS,
    Pace,
    Question,
)
from kingscorner.teaching.puzzles.posing import number_for, opening_with, pose, together
from kingscorner.teaching.puzzles.puzzle import Puzzle, Solving, Stage
from kingscorner.teaching.steps import Step

_DRAWS = 6  # for a number other than the last, whose answer she would just repeat

Next = tuple[Pace, Puzzle]


def after(last: Solving, lesson: Lesson, pace: Pace, seconds: float, rng: Random) -> Next | None:
    """None ends the round. The pace already holds the result of the last puzzle."""
    if pace.is_closing or seconds >= LAST_SECONDS:
        return None
    enough = ON_A_ROLL_SECONDS if pace.running else ENOUGH_SECONDS
    has_time = seconds < enough and pace.running < RIGHT_RUNNING
    # Another question comes in between, or she would only repeat what she has just heard.
    if pace.owed and seconds < LATE_SECONDS and (pace.asked or not has_time):
        puzzle = replace(_pose(lesson, pace.owed, Stage.ALONE, rng), is_asked_again=True)
        pace = replace(pace, asked=pace.owed, owed=None)
        return pace, opening_with(puzzle, Step(say.THAT_ONE_AGAIN))
    if has_time:
        return _show_help_and_let_her(last, lesson, pace, rng)
    if last.has_missed:  # a round ends on a success
        pace = replace(pace, asked=None, is_closing=True)
        return pace, together(shown(lesson, pace.size, rng), say.TOGETHER)
    return None


def question(lesson: Lesson, pace: Pace, stage: Stage, rng: Random) -> Next:
    """Past the lesson's last pattern, its two hardest take turns."""
    last = len(lesson.patterns) - 1
    level = pace.level if pace.level <= last else max(1, last - (pace.level - last) % 2)
    numbers = [number_for(lesson.patterns[level], pace.size, rng) for _ in range(_DRAWS)]
    number = next((each for each in numbers if each != pace.last_number), numbers[0])
    asked = Question(level, number)
    return replace(pace, asked=asked, last_number=number), _pose(lesson, asked, stage, rng)


def shown(lesson: Lesson, size: int, rng: Random) -> Puzzle:
    return _pose(lesson, Question(0, number_for(lesson.patterns[0], size, rng)), Stage.SHOWN, rng)


def _show_help_and_let_her(last: Solving, lesson: Lesson, pace: Pace, rng: Random) -> Next:
    went_well = pace.asked and last.puzzle.stage is Stage.HELPED and not last.has_missed
    is_alone = went_well or pace.running or (pace.is_quick and not pace.left_to_try)
    pace, puzzle = question(lesson, pace, Stage.ALONE if is_alone else Stage.HELPED, rng)
    is_news = went_well and pace.left_to_try == 1
    return pace, opening_with(puzzle, Step(say.ON_YOUR_OWN)) if is_news else puzzle


def _pose(lesson: Lesson, asked: Question, stage: Stage, rng: Random) -> Puzzle:
    return pose(lesson.patterns[asked.level], asked.number, stage, rng, task=lesson.task)
