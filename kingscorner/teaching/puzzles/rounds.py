"""A round of puzzles: a lesson, a practice round, card chains, or a missed chance to try again.

A paced round makes each puzzle when its turn comes, from how the last one went.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from kingscorner.game.cards import Rank
from kingscorner.game.position import Position
from kingscorner.game.rules import Variant
from kingscorner.records import Face, Kind
from kingscorner.speech.lines import chains
from kingscorner.speech.lines import lessons as say
from kingscorner.teaching.knowledge import Knowledge
from kingscorner.teaching.knowledge.grasp import RIGHT_RUNNING
from kingscorner.teaching.puzzles import following, posing, practice
from kingscorner.teaching.puzzles import pace as paces
from kingscorner.teaching.puzzles import puzzle as puzzles
from kingscorner.teaching.puzzles.chains import WAY_OUT, showing
from kingscorner.teaching.puzzles.chains import climb as climbs
from kingscorner.teaching.puzzles.chains.climb import Climb
from kingscorner.teaching.puzzles.easier import easier
from kingscorner.teaching.puzzles.lessons import BY_ID, Lesson
from kingscorner.teaching.puzzles.pace import (
    ENOUGH_SECONDS,
    LAST_SECONDS,
    LATE_SECONDS,
    Pace,
)
from kingscorner.teaching.puzzles.practice import PRACTICE
from kingscorner.teaching.puzzles.puzzle import Puzzle, Solving, Stage
from kingscorner.teaching.reply import Reply
from kingscorner.teaching.steps import CHAIN, OWL, Sound, Step
from kingscorner.teaching.turn import Button, Goal, Tap
from kingscorner.teaching.tutor import log

TRICKY_TURN = "tricky-turn"
DOTS = 5

_KINDS = {PRACTICE: Kind.PRACTICE, WAY_OUT: Kind.WAY_OUT, TRICKY_TURN: Kind.RETRY}


@dataclass(frozen=True)
class Round:
    topic: str  # a lesson's id, PRACTICE, WAY_OUT or TRICKY_TURN
    solving: Solving
    to_come: tuple[Puzzle, ...] = ()  # before any that its pace makes
    done: int = 0  # of her dots
    solved_alone: int = 0
    is_finished: bool = False
    pace: Pace | None = None
    seconds: float = 0
    hard_steps: tuple[Rank, ...] = ()  # that she practices
    is_set_aside: bool = False  # Owl says so before the puzzle goes, or it would vanish under her
    easier: Puzzle | None = None  # which then follows; with none, her time is up
    had_its_crown: bool = False
    climb: Climb | None = None  # for card chains, in place of a pace

    @property
    def is_between_puzzles(self) -> bool:
        return self.is_set_aside or self.solving.is_solved

    @property
    def kind(self) -> Kind:
        return _KINDS.get(self.topic, Kind.LESSON)

    @property
    def length(self) -> int:
        """In dots."""
        return DOTS if self.pace or self.climb else self.done + 1 + len(self.to_come)

    @property
    def stars(self) -> int:
        """One for finishing, two for doing half by herself, and three for all, or three running."""
        if not self.pace:
            return min(3, 1 + self.solved_alone)
        if self.pace.running >= min(RIGHT_RUNNING, max(2, self.pace.left_to_try)):
            return 3
        return 2 if 2 * self.solved_alone >= max(1, self.pace.left_to_try) else 1

    @property
    def score(self) -> int:
        return self.climb.score if self.climb else self.stars

    @property
    def lesson(self) -> Lesson:
        return BY_ID.get(self.topic) or practice.lesson_on(self.hard_steps)


def of_a_lesson(
    lesson: Lesson, knowledge: Knowledge, rng: Random, game: Variant = Variant.EASY
) -> Round:
    """Owl shows it only if it is new to her."""
    if lesson.is_in_order:
        first, *others = posing.in_a_row(lesson, rng, game)
        return Round(lesson.id, puzzles.begin(first), tuple(others))
    pace = paces.to_begin(lesson.id, knowledge, rng.getrandbits(32))
    if knowledge.has_met(lesson.id) or (knowledge.is_quick and not lesson.is_a_new_rule):
        stage = Stage.ALONE if knowledge.is_quick else Stage.HELPED
        pace, first = following.question(lesson, pace, stage, rng)
    else:
        first = following.shown(lesson, pace.size, rng)
    return Round(lesson.id, puzzles.begin(posing.opening_with(first, *lesson.opening)), pace=pace)


def of_practice(knowledge: Knowledge, rng: Random) -> Round:
    """A step that she misses is taught before it is asked."""
    steps = tuple(knowledge.missed_steps[:2])
    lesson, pace = (
        practice.lesson_on(steps),
        paces.to_begin(PRACTICE, knowledge, rng.getrandbits(32)),
    )
    others: Sequence[Puzzle] = ()
    if steps:
        first, *others = practice.teaching(steps[0], rng)
    else:
        pace, first = following.question(lesson, pace, Stage.ALONE, rng)
    solving = puzzles.begin(posing.opening_with(first, *lesson.opening))
    return Round(PRACTICE, solving, tuple(others), pace=pace, hard_steps=steps)


def of_chains(last: Climb | None, game: Variant, rng: Random) -> Round:
    """She goes on from her last such round, with the rules of the biggest game that she has met."""
    climb, first = climbs.first((last or Climb()).carried_over(game, rng.getrandbits(32)))
    return Round(WAY_OUT, puzzles.begin(first), climb=climb)


def of_a_missed_chance(position: Position, opponent: Face) -> Round:
    """The opponent is whoever played just before her."""
    hands = (position.hand, position.hands[position.turn - 1])
    position = Position(position.rules, position.piles, hands, position.stock)
    intro, outro = (Step(say.TRICKY_TURN),), (Step(say.WELL_DONE[1]),)
    puzzle = Puzzle(position, Goal(any_move=True), Stage.ALONE, intro, outro, opponent)
    return Round(TRICKY_TURN, puzzles.begin(puzzle))


def start(round_: Round) -> Reply[Round]:
    steps = greet(round_)
    thinking = round_.solving.puzzle.links * climbs.THINKING_A_MOVE
    round_ = replace(round_, seconds=round_.seconds + paces.seconds_for(steps) + thinking)
    return Reply(round_, steps, [log.deal_entry(round_.solving.puzzle.position)])


def greet(round_: Round) -> list[Step]:
    if round_.is_finished:
        if round_.climb and round_.climb.made:
            return [Step(chains.LOOK_AT_THEM, sound=Sound.WIN, cheers=(OWL,))]
        if round_.topic not in BY_ID:
            return [Step(say.PRACTICE_DONE, cheers=(OWL,))]
        stars = Step(say.STARS[round_.stars - 1], sound=Sound.WIN, cheers=(OWL,))
        return [stars, Step(say.PRACTICE_DONE if round_.had_its_crown else say.CROWN)]
    if round_.is_set_aside:
        return [Step(say.NOT_QUITE if round_.easier else say.ANOTHER_DAY, is_awaited=True)]
    return puzzles.greet(round_.solving)


def act(round_: Round, tap: Tap) -> Reply[Round]:
    if round_.is_set_aside:  # whatever she taps
        next_, round_ = round_.easier, replace(round_, is_set_aside=False, easier=None)
        return _begin(round_, next_) if next_ else _finish(round_)
    if round_.is_finished or (tap.action is Button.NEXT and not round_.solving.is_solved):
        return Reply(round_, greet(round_))
    if tap.action is Button.NEXT:
        return _go_on(_with_its_result(round_))
    reply = puzzles.act(round_.solving, tap)
    if round_.climb and climbs.needs_a_hand(round_.solving, reply.state, round_.seconds):
        reply = showing.up_to_her_last_card(reply)
    solving, steps = reply.state, reply.steps
    is_a_miss = solving.misses > round_.solving.misses
    round_ = replace(round_, solving=solving)
    if round_.seconds >= LAST_SECONDS and not solving.is_solved and round_.topic != TRICKY_TURN:
        climb = round_.climb and round_.climb.after_a_miss()
        round_ = _set_aside(replace(round_, climb=climb), None)
    elif _is_late(round_) and solving.needed_help:
        round_ = replace(round_, solving=puzzles.lit(solving))
    elif is_a_miss and solving.misses >= 2:
        round_ = _for_an_easier_form(round_, tap)
    if round_.climb and round_.climb.is_a_record(solving):
        steps = [*steps, Step(chains.HER_LONGEST, spots=(CHAIN,))]
    if round_.is_set_aside:
        steps = [*(step for step in steps if step.flights), *greet(round_)]
    round_ = replace(round_, seconds=round_.seconds + paces.seconds_for(steps))
    # One chain in four is meant to be missed, so what she tries in them says nothing of her skills.
    attempts = [] if round_.climb else reply.attempts
    return Reply(round_, steps, reply.log, attempts, reply.picked)


def _is_late(round_: Round) -> bool:
    """The more of a chain is left, the sooner she must be shown it, or she could not finish."""
    return round_.seconds + round_.solving.links_left * climbs.SECONDS_A_MOVE >= LATE_SECONDS


def _for_an_easier_form(round_: Round, tap: Tap) -> Round:
    """If there is one. She then owes the question, if she owes no other and it is no repeat."""
    solving, pace = round_.solving, round_.pace
    if not (pace and (puzzle := easier(solving, tap.action, round_.lesson, _dice(round_, pace)))):
        return round_
    if puzzle.stage is Stage.SHOWN:
        puzzle = posing.together(puzzle, say.THIS_ONE_TOGETHER)
    else:
        puzzle = posing.opening_with(puzzle, Step(say.ANOTHER_LOOK))
    owed = pace.owed or (None if solving.puzzle.is_asked_again else pace.asked)
    pace = replace(pace.after(solving), asked=None, owed=owed)
    return _set_aside(replace(round_, pace=pace), puzzle)


def _set_aside(round_: Round, easier: Puzzle | None) -> Round:
    return replace(round_, solving=puzzles.unlit(round_.solving), is_set_aside=True, easier=easier)


def _with_its_result(round_: Round) -> Round:
    """A puzzle that is only there to teach earns nothing."""
    solving, pace = round_.solving, round_.pace
    was_alone = solving.was_alone and bool(not pace or pace.asked)
    pace = pace.after(solving) if pace else None
    climb = round_.climb.after(solving) if round_.climb else None
    round_ = replace(round_, pace=pace, climb=climb, solved_alone=round_.solved_alone + was_alone)
    return replace(round_, done=_dots_done(round_))


def _go_on(round_: Round) -> Reply[Round]:
    pace, seconds = round_.pace, round_.seconds
    if round_.to_come and seconds < (ENOUGH_SECONDS if pace else LAST_SECONDS):
        return _begin(replace(round_, to_come=round_.to_come[1:]), round_.to_come[0])
    if pace and (
        next_ := following.after(round_.solving, round_.lesson, pace, seconds, _dice(round_, pace))
    ):
        return _begin(replace(round_, pace=next_[0]), next_[1])
    if round_.climb and (chain := climbs.following(round_.climb, seconds)):
        return start(replace(round_, climb=chain[0], solving=puzzles.begin(chain[1])))
    return _finish(round_)


def _finish(round_: Round) -> Reply[Round]:
    round_ = replace(round_, is_finished=True, done=round_.length - 1)
    return Reply(round_, greet(round_))


def _begin(round_: Round, puzzle: Puzzle) -> Reply[Round]:
    if puzzle.outro == round_.solving.puzzle.outro:  # never the same praise twice running
        praise = say.WELL_DONE[say.WELL_DONE.index(puzzle.outro[0].line) - 1]
        puzzle = replace(puzzle, outro=(replace(puzzle.outro[0], line=praise),))
    return start(replace(round_, solving=puzzles.begin(puzzle)))


def _dots_done(round_: Round) -> int:
    """A paced round has no set length. Its dots fill as its end comes near, and never empty."""
    if round_.climb:
        return min(DOTS - 1, max(1, int(DOTS * round_.seconds / climbs.ROUND_SECONDS)))
    if not round_.pace:
        return round_.done + bool(round_.to_come)
    by_time = int((DOTS - 1) * round_.seconds / ENOUGH_SECONDS)
    return min(DOTS - 1, max(round_.done, 1, 2 * round_.pace.running, by_time))


def _dice(round_: Round, pace: Pace) -> Random:
    """A tap that is sent again must bring the same puzzle."""
    return Random(f"{pace.seed} {round_.seconds}")
