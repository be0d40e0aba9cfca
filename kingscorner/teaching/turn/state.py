"""A child's turn: the moves so far, and the help that she has had with them."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from itertools import accumulate
from typing import Any

from kingscorner.game import planning
from kingscorner.game.cards import Card, Cards, Rank
from kingscorner.game.moves import Move, after, legal_moves, moving_cards
from kingscorner.game.piles import Pile
from kingscorner.game.position import Position
from kingscorner.game.view import View

LONGEST_TURN = 200  # moves; only part of a pile, going to and fro, can make a turn so long
HELD_BACK_SECONDS = 5  # before a glow that she is given time to do without
ANSWER, CHOICE = "answer:", "choice:"

_WORKED_OUT = ("_trail", "view", "goal_view", "good_moves")


class Button(StrEnum):
    DRAW = "draw"  # also the pass
    HINT = "hint"
    UNDO = "undo"
    READY = "ready"  # the next person has the tablet
    NEXT = "next"  # the next hand, or the next puzzle


@dataclass(frozen=True)
class Answer:
    """The big number that she tapped."""

    rank: Rank

    def __str__(self) -> str:
        return ANSWER + self.rank.label


@dataclass(frozen=True)
class Choice:
    """The thing that she tapped in a job."""

    id: str

    def __str__(self) -> str:
        return CHOICE + self.id


Action = Move | Button | Answer | Choice


@dataclass(frozen=True)
class Tap:
    action: Action
    saw_glow: bool = True  # only the browser knows; when it does not say, assume that she did
    is_assumed: bool = False  # and so it counts neither for her nor against her


@dataclass(frozen=True)
class Goal:
    """What a puzzle asks for. With nothing, she only watches."""

    cards: Cards = ()  # play them all
    any_move: bool = False
    draw: bool = False  # once the cards are played
    holds_back: bool = False  # she must choose whether to keep her king


@dataclass(frozen=True)
class Ask:
    """A number that Owl asks her for, and the big numbers that she chooses among."""

    answer: Rank
    choices: tuple[Rank, ...]
    pile: Pile | None = None  # whose next card it is
    tried: frozenset[Rank] = frozenset()
    wrong_tries: int = 0

    def after_trying(self, rank: Rank) -> "Ask":
        return replace(self, tried=self.tried | {rank}, wrong_tries=self.wrong_tries + 1)


@dataclass(frozen=True)
class Decision:
    """One position in which she must choose, however many taps that takes."""

    glow_after: int | None = 0  # seconds; None is only on request
    hints: int = 0
    wrong_tries: int = 0
    looked_again: bool = False
    glowed_late: bool = False  # it was held back, and she waited for it
    meant_a_pile: bool = False  # a wrong try was taken for picking that pile up
    ask: Ask | None = None  # it waits for her answer
    has_answered: bool = False  # with her last tap, and rightly
    right_choices: tuple[str, ...] = ()  # in a job, and
    wrong_choices: tuple[str, ...] = ()
    never_glows: bool = False  # not even after wrong tries, or with the last hint
    explained: Move | None = None  # her last tap, if it was a second miss and got a close-up

    @property
    def is_lit(self) -> bool:
        return self.glow_after == 0


@dataclass(frozen=True)
class Clues:
    """Cards that have been given away, and so can show nothing about her skill."""

    glowed: frozenset[Card] = frozenset()
    hinted: frozenset[Card] = frozenset()


@dataclass(frozen=True)
class Turn:
    start: Position
    moves: tuple[Move, ...] = ()
    decision: Decision = field(default_factory=Decision)
    clues: Clues = field(default_factory=Clues)
    goal: Goal | None = None
    needs_close_ups: bool = False  # in her hints, as she cannot yet say the next number
    may_keep_kings: bool = False  # she has been taught to hold them back
    # These two outlast an undo, so that replaying earns nothing twice.
    decisions_tried: int = 0
    cards_moved: frozenset[Card] = frozenset()

    @cached_property
    def _trail(self) -> tuple[Position, ...]:
        """The start, and the position after each move."""
        return tuple(accumulate(self.moves, Position.play, initial=self.start))

    @property
    def position(self) -> Position:
        return self._trail[-1]

    @cached_property
    def view(self) -> View:
        return self.position.view

    @cached_property
    def goal_view(self) -> View:
        """The view with only those cards in hand that the goal asks for."""
        if self.goal is None or (self.goal.any_move and not self.moves):
            return self.view
        return self.view._replace(hand=tuple(c for c in self.view.hand if c in self.goal.cards))

    @cached_property
    def good_moves(self) -> list[Move]:
        """The useful moves, but for a king worth keeping. In a puzzle, those toward its goal."""
        view = self.goal_view
        if self.position.is_over or not view.hand:
            return []
        if self.goal is None and self.may_keep_kings:
            return planning.but_for_kings_worth_keeping(view)
        moves = planning.ranked_moves(view)
        if self.goal is None:
            return moves
        if self.goal.any_move:  # a turn that she missed, though she may have meant to keep a king
            return sorted(moves, key=lambda move: move.plays_a_king)
        return [move for move in moves if planning.way_out(after(view, move)) is not None]

    @property
    def accepted_moves(self) -> list[Move]:
        if self.goal is None and not self.position.is_over and len(self.moves) < LONGEST_TURN:
            return legal_moves(self.view)
        return self.good_moves

    @property
    def best_move(self) -> Move | None:
        if not self.good_moves:
            return None
        return (planning.way_out(self.goal_view) or self.good_moves)[0]

    @property
    def is_keeping_a_king(self) -> bool:
        """Nothing else is left to play, so it would be untrue to say that nothing fits."""
        has_a_king = any(card.is_king for card in self.view.hand)
        return self.may_keep_kings and has_a_king and not self.good_moves

    @property
    def fitting_cards(self) -> frozenset[Card]:
        """The good cards that take finding. Any card can fill a space, so that is no clue."""
        moves = (m for m in self.good_moves if m.to.is_corner or self.view.piles[m.to])
        return frozenset(map(self.lead_card, moves))

    @property
    def is_given_away(self) -> bool:
        """Whether a glow or a hint has already pointed at an answer."""
        clues = self.clues.glowed | self.clues.hinted
        return self.decision.is_lit or self.decision.hints > 0 or bool(self.fitting_cards & clues)

    @property
    def may_draw(self) -> bool:
        return self.goal is None or self.goal.draw

    @property
    def is_about_color(self) -> bool:
        """A puzzle in which all her cards have the same number."""
        hand = self.start.hand
        is_one_of_several = self.goal is not None and len(self.goal.cards) == 1 < len(hand)
        return is_one_of_several and len({card.rank for card in hand}) == 1

    @property
    def is_about_a_king(self) -> bool:
        """A puzzle that asks for nothing else."""
        return self.goal is not None and [card.is_king for card in self.goal.cards] == [True]

    def lead_card(self, move: Move) -> Card:
        """The card that has to fit: the one played, or the first of a moving pile."""
        return moving_cards(self.view, move)[0]

    def with_clues(
        self, glowed: frozenset[Card] = frozenset(), hinted: frozenset[Card] = frozenset()
    ) -> "Turn":
        return self._with(clues=Clues(self.clues.glowed | glowed, self.clues.hinted | hinted))

    def with_glow_after(self, seconds: int | None) -> "Turn":
        if seconds == self.decision.glow_after:
            return self
        return self.with_decision(glow_after=seconds)

    def with_close_ups(self, *, are_needed: bool) -> "Turn":
        return (
            self if are_needed == self.needs_close_ups else self._with(needs_close_ups=are_needed)
        )

    def with_decisions_tried(self, count: int) -> "Turn":
        return self._with(decisions_tried=count)

    def with_decision(self, **changes: Any) -> "Turn":
        return self._with(decision=replace(self.decision, **changes))

    def with_ask(self, ask: Ask | None) -> "Turn":
        """A new decision, which moves no card."""
        return self._with(decision=Decision(ask=ask))

    def with_move(self, move: Move) -> "Turn":
        moved = self.cards_moved | {self.lead_card(move)}
        turn = replace(self, moves=(*self.moves, move), decision=Decision(), cards_moved=moved)
        return turn._knowing(_trail=(*self._trail, self.position.play(move)))

    def without_its_last_move(self) -> "Turn":
        turn = replace(self, moves=self.moves[:-1], decision=Decision())
        return turn._knowing(_trail=self._trail[:-1])

    def _with(self, **changes: Any) -> "Turn":
        """For a change that moves no card, so all that was worked out still holds."""
        known = {name: value for name, value in vars(self).items() if name in _WORKED_OUT}
        return replace(self, **changes)._knowing(**known)

    def _knowing(self, **cached: object) -> "Turn":
        """Fills in cached properties, or each tap would play the whole turn again."""
        vars(self).update(cached)
        return self
