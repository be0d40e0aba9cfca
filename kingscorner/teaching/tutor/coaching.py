"""The coach's notes on a hand, and the tips and praise that come from them."""

from dataclasses import dataclass, replace

from kingscorner.game.cards import Card, Rank
from kingscorner.game.moves import Move, after
from kingscorner.game.piles import Pile
from kingscorner.game.planning import way_out
from kingscorner.game.position import Position
from kingscorner.game.view import View
from kingscorner.records import Outcome, Skill
from kingscorner.speech.lines import endings, lessons, table
from kingscorner.speech.lines import praise as for_a_move
from kingscorner.speech.lines.hints import FIND_A_KING
from kingscorner.teaching.turn import Turn
from kingscorner.teaching.turn.hints import is_whole_pile
from kingscorner.teaching.turn.ruling import Ruling, TapResult
from kingscorner.teaching.turn.state import HELD_BACK_SECONDS
from kingscorner.teaching.tutor.knows import Knows


@dataclass(frozen=True)
class Notes:
    longest_turn: int = 0  # in cards from the hand
    moved_a_pile: bool = False
    placed_a_king: bool = False
    counted_alone: Rank | None = None  # the latest step that she counted down with no help
    missed: Position | None = None  # the latest one in which she left a good move unplayed
    said: frozenset[str] = frozenset()  # tips, each given once
    found_alone: tuple[Move, ...] = ()  # in this turn, so she may yet take them back


# Callers may pass a ruling by the keyword `response`, so these two keep that name for it.
def take_notes(notes: Notes, before: Turn, response: Ruling) -> Notes:
    turn = response.turn
    if any(a.skill is Skill.COUNTING and a.outcome is Outcome.ALONE for a in response.attempts):
        notes = replace(notes, found_alone=(*notes.found_alone, turn.moves[-1]))
    if response.result is TapResult.ENDED_TURN and before.good_moves:
        notes = replace(notes, missed=turn.position)
    if response.result is TapResult.ENDED_TURN or turn.position.is_over:
        notes = _on_a_whole_turn(notes, turn)
    return notes


def _on_a_whole_turn(notes: Notes, turn: Turn) -> Notes:
    """Only the moves that she let stand earn praise."""
    view = turn.start.view
    for move in turn.moves:
        if move in notes.found_alone and view.piles[move.to]:
            notes = replace(notes, counted_alone=_step_of(view, move) or notes.counted_alone)
        notes = replace(
            notes,
            moved_a_pile=notes.moved_a_pile or is_whole_pile(view, move),
            placed_a_king=notes.placed_a_king or move.plays_a_king,
        )
        view = after(view, move)
    played = len(turn.start.hand) - len(view.hand)
    return replace(notes, longest_turn=max(notes.longest_turn, played), found_alone=())


def _step_of(view: View, move: Move) -> Rank | None:
    rank = view.piles[move.to][-1].rank
    return rank if view.rules.counts_on_from(rank) else None


def tips_for_a_mistake(response: Ruling) -> list[str]:
    """The tips that apply, the likeliest first."""
    if response.result is TapResult.NUDGED:
        return _king_tip(response.turn) + _pile_tip(response.turn)
    miscounted = any(
        attempt.step and attempt.outcome in (Outcome.COUNTED_UP, Outcome.WRONG_NUMBER)
        for attempt in response.attempts
    )
    return [table.TIP_NUMBERS] * miscounted


def tips_for_a_glow(turn: Turn, knows: Knows) -> list[str]:
    if not any(isinstance(move.pick, Card) for move in turn.good_moves):
        return _pile_tip(turn)
    if turn.moves:
        return [table.TIP_GO_ON]
    return [] if knows.tapping else [table.TAP_A_GLOW]


def _pile_tip(turn: Turn) -> list[str]:
    piles = (move for move in turn.good_moves if isinstance(move.pick, Pile))
    return [table.TIP_PILE] * any(is_whole_pile(turn.view, move) for move in piles)


def _king_tip(turn: Turn) -> list[str]:
    if not any(move.plays_a_king for move in turn.good_moves):
        return []
    if turn.may_keep_kings and way_out(turn.view):
        return [lessons.NOW_THE_KING_TOO]
    return [table.TIP_KING if turn.view.stock_size else FIND_A_KING]


def praise_for_a_move(before: Turn, ruling: Ruling) -> list[tuple[str, ...]]:
    """What was good about this move, the best first. Most moves are only right."""
    move, turn = ruling.turn.moves[-1], ruling.turn
    if not isinstance(move.pick, Card) or move.pick in before.cards_moved:
        return []
    played = len(turn.start.hand) - len(turn.view.hand)
    tried_again = before.decision.wrong_tries and not before.decision.is_lit
    found_another = played == 2 and ruling.was_alone
    must_draw = turn.view.stock_size and not turn.good_moves
    earned = {
        for_a_move.ONE_CARD_LEFT: len(turn.view.hand) == 1 and not must_draw,
        for_a_move.FOUND_IT: tried_again and not before.decision.hints,
        for_a_move.THIRD_CARD: played == 3,
        for_a_move.SECOND_CARD: found_another,
        for_a_move.ACE: move.pick.rank is Rank.ACE and bool(before.view.piles[move.to]),
        for_a_move.ALONE: ruling.was_alone and before.decision.glow_after == HELD_BACK_SECONDS,
    }
    return [ways for ways, is_earned in earned.items() if is_earned]


def praise(notes: Notes) -> str:
    """The best thing that she really did."""
    if notes.longest_turn > 10:
        return endings.PRAISE_HUGE_TURN
    if notes.counted_alone and notes.longest_turn < 4:
        return endings.PRAISE_ALONE(step=(notes.counted_alone, Rank(notes.counted_alone - 1)))
    if notes.longest_turn >= 2:
        return endings.PRAISE_LONG_TURN(count=notes.longest_turn)
    if notes.moved_a_pile:
        return endings.PRAISE_PILE
    if notes.placed_a_king:
        return endings.PRAISE_KING
    return endings.PRAISE_CARD if notes.longest_turn else endings.PRAISE_FINISHED
