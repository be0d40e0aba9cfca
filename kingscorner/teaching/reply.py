"""What the tutor hands back for one tap."""

from dataclasses import dataclass, field
from typing import Generic, TypeVar

from kingscorner.game.piles import Pile
from kingscorner.records import Attempt
from kingscorner.teaching.steps import Step

State = TypeVar("State")


@dataclass
class Reply(Generic[State]):
    state: State
    steps: list[Step] = field(default_factory=list)  # for the browser
    log: list[str] = field(default_factory=list)  # for the replay
    attempts: list[Attempt] = field(default_factory=list)  # for the record of whoever tapped
    picked: Pile | None = None  # a pile that the browser should pick up for her

    def then(self, state: State, steps: list[Step]) -> None:
        self.state = state
        self.steps += steps
