"""Today's puzzle: a card chain for a whole class, the same everywhere on one date."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from random import Random

from kingscorner.game.rules import Variant
from kingscorner.language.text import _, pgettext
from kingscorner.speech.lines import chains, lessons
from kingscorner.speech.lines import demo as say
from kingscorner.teaching.puzzles import puzzle as puzzles
from kingscorner.teaching.puzzles.chains.climb import puzzle_of
from kingscorner.teaching.puzzles.chains.grades import GRADES, Grade
from kingscorner.teaching.puzzles.chains.showing import played_out
from kingscorner.teaching.puzzles.puzzle import Puzzle, Solving
from kingscorner.teaching.scenes.scene import Scene
from kingscorner.teaching.scenes.table import TableScene
from kingscorner.teaching.steps import CHAIN, OWL, Sound, Step
from kingscorner.teaching.turn import Action, Button, Tap, hints


@dataclass(frozen=True)
class Size:
    title: str
    game: Variant
    moves: int
    grades: Sequence[Grade]  # they take turns, from day to day


SIZES = {
    "easier": Size(pgettext("a puzzle", "Easier"), Variant.LITTLE, 4, GRADES[2:3]),
    "middle": Size(_("Today’s puzzle"), Variant.FULL, 5, GRADES[4:7]),
    "harder": Size(pgettext("a puzzle", "Harder"), Variant.FULL, 8, GRADES[8:11]),
}


def puzzle_for(day: date, size: Size) -> Puzzle:
    grade = replace(size.grades[day.toordinal() % len(size.grades)], moves=size.moves)
    intro = [Step(chains.A_LINK_A_MOVE, spots=(CHAIN,))]
    if grade.in_spaces:  # which a class may not have met
        intro.append(Step(lessons.MOVE_A_PILE))
    outro = (Step(say.WE_WIN, sound=Sound.WIN, cheers=(OWL,)), Step(say.ALL_DONE))
    puzzle = puzzle_of(grade, size.game, Random(f"{day} {size.moves}"))
    return replace(puzzle, intro=(*intro, Step(say.IN_ONE_TURN)), outro=outro)


def replay(puzzle: Puzzle, taps: Sequence[Action]) -> tuple[Scene, Action | None]:
    """The table after these taps, and what the clicker does next. `NEXT` lets Owl finish it."""
    solving, steps, picked = puzzles.begin(puzzle), list(puzzle.intro), None
    for action in taps:
        reply = played_out(solving) if action is Button.NEXT else puzzles.act(solving, Tap(action))
        solving, steps, picked = reply.state, reply.steps, reply.picked
    scene = replace(puzzles.scene(solving, steps), idle_prompts=())
    if isinstance(scene, TableScene):
        scene = replace(scene, picked=picked)
    return scene, _next_tap(solving)


def _next_tap(solving: Solving) -> Action | None:
    """Each hint in turn, and then that move."""
    turn = solving.turn
    if solving.is_solved:
        return None
    return Button.HINT if turn.decision.hints < len(hints.in_a_turn(turn)) else turn.best_move
