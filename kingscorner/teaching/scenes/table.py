"""The piles and one hand of cards, in a puzzle or a game."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import ClassVar, NamedTuple

from kingscorner.game.cards import Card, Cards, Rank, high_to_low
from kingscorner.game.moves import Move
from kingscorner.game.piles import Pile, Piles
from kingscorner.game.rules import Rules
from kingscorner.records import Face
from kingscorner.speech.lines import counting, table
from kingscorner.speech.lines.hints import LOOK_AT_EACH_PILE
from kingscorner.teaching.scenes.ladder import Ladder
from kingscorner.teaching.scenes.scene import Scene
from kingscorner.teaching.steps import HINT, STOCK, Step
from kingscorner.teaching.turn import Ask, Decision, Turn, hints, move_feedback
from kingscorner.teaching.turn.state import HELD_BACK_SECONDS


@dataclass(frozen=True)
class Opponent:
    seat: int
    face: Face
    count: int
    is_awaited: bool = False  # she is having her turn, at another device
    is_away: bool = False  # Turtle plays her cards


class Offer(NamedTuple):
    """Where a card or pile may go, whether that is worth a glow, and whether it glows yet."""

    fits: tuple[Pile, ...]
    is_useful: bool
    glows: bool


class Links(NamedTuple):
    """A card chain has one for each move."""

    made: int
    in_all: int
    new: int = 0  # of those made; they wait for their cards to land


@dataclass(frozen=True)
class TableScene(Scene):
    template: ClassVar[str] = "puzzle"

    rules: Rules
    piles: Piles
    stock_size: int
    opponents: Sequence[Opponent] = ()
    hand: Cards = ()
    slots: Cards = ()  # the hand as the turn began: a played card leaves a gap, so nothing jumps
    fits: dict[Card | Pile, list[Pile]] = field(default_factory=dict)
    useful: frozenset[Card | Pile] = frozenset()  # what glows, once it is time
    should_draw: bool = False  # the deck glows, once it is time
    shown: Move | None = None  # by the last hint
    can_undo: bool | None = False  # none for no button at all
    picked: Pile | None = None  # it arrives picked up
    ask: Ask | None = None
    is_beginner: bool = True  # so a picked card says its name
    # A puzzle leaves out what its question does not need.
    left_out: frozenset[Pile | str] = frozenset()  # piles, and the deck
    has_picture_rungs: bool = True
    links: Links | None = None

    @property
    def ladder(self) -> Ladder:
        rungs = self.rules.ladder
        if not self.has_picture_rungs:
            rungs = tuple(rank for rank in rungs if rank <= Rank.TEN)
        return Ladder(rungs).asking(self.ask)

    def glows(self, pick: Card | Pile) -> bool:
        is_shown = self.shown is not None and self.shown.pick == pick
        return is_shown or (self.glow_after == 0 and pick in self.useful)

    def offer(self, pick: Card | Pile) -> Offer:
        return Offer(tuple(self.fits.get(pick, ())), pick in self.useful, self.glows(pick))


def of_a_turn(turn: Turn, steps: Sequence[Step]) -> TableScene:
    view, ask = turn.view, turn.decision.ask
    fits = defaultdict(list)
    for move in turn.accepted_moves:
        fits[move.pick].append(move.to)
    return TableScene(
        view.rules,
        view.piles,
        view.stock_size,
        steps=steps,
        hand=view.hand,
        slots=high_to_low(turn.start.hand),
        fits=dict(fits),
        useful=frozenset(move.pick for move in turn.good_moves),
        should_draw=turn.may_draw and not turn.good_moves,
        glow_after=_glow_after(turn.decision),
        shown=_shown_move(turn),
        can_undo=bool(turn.moves),
        idle_prompts=_idle_prompts(turn),
        likely_lines=[move_feedback.praised(turn, move).line for move in turn.good_moves[:3]],
        ask=ask,
    )


def _glow_after(decision: Decision) -> int | None:
    """A glow would answer Owl's question for her, and then the one about the color."""
    if decision.ask:
        return None
    is_finding_it = decision.has_answered and decision.hints
    return HELD_BACK_SECONDS if is_finding_it and decision.is_lit else decision.glow_after


def _shown_move(turn: Turn) -> Move | None:
    if not turn.decision.hints or turn.decision.never_glows:
        return None
    return turn.best_move if turn.decision.hints >= len(hints.in_a_turn(turn)) else None


def _idle_prompts(turn: Turn) -> list[Step]:
    if not turn.good_moves and not turn.may_draw:
        return []
    ask_for_help = Step(table.IDLE_ASK_FOR_HELP, spots=(HINT,))
    if turn.decision.ask:
        return [Step(counting.TAP_THE_NEXT_NUMBER), ask_for_help]
    if turn.decision.glow_after and not turn.good_moves:
        said = hints.to_end(turn)
        return [Step(LOOK_AT_EACH_PILE), Step(said, gesture=(STOCK, STOCK))]
    if not turn.decision.is_lit:
        return [Step(LOOK_AT_EACH_PILE), ask_for_help]
    if turn.good_moves:
        return [Step(table.IDLE_TAP_A_GLOW), ask_for_help]
    line = table.IDLE_TAP_THE_DECK if turn.view.stock_size else table.HOW_TO_PASS
    return [Step(line, gesture=(STOCK, STOCK))] * 2
