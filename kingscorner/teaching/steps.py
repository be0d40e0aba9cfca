"""A step is one thing that the browser shows and says. A reply is a list of them."""

from dataclasses import dataclass, field
from enum import StrEnum

from kingscorner.game.cards import Card, Cards, Rank
from kingscorner.game.moves import Move, moving_cards
from kingscorner.game.view import View

# Places on the table, besides the piles, which go by their own names.
HAND = "hand"
STOCK = "stock"
HINT = "hint"
SWAP = "swap"
OWL = "owl"
CHAIN = "chain"


def seat_place(seat: int) -> str:
    return f"seat-{seat}"


def rung_place(rank: Rank) -> str:
    return f"rung-{rank.value}"


def number_place(rank: Rank) -> str:
    return f"number-{rank.value}"


def choice_place(choice: str) -> str:
    return f"choice-{choice}"


def link_place(number: int) -> str:
    return f"link-{number}"


def pip_place(number: int) -> str:
    return f"pip-{number}"


class Sound(StrEnum):
    """Those that no card makes. The browser hears a card's own in its flight."""

    TURN = "turn"
    RIGHT = "right"
    PASS = "pass"
    WIN = "win"
    LAUNCH = "launch"
    HOP = "hop"
    SPLASH = "splash"
    TOOT = "toot"
    FLUTTER = "flutter"


@dataclass(frozen=True)
class Flight:
    source: str
    target: str
    cards: Cards = ()  # none for one card face down


@dataclass(frozen=True)
class CloseUp:
    """Large cards over the table, which change from one step to the next."""

    kind: str  # a macro of templates/table/close_up.html
    cards: Cards  # a pile's last card, one that fits on it, and perhaps one that does not
    beat: str  # how far it has got; static/css/table/close_up.css knows each


@dataclass(frozen=True)
class Step:
    line: str = ""
    flights: tuple[Flight, ...] = ()
    spots: tuple[str, ...] = ()  # places that are pointed out
    cues: dict[str, str] = field(default_factory=dict)  # a word of the catalog, and what it lights
    ask: Rank | None = None  # the rung of the ladder that turns into a question mark
    gesture: tuple[str, str] | None = None  # a hand points from a card or place to a place
    picture: str = ""  # shown over the table for the length of the step
    is_awaited: bool = False  # the table takes no move until it is said, as with a moving card
    note: str = ""  # shown, and read by a screen reader, where Owl keeps quiet
    sound: Sound | None = None
    cheers: tuple[str, ...] = ()  # Owl, or the seats, who cheer
    language: str | None = None  # if it is for someone other than the screen's; "" is the browser's
    close_up: CloseUp | None = None


def on_the_ladder(line: str, *ranks: Rank) -> Step:
    """Say a line, lighting each of these ranks as it is spoken."""
    cues = {rank.word: rung_place(rank) for rank in ranks}
    if Rank.ACE in ranks:
        cues["one"] = rung_place(Rank.ACE)
    return Step(line, cues=cues)


def flight_of(view: View, move: Move, hand: str = HAND) -> Flight:
    source = hand if isinstance(move.pick, Card) else move.pick
    return Flight(source, move.to, moving_cards(view, move))
