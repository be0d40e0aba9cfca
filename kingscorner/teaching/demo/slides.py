"""A slide is what one press of the clicker shows and says."""

from dataclasses import dataclass

from kingscorner.records import Face
from kingscorner.teaching.demo.questions import Question
from kingscorner.teaching.scenes.scene import Scene


@dataclass(frozen=True)
class Slide:
    scene: Scene
    waits: bool = False  # for the class to think
    question: Question | None = None
    is_revealed: bool = False
    turn: int = 0  # the seat whose hand is shown
    face: Face | None = None  # of that seat
    is_closing: bool = False
