"""Her sitting as a picture: stepping stones, each with what she did on it."""

from dataclasses import dataclass

from kingscorner.bots import Bot
from kingscorner.records import Face, Play
from kingscorner.services.play.home import Home
from kingscorner.teaching import tasks
from kingscorner.teaching.progress.sitting import BREAK_SECONDS, STONES
from kingscorner.teaching.tutor.game import BOT_FACE


@dataclass(frozen=True)
class Stones:
    crossed: list[str]  # a picture for each
    walker: str  # her picture
    count: int = STONES
    break_seconds: int = BREAK_SECONDS


def stones_of(home: Home) -> Stones:
    """A guest is the cat, but on a group's tablet the cat may be another child."""
    face = home.device.player.face or (None if home.has_children else Face.CAT)
    walker = f"animals/{face}" if face else "icons/person"
    return Stones(list(map(_picture, home.sitting.stones)), walker)


def _picture(play: Play) -> str:
    if play.is_shared:
        return "icons/pair"
    return BOT_FACE[Bot(play.bot)] if play.bot else tasks.of_a_topic(play.topic).picture
