"""Simulated children who learn, by Corbett and Anderson's knowledge tracing (1995).

Each piece of knowledge is known or not, and none is forgotten. She slips on one that she knows
with the chance SLIP. Without it she guesses: evenly among the choices, or by counting up.

She learns a piece with the chance LEARN at each decision that needs it, once she knows the pieces
below it. That chance is the same in a game and in any round, with or without help, so no lesson is
better than another by assumption. Only what is practiced, and when, can differ.
"""

from dataclasses import dataclass, field
from random import Random

from kingscorner.game.cards import Card
from kingscorner.game.moves import Move, Refusal, misfit
from kingscorner.game.piles import PILES
from kingscorner.teaching.puzzles.puzzle import Puzzle
from kingscorner.teaching.turn import Action, Answer, Button, Choice, Tap, Turn

SLIP, LEARN = 0.05, 0.1
WAITS = 0.5  # for a glow that is coming, when she does not know

Piece = tuple[str, int]  # such as ("numeral", 4), or ("step", 4) for four to three
NUMERALS = frozenset(("numeral", n) for n in range(1, 11))
STEPS = frozenset(("step", n) for n in range(2, 14))
COLOR, KING, PILE = ("color", 0), ("king", 0), ("pile", 0)


def up_to(top: int, pieces: frozenset[Piece]) -> set[Piece]:
    return {piece for piece in pieces if piece[1] <= top}


@dataclass
class Child:
    puzzle: Puzzle | None = field(default=None, kw_only=True)  # that is before her

    def tap(self, turn: Turn, rng: Random) -> Tap:
        raise NotImplementedError


@dataclass
class Coin(Child):
    """Right with one chance at every try, and never learns. She takes a glow that is there."""

    chance: float

    def tap(self, turn: Turn, rng: Random) -> Tap:
        is_right = _is_lit(turn) or rng.random() < self.chance
        wrong = [] if is_right else _wrong(turn, self.puzzle)
        return Tap(rng.choice(wrong) if wrong else _right(turn), saw_glow=False)


@dataclass
class Learner(Child):
    knows: set[Piece]
    counts_up: bool = False
    learns: float = LEARN

    def tap(self, turn: Turn, rng: Random) -> Tap:
        right, wrong = _right(turn), _wrong(turn, self.puzzle)
        needed = self._needed(turn, right)
        missing = [piece for piece in needed if piece not in self.knows]
        if not _has_tried(turn):
            ready = [piece for piece in missing if self.knows.issuperset(_below(piece))]
            self.knows |= {piece for piece in ready if rng.random() < self.learns}
        if _is_lit(turn) or not wrong or not (missing or rng.random() < SLIP):
            return Tap(right, saw_glow=False)
        if not missing:
            return Tap(rng.choice(wrong), saw_glow=False)
        if turn.decision.glow_after and not _is_asked_in_a_game(turn) and rng.random() < WAITS:
            return Tap(right, saw_glow=True)
        tempting = [action for action in wrong if _tempts(turn, action, missing)]
        upward = [action for action in tempting if self.counts_up and _is_upward(turn, action)]
        return Tap(rng.choice(upward or [right, *tempting]), saw_glow=False)

    def _needed(self, turn: Turn, right: Action) -> list[Piece]:
        count = self.puzzle and self.puzzle.count
        if isinstance(right, Answer):
            names_it = count and (count.kind == "pips" or _starts_a_rocket(self.puzzle, right))
            return [("numeral", right.rank)] if names_it else _for_a_step(right.rank + 1)
        if not isinstance(right, Move):
            return []
        needed = [] if isinstance(right.pick, Card) else [PILE]
        if turn.view.piles[right.to]:
            return [*needed, COLOR, *_for_a_step(turn.lead_card(right).rank + 1)]
        return [*needed, *[KING] * right.to.is_corner]


def _starts_a_rocket(puzzle: Puzzle | None, right: Answer) -> bool:
    count = puzzle and puzzle.count
    return bool(count and count.kind == "rocket" and right.rank is count.asks[0].answer)


def _for_a_step(top: int) -> list[Piece]:
    return [piece for piece in (("numeral", top), ("numeral", top - 1)) if piece in NUMERALS] + [
        ("step", top)
    ]


def _below(piece: Piece) -> list[Piece]:
    """A step needs its two numerals."""
    return _for_a_step(piece[1])[:-1] if piece[0] == "step" else []


def _tempts(turn: Turn, action: Action, missing: list[Piece]) -> bool:
    """What she does know rules some choices out."""
    if not isinstance(action, Move) or not isinstance(action.pick, Card):
        return True
    last = turn.view.piles[action.to][-1]
    if action.pick.color is last.color and COLOR not in missing:
        return False
    knows_the_number = all(kind not in ("numeral", "step") for kind, _ in missing)
    return not knows_the_number or action.pick.rank == last.rank - 1


def _is_upward(turn: Turn, action: Action) -> bool:
    if isinstance(action, Answer) and turn.decision.ask:
        return action.rank == turn.decision.ask.answer + 2
    is_a_card = isinstance(action, Move) and isinstance(action.pick, Card)
    return is_a_card and turn.position.try_move(action) is Refusal.COUNTED_UP  # type: ignore[arg-type]


def _is_asked_in_a_game(turn: Turn) -> bool:
    return bool(turn.decision.ask and turn.decision.ask.pile)


def _is_lit(turn: Turn) -> bool:
    return turn.decision.is_lit and not _is_asked_in_a_game(turn)


def _has_tried(turn: Turn) -> bool:
    decision = turn.decision
    return bool(decision.wrong_tries or (decision.ask and decision.ask.tried))


def _right(turn: Turn) -> Action:
    if turn.decision.right_choices:
        return Choice(turn.decision.right_choices[0])
    if turn.decision.ask:
        return Answer(turn.decision.ask.answer)
    return turn.best_move or Button.DRAW


def _wrong(turn: Turn, puzzle: Puzzle | None) -> list[Action]:
    """She does not try the same number twice. Where nothing fits, she takes a card."""
    decision, view = turn.decision, turn.view
    if decision.right_choices:
        return [Choice(choice) for choice in decision.wrong_choices]
    if ask := decision.ask:
        count = puzzle and puzzle.count
        used = count.answered(ask) if count and count.kind == "rocket" else ()
        return [Answer(r) for r in ask.choices if r not in (ask.answer, *ask.tried, *used)]
    if not turn.good_moves and not turn.goal:
        return []
    piles = [to for to in PILES if view.piles[to]]
    moves = [Move(card, to) for card in view.hand for to in piles if misfit(view, card, to)]
    return [*moves] or [Button.DRAW] * bool(turn.good_moves and not turn.goal)
