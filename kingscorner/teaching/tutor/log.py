"""The log of a game: all that happened, one short entry each, from which it can be replayed.

deal:POSITION   6H>n   e>n   draw   undo   hint   answer:6
tried:6S>n   tried:draw   tried:answer:8   stand-in
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from kingscorner.game.notation import read_move, read_position, write_position
from kingscorner.game.position import Position
from kingscorner.teaching.turn import ANSWER, Button, Tap
from kingscorner.teaching.turn.ruling import TapResult

DEAL, TRIED = "deal:", "tried:"
STAND_IN = "stand-in"  # Turtle plays the rest of this turn, for someone who is away


def deal_entry(position: Position) -> str:
    """The dealt position holds the whole deck, in order."""
    return DEAL + write_position(position)


def tap_entries(tap: Tap, result: TapResult) -> list[str]:
    if result is TapResult.NOTHING:
        return []
    was_refused = result in (TapResult.REFUSED, TapResult.NUDGED, TapResult.MISCOUNTED)
    return [f"{TRIED}{tap.action}" if was_refused else str(tap.action)]


def has_a_move(entries: Iterable[str]) -> bool:
    """Taking a card is a move too; a hint, an answer or a wrong try is not."""
    return any(
        entry != Button.HINT and not entry.startswith((DEAL, TRIED, ANSWER, STAND_IN))
        for entry in entries
    )


def begins_a_play(entries: Iterable[str]) -> bool:
    """With a move, or by going on to a round's second puzzle."""
    return any(entry != Button.HINT and not entry.startswith((TRIED, ANSWER)) for entry in entries)


class Frame(NamedTuple):
    entry: str
    before: Position  # its turn is the seat that acted
    after: Position


def replay(entries: Iterable[str]) -> Iterator[Frame]:
    this_turn: list[Position] = []
    for entry in entries:
        if entry.startswith(DEAL):
            this_turn = [read_position(entry.removeprefix(DEAL))]
        before = this_turn[-1]
        if entry == Button.DRAW:
            this_turn = [before.end_turn()]
        elif entry == Button.UNDO:
            this_turn.pop()
        elif has_a_move([entry]):
            this_turn.append(before.play(read_move(entry)))
        yield Frame(entry, before, this_turn[-1])
