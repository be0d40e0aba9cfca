"""Simulated pupils, who tap as a child might, mistakes and all. They are models, not children."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Protocol

from kingscorner.game.cards import Rank
from kingscorner.game.moves import Move, Refusal, misfit
from kingscorner.game.piles import PILES, SIDES
from kingscorner.teaching.turn import Action, Answer, Ask, Button, Choice, Tap, Turn


class Tapper(Protocol):
    def tap(self, turn: Turn, rng: Random) -> Tap: ...


class RandomTapper:
    """Taps anything, at once. Only when she has been refused twice does she look for a glow."""

    def tap(self, turn: Turn, rng: Random) -> Tap:
        if turn.decision.is_lit and turn.decision.wrong_tries >= 2:
            return Tap(_right(turn, rng))
        return Tap(_guess(turn, rng), saw_glow=False)


@dataclass(frozen=True)
class GlowFollower:
    """Knows no rule. With nothing glowing she waits and asks, or if impatient, guesses."""

    is_patient: bool = True

    def tap(self, turn: Turn, rng: Random) -> Tap:
        if turn.decision.ask and turn.decision.ask.pile:  # no glow is coming
            return Tap(Button.HINT if self.is_patient else _guess(turn, rng), saw_glow=False)
        if turn.decision.is_lit or (self.is_patient and turn.decision.glow_after):
            return Tap(_right(turn, rng))
        if not self.is_patient:
            return Tap(_guess(turn, rng), saw_glow=False)
        if turn.decision.ask or turn.decision.right_choices:
            return Tap(Button.HINT)
        was_shown = turn.best_move and turn.lead_card(turn.best_move) in turn.clues.glowed
        if turn.decision.hints and (was_shown or not turn.best_move):
            return Tap(turn.best_move or Button.DRAW)
        return Tap(Button.HINT)


@dataclass(frozen=True)
class Careful:
    """Answers only when she is sure, and is then right. Otherwise she waits, or asks."""

    sure: float = 0.7  # a chance, rolled at every decision
    asks: bool = False  # for a hint, even when a glow is coming

    def tap(self, turn: Turn, rng: Random) -> Tap:
        decision = turn.decision
        if decision.is_lit or decision.hints:
            return GlowFollower().tap(turn, rng)
        if rng.random() < self.sure:
            return Tap(_right(turn, rng), saw_glow=False)
        return Tap(Button.HINT, saw_glow=False) if self.asks else GlowFollower().tap(turn, rng)


@dataclass(frozen=True)
class Pupil:
    """Knows the game, but slips. Each number is a chance, rolled at every decision."""

    slips: float = 0.05  # overlooks her move, or tries any card on any pile
    counts_up: float = 0  # when she holds a card one higher than a pile, in the other color
    ignores_color: float = 0  # and picks among all the cards with the right number
    weak_step: Rank | None = None  # half the time, she does not know what follows this rank
    stops_early: float = 0  # after a move, goes for the deck
    waits: float = 0  # for the glow, when one is coming
    asks: float = 0  # for a hint

    def tap(self, turn: Turn, rng: Random) -> Tap:
        decision = turn.decision
        if decision.ask:
            return Tap(Answer(self._answer(decision.ask, rng)), saw_glow=False)
        if decision.right_choices:
            slips = not decision.is_lit and rng.random() < self.slips
            return Tap((_guess if slips else _right)(turn, rng), saw_glow=False)
        if decision.is_lit or (decision.glow_after and rng.random() < self.waits):
            return Tap(_right(turn, rng))
        if decision.hints:
            return Tap(turn.best_move or Button.DRAW, saw_glow=False)
        return Tap(self._think(turn, rng), saw_glow=False)

    def _answer(self, ask: Ask, rng: Random) -> Rank:
        wrong = [rank for rank in ask.choices if rank is not ask.answer and rank not in ask.tried]
        if rng.random() < self.counts_up and (upward := [r for r in wrong if r == ask.answer + 2]):
            return upward[0]
        is_unsure = self.weak_step == ask.answer + 1 and rng.random() < 0.5
        return (
            rng.choice(wrong) if wrong and (is_unsure or rng.random() < self.slips) else ask.answer
        )

    def _think(self, turn: Turn, rng: Random) -> Action:
        if rng.random() < self.asks:
            return Button.HINT
        if rng.random() < self.slips:
            return rng.choice(_slips(turn, rng) or [Button.DRAW])
        if turn.moves and rng.random() < self.stops_early:
            return Button.DRAW
        if rng.random() < self.counts_up and (upward := _upward(turn)):
            return rng.choice(upward)
        if rng.random() < self.ignores_color and (clashes := _misfits(turn, Refusal.SAME_COLOR)):
            return rng.choice([*clashes, *turn.good_moves])
        return self._count_down(turn, _right(turn, rng), rng)

    def _count_down(self, turn: Turn, action: Action, rng: Random) -> Action:
        if not isinstance(action, Move) or not (pile := turn.view.piles[action.to]):
            return action
        if pile[-1].rank is not self.weak_step or rng.random() < 0.5:
            return action
        others = [
            move
            for move in _misfits(turn, Refusal.WRONG_NUMBER)
            if move.to is action.to and turn.lead_card(move).color is not pile[-1].color
        ]
        return rng.choice(others) if others else Button.DRAW


def _right(turn: Turn, rng: Random) -> Action:
    if turn.decision.right_choices:
        return Choice(rng.choice(turn.decision.right_choices))
    if turn.decision.ask:
        return Answer(turn.decision.ask.answer)
    return rng.choice(turn.good_moves) if turn.good_moves else Button.DRAW


def _slips(turn: Turn, rng: Random) -> Sequence[Action]:
    return [Button.DRAW] if rng.random() < 0.5 and turn.good_moves else _misfits(turn)


def _guess(turn: Turn, rng: Random) -> Action:
    if turn.decision.right_choices:
        return Choice(rng.choice(turn.decision.right_choices + turn.decision.wrong_choices))
    if turn.decision.ask:
        return Answer(rng.choice(turn.decision.ask.choices))
    sides = SIDES if turn.view.rules.has_pile_moves else ()
    pick = rng.choice([*turn.view.hand, *sides, None])
    return Move(pick, rng.choice(PILES)) if pick else Button.DRAW


def _misfits(turn: Turn, reason: Refusal | None = None) -> list[Move]:
    """The cards of her hand on piles that refuse them: for this reason, or for any."""
    view = turn.view
    return [
        Move(card, to)
        for card in view.hand
        for to in PILES
        if view.piles[to] and (found := misfit(view, card, to)) and reason in (None, found)
    ]


def _upward(turn: Turn) -> list[Move]:
    return [
        move
        for move in _misfits(turn, Refusal.COUNTED_UP)
        if turn.lead_card(move).color is not turn.view.piles[move.to][-1].color
    ]
