"""The rules and the lessons, worked through: where a child would move, the next slide does."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from random import Random

from kingscorner.game.rules import Variant
from kingscorner.records import CardStyle
from kingscorner.speech.lines import counting, lessons, rules
from kingscorner.speech.lines import demo as say
from kingscorner.teaching.demo.slides import Slide
from kingscorner.teaching.puzzles import posing, walkthrough
from kingscorner.teaching.puzzles import puzzle as puzzles
from kingscorner.teaching.puzzles.counts import Counting, CountScene, words
from kingscorner.teaching.puzzles.jobs.refereeing import GO_ON
from kingscorner.teaching.puzzles.jobs.scene import JobScene
from kingscorner.teaching.puzzles.lessons import Lesson
from kingscorner.teaching.puzzles.puzzle import Puzzle, Solving
from kingscorner.teaching.scenes.scene import Scene
from kingscorner.teaching.steps import Step
from kingscorner.teaching.turn import Choice, Tap

_LEFT_OUT = (lessons.NOW_YOU, rules.READY, counting.TAP_TO_COUNT)
_DEALING = ("shuffle", "hands", "table")  # kinds of spread


def of_the_rules(variant: Variant) -> Iterator[Slide]:
    return _worked_through(walkthrough.pages(variant))


def of_a_lesson(lesson: Lesson, number: int, cards: CardStyle = CardStyle.OURS) -> Iterator[Slide]:
    """Each number gives the same puzzles with other cards."""
    if cards is CardStyle.STANDARD:  # which have no circles or squares to speak of
        opening = tuple(step for step in lesson.opening if step.line != lessons.RED_AND_BLACK)
        lesson = replace(lesson, opening=opening)
    return _worked_through(posing.in_a_row(lesson, Random(number)))


def _worked_through(series: Iterable[Puzzle]) -> Iterator[Slide]:
    for puzzle in series:
        solving = puzzles.begin(puzzle)
        yield _slide(solving, puzzle.intro)
        while not solving.is_solved:
            reply = puzzles.act(solving, Tap(solving.right_action))
            solving = reply.state
            yield _slide(solving, reply.steps)
    yield replace(_slide(solving, [Step(say.ALL_DONE)]), is_closing=True)


def _slide(solving: Solving, steps: Iterable[Step]) -> Slide:
    kept = [step for step in steps if step.line not in _LEFT_OUT]
    if kept and words.WHOLE in kept[-1].spots:  # nobody in the room can take a shape
        kept += [words.ONE_IS_TAKEN, words.WHAT_IS_LEFT]
    reworded = [replace(step, line=say.FOR_A_CLASS.get(step.line, step.line)) for step in kept]
    scene = replace(puzzles.scene(solving, reworded), idle_prompts=())
    has_a_task = not solving.is_solved and solving.right_action != Choice(GO_ON)
    return Slide(scene, waits=has_a_task and not _keeps_a_beat(scene))


def _keeps_a_beat(scene: Scene) -> bool:
    """A count or a deal that has begun would fall apart if each step left time to think."""
    if scene.steps and scene.steps[-1].line.endswith("?"):
        return False
    if isinstance(scene, CountScene):
        return scene.count.kind is Counting.ROCKET and bool(scene.answered)
    return isinstance(scene, JobScene) and scene.spread.kind in _DEALING and bool(scene.spread.done)
