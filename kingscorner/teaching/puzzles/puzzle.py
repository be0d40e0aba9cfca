"""One tiny puzzle, and a child's way through it."""

from dataclasses import dataclass, replace
from enum import StrEnum

from kingscorner.game import planning
from kingscorner.game.cards import Cards
from kingscorner.game.position import Position
from kingscorner.records import Face
from kingscorner.speech.catalog import has_line
from kingscorner.speech.lines import lessons
from kingscorner.speech.lines.chains import TAKE_YOUR_TIME
from kingscorner.speech.lines.table import UNDONE
from kingscorner.teaching.puzzles import counts
from kingscorner.teaching.puzzles.counts import Count, CountScene, words
from kingscorner.teaching.puzzles.jobs import Job
from kingscorner.teaching.puzzles.jobs import ruling as jobs
from kingscorner.teaching.puzzles.jobs.scene import JobScene, of_a_job
from kingscorner.teaching.puzzles.paring import pared_down
from kingscorner.teaching.reply import Reply
from kingscorner.teaching.scenes.table import Links, Opponent, TableScene, of_a_turn
from kingscorner.teaching.steps import Step
from kingscorner.teaching.turn import (
    Action,
    Answer,
    Button,
    Choice,
    Decision,
    Goal,
    Tap,
    Turn,
    asking,
    hints,
    move_feedback,
)
from kingscorner.teaching.turn.ruling import Ruling, TapResult, rule_on
from kingscorner.teaching.tutor import log, table_events

THINKING_SECONDS = 8  # before an answer glows, or she would never work it out

_A_NEW_DECISION = (TapResult.MOVED, TapResult.UNDONE, TapResult.CHOSEN)
_MISSES = (TapResult.REFUSED, TapResult.NUDGED, TapResult.MISCOUNTED)


class Stage(StrEnum):
    SHOWN = "shown"  # Owl shows the move, and it glows
    HELPED = "helped"  # it glows once she has had time to think
    ALONE = "alone"  # it glows only on request


@dataclass(frozen=True)
class Puzzle:
    position: Position
    goal: Goal
    stage: Stage
    intro: tuple[Step, ...]
    outro: tuple[Step, ...] = ()
    opponent: Face = Face.TURTLE
    count: Count | None = None  # which she does in place of playing a card
    job: Job | None = None  # likewise
    slots: Cards = ()  # the order of her hand, if it is mixed up
    is_asked_again: bool = False  # after its easier form
    links: int = 0  # in a card chain, the fewest moves that do it

    @property
    def glow_after(self) -> int | None:
        return {Stage.SHOWN: 0, Stage.HELPED: THINKING_SECONDS}.get(self.stage)


@dataclass(frozen=True)
class Solving:
    puzzle: Puzzle
    turn: Turn
    has_drawn: bool = False
    needed_help: bool = False  # a wrong try, a hint or the glow
    chosen: tuple[str, ...] = ()  # in a job
    has_missed: bool = False

    @property
    def was_alone(self) -> bool:
        return self.puzzle.stage is not Stage.SHOWN and not self.needed_help

    @property
    def misses(self) -> int:
        """At the decision that is before her."""
        decision = self.turn.decision
        return decision.wrong_tries + (decision.ask.wrong_tries if decision.ask else 0)

    @property
    def is_solved(self) -> bool:
        decision = self.turn.decision
        has_more = self.turn.goal_view.hand or decision.ask or decision.right_choices
        return not has_more and self.has_drawn == self.puzzle.goal.draw

    @property
    def links_left(self) -> int:
        """A roundabout way is right too, and makes her chain longer."""
        return len(planning.way_out(self.turn.view) or ()) if self.puzzle.links else 0

    @property
    def right_action(self) -> Action:
        if ask := self.turn.decision.ask:
            return Answer(ask.answer)
        if choices := self.turn.decision.right_choices:
            return Choice(choices[0])
        return self.turn.best_move or Button.DRAW


def begin(puzzle: Puzzle) -> Solving:
    decision = Decision(ask=puzzle.count.asks[0] if puzzle.count else None)
    if puzzle.job:
        decision = jobs.decision_at(puzzle.job.moment(()))
    turn = Turn(puzzle.position, decision=decision, goal=puzzle.goal)
    turn = replace(turn, may_keep_kings=puzzle.goal.holds_back)
    return Solving(puzzle, turn.with_glow_after(puzzle.glow_after))


def lit(solving: Solving) -> Solving:
    return replace(solving, turn=solving.turn.with_glow_after(0))


def unlit(solving: Solving) -> Solving:
    return replace(solving, turn=solving.turn.with_glow_after(None))


def greet(solving: Solving) -> list[Step]:
    """What is said when the puzzle is opened, not tapped."""
    puzzle, ask = solving.puzzle, solving.turn.decision.ask
    if solving.is_solved:
        return list(puzzle.outro)
    if puzzle.job and solving.chosen:
        return list(puzzle.job.moment(solving.chosen).prompt)
    if ask and not puzzle.count:
        return asking.as_it_stands(solving.turn.view, ask)
    if explained := solving.turn.decision.explained:
        return move_feedback.on_a_second_miss(solving.turn, explained)
    if ask and puzzle.count and puzzle.count.answered(ask):
        return words.count_with_her(puzzle.count, ask)
    return _as_said_today(puzzle)


