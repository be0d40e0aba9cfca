"""How card chains follow her: up a little after one that she does alone, and down after a miss."""

from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

from kingscorner.game.rules import Rules, Variant
from kingscorner.speech.lines import chains as say
from kingscorner.teaching.puzzles.chains.grades import GRADES, Grade, grades_for
from kingscorner.teaching.puzzles.chains.laying_out import lay_out
from kingscorner.teaching.puzzles.puzzle import Puzzle, Solving, Stage
from kingscorner.teaching.steps import CHAIN, OWL, Sound, Step
from kingscorner.teaching.turn import Goal

SECONDS_A_MOVE = 5.5  # her tap, and Owl's answer
THINKING_A_MOVE = 2  # seconds, before she begins
ROUND_SECONDS = 165  # no chain begins that would end after this

# In grades, by how many she has ever missed: long strides find her level, and short ones keep it.
_STRIDES = (1.5, 0.6, 0.4)
_STRIDES_DOWN = 3  # for one up, so she stays where she does three in four
_TOO_LATE_SECONDS = 180  # even for the shortest chain
_OWLS_SECONDS_A_MOVE = 3
_TALK_SECONDS = 14  # before and after a chain


class Made(NamedTuple):
    moves: int
    was_alone: bool


@dataclass(frozen=True)
class Climb:
    # These three go with her from round to round.
    level: float = 0  # its whole part is her grade
    misses: int = 0
    longest: int = 0  # of the chains that she has made alone

    game: Variant = Variant.LITTLE  # the biggest that she has met
    seed: int = 0
    made: tuple[Made, ...] = ()  # in this round
    is_new: bool = False  # it is her first
    is_closing: bool = False

    @property
    def grade(self) -> Grade:
        return grades_for(self.game)[int(self.level)]

    @property
    def score(self) -> int:
        """The moves in the longest chain that she made alone in this round."""
        return max((chain.moves for chain in self.made if chain.was_alone), default=0)

    def carried_over(self, game: Variant, seed: int) -> "Climb":
        is_new = not (self.longest or self.misses)
        return Climb(self.level, self.misses, self.longest, game, seed, is_new=is_new)._moved_by(0)

    def is_a_record(self, solving: Solving) -> bool:
        """Not in her first round, where nearly every chain would be one."""
        is_longer = solving.puzzle.links > self.longest > 0
        return is_longer and solving.is_solved and solving.was_alone and not self.is_new

    def after(self, solving: Solving) -> "Climb":
        moves, was_alone = solving.puzzle.links, solving.was_alone
        climb = replace(self, made=(*self.made, Made(moves, was_alone)))
        if self.is_closing:  # it was below her level, and says nothing of it
            return climb
        if not was_alone:
            return climb.after_a_miss()
        return replace(climb, longest=max(self.longest, moves))._moved_by(+1)

    def after_a_miss(self) -> "Climb":
        return replace(self, misses=self.misses + 1)._moved_by(-_STRIDES_DOWN)

    def _moved_by(self, strides: int) -> "Climb":
        level = self.level + strides * _STRIDES[min(self.misses, len(_STRIDES) - 1)]
        return replace(self, level=max(0, min(level, len(grades_for(self.game)) - 0.01)))


def first(climb: Climb) -> tuple[Climb, Puzzle]:
    links = [Step(say.A_LINK_A_MOVE, spots=(CHAIN,))] * climb.is_new
    return _posed(climb, climb.grade, Stage.ALONE, *links, Step(say.IN_ONE_TURN))


def following(climb: Climb, seconds: float) -> tuple[Climb, Puzzle] | None:
    """None ends the round. The climb already holds the result of the last chain."""
    if climb.is_closing:
        return None
    if seconds + _seconds_for(climb.grade) <= ROUND_SECONDS:
        is_longer = climb.grade.moves > climb.made[-1].moves
        line = say.A_LONGER_ONE if is_longer else say.ANOTHER_ONE
        return _posed(climb, climb.grade, Stage.ALONE, Step(line, spots=(CHAIN,)))
    if climb.made[-1].was_alone or seconds > _TOO_LATE_SECONDS:
        return None
    # A round ends on a success.
    short = GRADES[1 if climb.level >= 3 and seconds < ROUND_SECONDS else 0]
    return _posed(replace(climb, is_closing=True), short, Stage.HELPED, Step(say.A_SHORT_ONE))


def needs_a_hand(before: Solving, after: Solving, seconds: float) -> bool:
    """She is stuck, with so much left that the round could not end with her last card."""
    is_stuck = after.needed_help and after.turn.moves == before.turn.moves
    left = after.links_left
    return is_stuck and left > 1 and seconds + left * _OWLS_SECONDS_A_MOVE >= _TOO_LATE_SECONDS


def puzzle_of(grade: Grade, game: Variant, rng: Random) -> Puzzle:
    position = lay_out(grade, Rules(game), rng)
    return Puzzle(position, Goal(position.hand), Stage.ALONE, (), links=grade.moves)


def _posed(climb: Climb, grade: Grade, stage: Stage, *intro: Step) -> tuple[Climb, Puzzle]:
    """A tap that is sent again must bring the same puzzle."""
    puzzle = puzzle_of(grade, climb.game, Random(f"{climb.seed} {len(climb.made)}"))
    praise = say.ALL_PLAYED[(climb.seed + len(climb.made)) % len(say.ALL_PLAYED)]
    outro = (Step(praise, sound=Sound.WIN, cheers=(OWL,)),)
    return climb, replace(puzzle, stage=stage, intro=intro, outro=outro)


def _seconds_for(grade: Grade) -> float:
    return _TALK_SECONDS + grade.moves * (THINKING_A_MOVE + SECONDS_A_MOVE)
