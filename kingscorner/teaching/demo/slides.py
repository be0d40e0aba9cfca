"""A slide is what one press of the clicker shows and says."""

from dataclasses import dataclass

from kingscorner.game.cards import Cards
from kingscorner.records import Face
from kingscorner.teaching.demo.questions import Question
from kingscorner.teaching.scenes.scene import Scene


@dataclass(frozen=True)
class OpenHand:
    """A bot's cards, face up."""

    seat: int
    face: Face
    cards: Cards
    slots: Cards  # as in a scene: a played card leaves a gap


@dataclass(frozen=True)
class Slide:
    scene: Scene
    waits: bool = False  # for the class to think
    question: Question | None = None
    is_revealed: bool = False
    open_hands: tuple[OpenHand, ...] = ()
    turn: int = 0  # the seat that this slide is about
    is_closing: bool = False
