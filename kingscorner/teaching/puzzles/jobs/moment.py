"""A job is a run of taps. Each moment of it follows from the right choices that she has made."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from kingscorner.game.cards import Cards
from kingscorner.game.piles import NO_PILES, Pile, Piles
from kingscorner.teaching.scenes.table import Opponent
from kingscorner.teaching.steps import Step

Chosen = tuple[str, ...]


@dataclass(frozen=True)
class Spread:
    """What a job lays out. Its kind is a macro of templates/table/scenes/job.html."""

    kind: str
    cards: Cards = ()
    things: tuple[str, ...] = ()
    pile: Pile | None = None  # the one in question
    done: tuple[str, ...] = ()  # her choices so far
    right: tuple[str, ...] = ()


@dataclass(frozen=True)
class Moment:
    spread: Spread
    arrival: Sequence[Step]  # what is said and moved as it comes
    prompt: Sequence[Step] = ()  # what to do now, for a child who waits or taps the bulb
    right: tuple[str, ...] = ()  # none once the job is done
    wrong: Mapping[str, Sequence[Step]] = field(default_factory=dict)  # each with why
    piles: Piles = field(default_factory=lambda: NO_PILES)
    players: Sequence[Opponent] = ()
    stock_size: int = 0
