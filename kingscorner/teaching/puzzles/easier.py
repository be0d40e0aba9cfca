"""The same question in an easier form: from a table of cards down to shapes that she can count."""

from dataclasses import replace
from random import Random

from kingscorner.game.cards import Card, Rank
from kingscorner.game.moves import Move, Refusal
from kingscorner.speech.lines import lessons as say
from kingscorner.teaching.puzzles.counts import Count, Counting, CountPattern
from kingscorner.teaching.puzzles.lessons import Lesson, one_step
from kingscorner.teaching.puzzles.posing import number_for, pose
from kingscorner.teaching.puzzles.puzzle import Puzzle, Solving, Stage
from kingscorner.teaching.turn import Action, Ask

_EASIER = {
    Counting.GAP: Counting.STAIRS,
    Counting.ROCKET: Counting.STAIRS,
    Counting.STAIRS: Counting.FEWER,
    Counting.FEWER: Counting.TAKE_ONE,
}


def easier(solving: Solving, missed_with: Action, lesson: Lesson, rng: Random) -> Puzzle | None:
    """None where nothing is easier. The answer then glows."""
    puzzle, turn = solving.puzzle, solving.turn
    if puzzle.job or puzzle.stage is Stage.SHOWN:
        return None
    if puzzle.count and turn.decision.ask:
        return _with_amounts(puzzle.count, turn.decision.ask, rng)
    move = turn.best_move
    if not (move and isinstance(move.pick, Card) and (pile := turn.view.piles[move.to])):
        first = lesson.patterns[0]
        return pose(first, number_for(first, 5, rng), Stage.SHOWN, rng, task=lesson.task)
    step = pile[-1].rank
    is_the_color = (
        isinstance(missed_with, Move) and turn.position.try_move(missed_with) is Refusal.SAME_COLOR
    )
    if len(turn.view.hand) > 2 or sum(map(bool, turn.view.piles.values())) > 1:
        decoy = "a-1" if is_the_color else "b-2" if step >= Rank.FIVE else "b+1"
        is_named = is_the_color and step is not Rank.KING  # the task reads a side pile's color
        task = say.FIND_THE_COLOR if is_named else say.FIND_THE_CARD
        # In the other color, the card that Owl has just refused could be the right one.
        pattern = replace(one_step(step, decoy), color=pile[-1].color)
        return pose(pattern, step, Stage.HELPED, rng, task=task)
    if is_the_color or step > Rank.TEN:
        return None
    return _count(Counting.STAIRS, step, Stage.HELPED, rng)


def _with_amounts(count: Count, ask: Ask, rng: Random) -> Puzzle:
    """At the very bottom, Owl counts with her."""
    if ask.answer is count.top:  # she has not found the numeral itself
        stage = Stage.SHOWN if count.kind is Counting.PIPS else Stage.HELPED
        return _count(Counting.PIPS, ask.answer, stage, rng)
    step = ask.answer + 1
    if count.kind is Counting.TAKE_ONE:
        return _count(count.kind, step, Stage.SHOWN, rng)
    return _count(_EASIER[count.kind], step, Stage.HELPED, rng)


def _count(kind: Counting, number: int, stage: Stage, rng: Random) -> Puzzle:
    return pose(CountPattern(kind, (number, number)), number, stage, rng)
