"""Owl plays a chain out: for a class that asks, or for a child whose round is running long."""

from kingscorner.speech.lines import lessons
from kingscorner.teaching.puzzles import puzzle as puzzles
from kingscorner.teaching.puzzles.puzzle import Solving
from kingscorner.teaching.reply import Reply
from kingscorner.teaching.steps import Step, link_place
from kingscorner.teaching.turn import Tap, hints


def up_to_her_last_card(hers: Reply[Solving]) -> Reply[Solving]:
    """In place of what he would have said to her tap."""
    owls = played_out(hers.state, moves_to_leave=1)
    steps = [Step(lessons.THIS_ONE_TOGETHER), *owls.steps, Step(lessons.NOW_YOU)]
    return Reply(puzzles.lit(owls.state), steps, [*hers.log, *owls.log])


def played_out(solving: Solving, *, moves_to_leave: int = 0) -> Reply[Solving]:
    steps, log = [], []
    while solving.links_left > moves_to_leave and (move := solving.turn.best_move):
        made = map(link_place, range(len(solving.turn.moves)))
        steps.append(Step(hints.show(solving.turn.view, move).line, spots=(move.to, *made)))
        reply = puzzles.act(solving, Tap(move))
        steps += [step for step in reply.steps if step.flights]
        log += reply.log
        solving = reply.state
    return Reply(solving, [*steps, *(solving.puzzle.outro if solving.is_solved else ())], log)
