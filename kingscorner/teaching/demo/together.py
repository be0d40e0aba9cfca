"""The class against the bot: the tutor's own game, replayed from the teacher's taps."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from kingscorner.bots import Bot, gentle
from kingscorner.game.notation import write_position
from kingscorner.game.position import Position
from kingscorner.records import CHILD_FACES, Fading, Help
from kingscorner.speech.lines import endings
from kingscorner.teaching import tutor
from kingscorner.teaching.demo.allowance import Allowance
from kingscorner.teaching.steps import Step
from kingscorner.teaching.turn import Action, Button, Tap, hints
from kingscorner.teaching.tutor import scene as scenes
from kingscorner.teaching.tutor.game import BOT_FACE, Game, Seat
from kingscorner.teaching.tutor.scene import GameScene

HINT_ALLOWANCE = 2000  # positions, for the hints of earlier decisions

# Nothing glows unasked, so that the room does the thinking.
_THE_CLASS = Seat(CHILD_FACES[0], fading=Fading(Help.ON_REQUEST, is_fixed=True))
_THE_BOT = Seat(BOT_FACE[Bot.GENTLE], Bot.GENTLE)


def seated_at(position: Position) -> Game:
    seats = (_THE_CLASS, *[_THE_BOT] * (len(position.hands) - 1))
    return tutor.start(position, seats, gentle.FIRST_DIAL).state


def replay(start: Position, taps: Sequence[Action], *, was_dealt: bool) -> tuple[Game, GameScene]:
    """The bot's luck is seeded by the deal, so the same taps always give the same game."""
    game, rng = seated_at(start), Random(write_position(start))
    steps, picked = tutor.greet(game, was_just_dealt=was_dealt), None
    if taps:
        reply = tutor.act(_catch_up(game, taps[:-1], rng), Tap(taps[-1]), rng)
        game, steps, picked = reply.state, reply.steps, reply.picked
    # Nothing is stored, so no tricky turn has been saved.
    steps = [step for step in steps if step.line != endings.TRY_IT_AGAIN]
    if game.winners:
        steps.append(Step(endings.PLAY_AGAIN))
    return game, replace(scenes.of_a_game(game, steps), idle_prompts=(), picked=picked)


def _catch_up(game: Game, taps: Sequence[Action], rng: Random) -> Game:
    """Past the allowance, a hint is worked out only if its decision is still open at the end.

    An earlier one moved no card, so leaving it out can change nothing but the closing praise.
    """
    allowance, put_off = Allowance(HINT_ALLOWANCE), 0
    for action in taps:
        turn = game.turn
        if action is Button.HINT and not allowance.covers(turn.view):
            put_off += 1
            continue
        game = tutor.act(game, Tap(action), rng).state
        if game.position is not turn.position:
            put_off = 0
    for _ in range(put_off):
        game = tutor.act(game, Tap(Button.HINT), rng).state
    return game


def next_tap(game: Game) -> Action | None:
    """What the clicker does: it gives each hint in turn, and then makes that move."""
    if game.position.is_over:
        return None
    turn = game.turn
    if turn.decision.hints < len(hints.hints_for(turn.view, turn.best_move)):
        return Button.HINT
    return turn.best_move or Button.DRAW
