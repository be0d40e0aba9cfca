"""A whole game, one open hand at a time. Each move is put to the class, and then shown."""

from collections.abc import Iterator
from dataclasses import replace
from math import inf

from kingscorner.game.cards import high_to_low
from kingscorner.game.planning import best_move, ranked_moves
from kingscorner.game.position import Position
from kingscorner.teaching.demo import questions, slide_lines, together
from kingscorner.teaching.demo.allowance import Allowance
from kingscorner.teaching.demo.slide_lines import CLASS
from kingscorner.teaching.demo.slides import Slide
from kingscorner.teaching.scenes.table import Opponent
from kingscorner.teaching.steps import Step
from kingscorner.teaching.tutor import endings
from kingscorner.teaching.tutor.scene import GameScene

SET_UP_ALLOWANCE = 3000  # positions; after them, each move is the plainest useful one


def slides(position: Position, *, was_dealt: bool) -> Iterator[Slide]:
    """A numbered deal is never cut short: printed plans rely on it, and its hands start small."""
    allowance = Allowance(inf if was_dealt else SET_UP_ALLOWANCE)
    yield _slide(position, position, slide_lines.the_opening(position, was_dealt=was_dealt))
    while not position.is_over:
        turn, position = _one_turn(position, allowance)
        yield from turn
    ending = endings.ending(together.seated_at(position))
    yield _slide(position, position, slide_lines.the_result(position), ending)


def _one_turn(start: Position, allowance: Allowance) -> tuple[list[Slide], Position]:
    """The slides of a turn, and the position that it leaves."""
    made, position = [], start
    while not position.is_over and position.turn == start.turn:
        view = position.view
        move = best_move(view) if allowance.covers(view) else next(iter(ranked_moves(view)), None)
        question = None
        # A turn's closing draw, and a bot with nothing to play, go by unasked to keep the pace.
        if move or (position.turn == CLASS and not position.has_moved):
            question = questions.ask(view, move)
            steps = slide_lines.the_question(position, question, opens_a_turn=position is start)
            made.append(replace(_slide(start, position, steps), question=question, waits=True))
        if move:
            steps, position = slide_lines.the_move(position, move), position.play(move)
        else:
            steps, position = slide_lines.the_end_of_a_turn(position, question), position.end_turn()
        made.append(replace(_slide(start, position, steps), question=question, is_revealed=True))
    return made, position


def _slide(
    start: Position, now: Position, steps: list[Step], ending: endings.Ending | None = None
) -> Slide:
    """It shows only the hand in play, with the slots that it had at the start of the turn."""
    turn, hand = start.turn, now.hands[start.turn]
    others = [
        Opponent(seat, slide_lines.face_of(seat), len(cards))
        for seat, cards in enumerate(now.hands)
        if seat != turn
    ]
    scene = GameScene(
        now.rules,
        now.piles,
        len(now.stock),
        steps=steps,
        ending=ending,
        opponents=others,
        hand=hand,
        slots=high_to_low({*start.hands[turn], *hand}),
    )
    return Slide(scene, turn=turn, face=slide_lines.face_of(turn), is_closing=bool(ending))
