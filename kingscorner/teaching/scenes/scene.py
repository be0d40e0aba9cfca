"""What every scene has: Owl's words."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from kingscorner.records import CardStyle
from kingscorner.teaching.steps import Step


@dataclass(frozen=True, kw_only=True)
class Scene:
    """A kind that lies on the table names its `template`, in templates/table/scenes/."""

    steps: Sequence[Step] = ()
    idle_prompts: Sequence[Step] = ()
    likely_lines: Sequence[str] = ()  # the browser fetches their clips ahead
    glow_after: int | None = None
    card_style: CardStyle = CardStyle.OURS


AnyScene = TypeVar("AnyScene", bound=Scene)
