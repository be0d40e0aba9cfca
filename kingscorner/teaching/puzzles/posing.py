"""Putting a question to her: a pattern becomes a puzzle, with what Owl says of it."""

from dataclasses import replace
from random import Random

from kingscorner.game.cards import Rank, high_to_low
from kingscorner.game.piles import SIDES
from kingscorner.game.rules import Variant
from kingscorner.speech.lines import lessons as say
from kingscorner.speech.phrase import Phrase
from kingscorner.teaching.puzzles import counts
from kingscorner.teaching.puzzles import puzzle as puzzles
from kingscorner.teaching.puzzles.counts import Count, CountPattern, words
from kingscorner.teaching.puzzles.jobs import Job
from kingscorner.teaching.puzzles.jobs.ruling import point_at_it
from kingscorner.teaching.puzzles.lessons import AnyPattern, Lesson
from kingscorner.teaching.puzzles.pace import SIZES, numbers_of
from kingscorner.teaching.puzzles.pattern import Pattern, mixed_up
from kingscorner.teaching.puzzles.puzzle import Puzzle, Stage
from kingscorner.teaching.steps import OWL, Step
from kingscorner.teaching.turn import Goal, Turn, hints
from kingscorner.teaching.turn.next_down import told


def number_for(pattern: AnyPattern, size: int, rng: Random) -> int:
    """A base that keeps every number within the size, as far as the pattern allows."""
    if not isinstance(pattern, Pattern | CountPattern):
        return 0
    above = pattern.above_its_base if isinstance(pattern, Pattern) else 0
    least, most = pattern.base
    return max(least, min(most, rng.randint(*numbers_of(size)), size - above))


def pose(
    pattern: AnyPattern,
    number: int,
    stage: Stage,
    rng: Random,
    *,
    task: str | Phrase = say.FIND_THE_CARD,
    game: Variant = Variant.EASY,
) -> Puzzle:
    """The task is for a puzzle with cards. The dealer follows the rules of her game."""
    if isinstance(pattern, CountPattern):
        puzzle = _count(replace(pattern, base=(number, number)).fill_in(rng), stage)
    elif isinstance(pattern, Pattern):
        puzzle = _cards(replace(pattern, base=(number, number)), stage, task, rng)
    else:
        puzzle = _job(pattern.fill_in(rng, game), stage)
    return replace(puzzle, outro=(Step(rng.choice(say.WELL_DONE), cheers=(OWL,)),))


def opening_with(puzzle: Puzzle, *steps: Step) -> Puzzle:
    return replace(puzzle, intro=(*steps, *puzzle.intro))


def together(shown: Puzzle, opening: str) -> Puzzle:
    """Owl helps her through it, and does not show it off as if it were new."""
    said = (step for step in shown.intro if step.line not in (say.WATCH_ME, say.NOW_YOU))
    return replace(shown, intro=(Step(opening), *said))


def in_a_row(lesson: Lesson, rng: Random, game: Variant = Variant.EASY) -> list[Puzzle]:
    """Each of its patterns once, with growing numbers: for a whole class, or for the dealer."""
    made, last = [], len(lesson.patterns) - 1
    for level, pattern in enumerate(lesson.patterns):
        stage = Stage.SHOWN if level < lesson.shown else Stage.HELPED
        opening = () if level else lesson.opening
        if level == last:
            stage, opening = Stage.ALONE, (Step(say.ON_YOUR_OWN),)
        number = number_for(pattern, SIZES[min(level, len(SIZES) - 1)], rng)
        puzzle = pose(pattern, number, stage, rng, task=lesson.task, game=game)
        made.append(opening_with(puzzle, *opening))
    return made


def _cards(pattern: Pattern, stage: Stage, task: str | Phrase, rng: Random) -> Puzzle:
    position, goal = pattern.fill_in(rng)
    if isinstance(task, Phrase):
        task = task(color=next(position.piles[s][-1].color for s in SIDES if position.piles[s]))
    if stage is Stage.SHOWN and goal.holds_back and not goal.draw:
        task = say.NOW_THE_KING_TOO
    # In a sorted hand, its place would give the right card away.
    hand = high_to_low(position.hand)
    slots = mixed_up(hand, rng) if pattern.is_mixed else tuple(rng.sample(hand, len(hand)))
    puzzle = Puzzle(position, goal, stage, (Step(task),), slots=slots)
    if stage is not Stage.SHOWN:
        return puzzle
    turn = puzzles.begin(puzzle).turn
    shown = (*_thinking_aloud(turn), *hints.in_a_turn(turn)[-1])
    return replace(puzzle, intro=(*puzzle.intro, Step(say.WATCH_ME), *shown, Step(say.NOW_YOU)))


def _thinking_aloud(turn: Turn) -> list[Step]:
    """Why this card, where it is for its number."""
    move = turn.best_move
    if move is None or turn.is_about_color or not (pile := turn.view.piles[move.to]):
        return []
    last = pile[-1].rank
    why = words.one_fewer(Rank(last - 1)) if last <= Rank.TEN else told(turn.view.rules, last)
    return [replace(why, spots=(move.to,))]


def _count(count: Count, stage: Stage) -> Puzzle:
    shown = words.shown(count) if stage is Stage.SHOWN else []
    return Puzzle(counts.TABLE, Goal(), stage, (words.task(count), *shown), count=count)


def _job(job: Job, stage: Stage) -> Puzzle:
    moment = job.moment(())
    intro = list(moment.arrival)
    if stage is Stage.SHOWN:
        intro += [*(step for step in moment.prompt if step not in intro), point_at_it(moment)]
    return Puzzle(counts.TABLE, Goal(), stage, tuple(intro), job=job)