def _as_said_today(puzzle: Puzzle) -> list[Step]:
    """A saved puzzle may hold a line that has since lost its clips and its translations."""
    steps = [step for step in puzzle.intro if not step.line or has_line(step.line)]
    if puzzle.count and (task := words.task(puzzle.count)).line not in (s.line for s in steps):
        steps.insert(0, task)
    return steps


def act(solving: Solving, tap: Tap) -> Reply[Solving]:
    """A move that would put the goal out of reach is refused, so she is never stranded."""
    if solving.is_solved:
        return Reply(solving, list(solving.puzzle.outro))
    ruling = _rule_on(solving, tap)
    turn, steps, result = ruling.turn, list(ruling.steps), ruling.result
    decision, job = solving.turn.decision, solving.puzzle.job
    had_glowed = decision.is_lit or bool(decision.glow_after and tap.saw_glow)
    is_help = result in (*_MISSES, TapResult.HINTED) or (
        had_glowed and result is not TapResult.NOTHING
    )
    needed_help = solving.needed_help or is_help
    if result in _A_NEW_DECISION or (solving.puzzle.count and result is TapResult.ANSWERED):
        is_led = needed_help and job and not jobs.takes_thought(job)
        turn = turn.with_glow_after(0 if is_led else solving.puzzle.glow_after)
    if result is TapResult.ENDED_TURN:
        steps += table_events.a_card_is_taken(turn.position, face_up=True)
    if solving.puzzle.goal.holds_back:
        steps += _about_her_king(turn, result)
    if result is TapResult.CHOSEN and isinstance(tap.action, Choice):
        solving = replace(solving, chosen=(*solving.chosen, tap.action.id))
    solving = replace(
        solving,
        turn=turn,
        has_drawn=result is TapResult.ENDED_TURN,
        needed_help=needed_help,
        has_missed=solving.has_missed or result in _MISSES,
    )
    if solving.is_solved:
        steps += solving.puzzle.outro
    entries = log.tap_entries(tap, result)
    return Reply(solving, steps, entries, list(ruling.attempts), ruling.picked)


def _about_her_king(turn: Turn, result: TapResult) -> list[Step]:
    if result is TapResult.ENDED_TURN:
        return [Step(lessons.KING_IS_KEPT)]
    if result is TapResult.NUDGED and not turn.may_draw:
        return [Step(lessons.NOW_THE_KING_TOO)]
    is_shown = result is TapResult.MOVED and turn.decision.is_lit and turn.is_keeping_a_king
    return hints.in_a_turn(turn)[-1] if is_shown else []


def _rule_on(solving: Solving, tap: Tap) -> Ruling:
    puzzle = solving.puzzle
    if puzzle.job:
        return jobs.rule_on(puzzle.job, solving.chosen, solving.turn, tap)
    if puzzle.count:
        return counts.rule_on(puzzle.count, solving.turn, tap)
    return rule_on(solving.turn, tap)


def scene(solving: Solving, steps: list[Step]) -> TableScene | CountScene | JobScene:
    if solving.puzzle.job:
        return of_a_job(solving.puzzle.job.moment(solving.chosen), solving.turn.decision, steps)
    if solving.puzzle.count:
        has_clues = solving.puzzle.stage is not Stage.ALONE
        return counts.scene(solving.puzzle.count, solving.turn.decision, steps, has_clues=has_clues)
    table, puzzle = whole_table(solving, steps), solving.puzzle
    if puzzle.goal.any_move:  # a turn from her own game, as she knew it
        return table
    if puzzle.links:
        table = _as_a_chain(table, solving)
    return pared_down(table, puzzle.position, puzzle.goal, puzzle.intro)


def _as_a_chain(table: TableScene, solving: Solving) -> TableScene:
    """Owl must not send her looking for a card that fits, which may be just the wrong move."""
    prompts, decision = list(table.idle_prompts), solving.turn.decision
    if prompts and not (decision.ask or decision.is_lit):
        prompts[0] = Step(TAKE_YOUR_TIME)
    is_undone = any(step.line == UNDONE for step in table.steps)
    new = 0 if is_undone else sum(bool(step.flights) for step in table.steps)
    made = len(solving.turn.moves)
    links = Links(made, made + solving.links_left, new)
    return replace(table, links=links, idle_prompts=prompts)


def whole_table(solving: Solving, steps: list[Step]) -> TableScene:
    position = solving.turn.position
    if solving.has_drawn:
        position = position.end_turn()
        turn = Turn(replace(position, turn=0), goal=Goal())
    else:
        turn = solving.turn
    shown = of_a_turn(turn, steps)
    return replace(
        shown,
        slots=solving.puzzle.slots or shown.slots,
        opponents=[Opponent(1, solving.puzzle.opponent, len(position.hands[1]))],
        can_undo=bool(turn.moves) and not solving.is_solved,
    )
