"""One tiny puzzle, and a child's way through it."""

from dataclasses import dataclass, replace
from enum import StrEnum

from kingscorner.game.position import Position
from kingscorner.records import Face
from kingscorner.teaching.reply import Reply
from kingscorner.teaching.steps import Step
from kingscorner.teaching.turn import Decision, Goal, Tap, Turn
from kingscorner.teaching.turn.ruling import TapResult, rule_on
from kingscorner.teaching.tutor import log, table_events
from kingscorner.teaching.tutor import scene as scenes
from kingscorner.teaching.tutor.scene import Opponent, Scene


class Stage(StrEnum):
    SHOWN = "shown"  # Owl shows the move, and it glows
    HELPED = "helped"  # it glows
    ALONE = "alone"  # it glows only on request


@dataclass(frozen=True)
class Puzzle:
    position: Position
    goal: Goal
    stage: Stage
    intro: tuple[Step, ...]
    outro: tuple[Step, ...] = ()
    opponent: Face = Face.TURTLE

    @property
    def glow_after(self) -> int | None:
        return None if self.stage is Stage.ALONE else 0


@dataclass(frozen=True)
class Solving:
    puzzle: Puzzle
    turn: Turn
    has_drawn: bool = False
    needed_help: bool = False  # a wrong try or a hint

    @property
    def is_solved(self) -> bool:
        return not self.turn.goal_view.hand and self.has_drawn == self.puzzle.goal.draw


def begin(puzzle: Puzzle) -> Solving:
    turn = Turn(puzzle.position, decision=Decision(puzzle.glow_after), goal=puzzle.goal)
    return Solving(puzzle, turn)


def act(solving: Solving, tap: Tap) -> Reply[Solving]:
    """A move that would put the goal out of reach is refused, so she is never stranded."""
    if solving.is_solved:
        return Reply(solving, list(solving.puzzle.outro))
    ruling = rule_on(solving.turn, tap)
    turn, steps, result = ruling.turn, list(ruling.steps), ruling.result
    if result in (TapResult.MOVED, TapResult.UNDONE):
        turn = turn.with_glow_after(solving.puzzle.glow_after)
    if result is TapResult.ENDED_TURN:
        steps += table_events.a_card_is_taken(turn.position, face_up=True)
    solving = Solving(
        solving.puzzle,
        turn,
        has_drawn=result is TapResult.ENDED_TURN,
        needed_help=solving.needed_help
        or result in (TapResult.REFUSED, TapResult.NUDGED, TapResult.HINTED),
    )
    if solving.is_solved:
        steps += solving.puzzle.outro
    entries = log.tap_entries(tap, result)
    return Reply(solving, steps, entries, list(ruling.attempts), ruling.picked)


def scene(solving: Solving, steps: list[Step]) -> Scene:
    position = solving.turn.position
    if solving.has_drawn:
        position = position.end_turn()
        turn = Turn(replace(position, turn=0), goal=Goal())
    else:
        turn = solving.turn
    return replace(
        scenes.of_a_turn(turn, steps),
        opponents=[Opponent(1, solving.puzzle.opponent, len(position.hands[1]))],
        can_undo=bool(turn.moves) and not solving.is_solved,
    )
