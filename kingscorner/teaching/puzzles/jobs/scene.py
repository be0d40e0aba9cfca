"""What the table shows during a job."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import ClassVar

from kingscorner.game.piles import Piles
from kingscorner.game.rules import Rules, Variant
from kingscorner.records import Face
from kingscorner.speech.lines import table
from kingscorner.teaching.puzzles.jobs.moment import Moment, Spread
from kingscorner.teaching.scenes.ladder import Ladder
from kingscorner.teaching.scenes.scene import Scene
from kingscorner.teaching.scenes.table import Opponent, TableScene
from kingscorner.teaching.steps import HINT, Step
from kingscorner.teaching.turn import Decision

_RULES = Rules(Variant.EASY)


@dataclass(frozen=True)
class JobScene(Scene):
    template: ClassVar[str] = "job"
    ladder: ClassVar[Ladder] = Ladder(_RULES.ladder)

    spread: Spread
    piles: Piles
    stock_size: int
    players: Sequence[Opponent]
    dealer: Face | None = None  # her own animal

    @property
    def watched(self) -> TableScene:
        """The table at which Turtle plays, while she checks."""
        return TableScene(
            _RULES, self.piles, self.stock_size, self.players, card_style=self.card_style
        )


def of_a_job(moment: Moment, decision: Decision, steps: list[Step]) -> JobScene:
    idle = [*moment.prompt[-1:], Step(table.IDLE_ASK_FOR_HELP, spots=(HINT,))]
    return JobScene(
        replace(moment.spread, right=moment.right),
        moment.piles,
        moment.stock_size,
        moment.players,
        steps=steps,
        glow_after=decision.glow_after if moment.right else None,
        idle_prompts=idle if moment.right else (),
    )
