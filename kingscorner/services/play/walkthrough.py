"""The read-aloud rules. They leave no record, so a page's state travels with its form."""

from dataclasses import dataclass, replace

from kingscorner.game.rules import Variant
from kingscorner.language.text import _
from kingscorner.services.errors import NotFound
from kingscorner.teaching import serialization
from kingscorner.teaching.puzzles import puzzle
from kingscorner.teaching.puzzles.puzzle import Solving
from kingscorner.teaching.puzzles.walkthrough import pages, scene
from kingscorner.teaching.scenes.table import TableScene
from kingscorner.teaching.turn import Tap


@dataclass(frozen=True)
class Page:
    variant: Variant
    after: Variant | None  # a game that she knows, so that only what is new is told
    number: int  # from 1
    length: int
    state: str
    is_solved: bool
    scene: TableScene


def open_page(variant: Variant, after: Variant | None, number: int) -> Page:
    every = pages(variant, after)
    if not 1 <= number <= len(every):
        raise NotFound(_("These rules have steps 1 to %(last)s.", last=len(every)))
    solving = puzzle.begin(every[number - 1])
    return _page(variant, after, number, solving, scene(solving, list(solving.puzzle.intro)))


def tap_page(variant: Variant, after: Variant | None, number: int, state: str, tap: Tap) -> Page:
    reply = puzzle.act(serialization.load(state, Solving), tap)
    shown = replace(scene(reply.state, reply.steps), picked=reply.picked)
    return _page(variant, after, number, reply.state, shown)


def _page(
    variant: Variant, after: Variant | None, number: int, solving: Solving, shown: TableScene
) -> Page:
    length, state = len(pages(variant, after)), serialization.dump(solving)
    return Page(variant, after, number, length, state, solving.is_solved, shown)
