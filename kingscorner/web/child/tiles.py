"""What each tile on her home looks like, and where it leads."""

from dataclasses import dataclass

from kingscorner.language.text import _
from kingscorner.records import Tile


@dataclass(frozen=True)
class Look:
    endpoint: str
    picture: str
    name: str
    action: str  # its `data-action`, and the place that Owl points at


LOOKS = {
    Tile.TOGETHER: Look("child.together.choose", "icons/pair", _("Together"), "pair"),
    Tile.RULES: Look("child.rules.show", "icons/rules", _("How to play"), "rules"),
    Tile.LESSONS: Look("child.learn.path", "icons/learn", _("Lessons"), "lessons"),
    Tile.GAMES: Look("child.start.choose_hers", "games/easy", _("Games"), "games"),
    Tile.KITCHEN: Look("child.kitchen.choose", "icons/kitchen", _("Real cards"), "kitchen"),
}
