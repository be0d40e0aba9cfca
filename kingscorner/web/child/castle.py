"""Where things stand in the picture of her castle, and what Owl says of the new ones."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from math import dist
from random import Random

from kingscorner.speech.lines import castle as say
from kingscorner.teaching.progress.castle import Castle
from kingscorner.teaching.steps import Step
from kingscorner.web.child.castle_names import NAMES

Box = tuple[int, int, int, int]  # x, y, width and height, in static/art/castle.svg
Point = tuple[int, int]

# From back to front. The land lies in front of the first two.
BOXES: dict[str, Box] = {
    "rainbow": (62, 72, 476, 238),
    "mountains": (-10, 188, 630, 122),
    "sun": (14, 14, 88, 88),
    "fireworks": (118, 15, 273, 75),
    "birds": (178, 15, 54, 45),
    "cloud-tower": (5, 107, 72, 91),
    "balloon": (519, 22, 66, 92),
    "rocket": (543, 139, 48, 66),
    "dragon": (413, 29, 98, 70),
    "kite": (104, 117, 43, 171),
    "windmill": (509, 201, 95, 96),
    "bridges": (222, 150, 156, 34),
    "pink-tower": (185, 84, 46, 176),
    "striped-tower": (369, 84, 46, 176),
    "tall-tower": (270, 46, 60, 214),
    "clock": (284, 116, 32, 32),
    "golden-roof": (270, 25, 61, 84),
    "hall": (186, 184, 228, 134),
    "wall": (154, 272, 292, 50),
    "green-tower": (131, 193, 54, 131),
    "yellow-tower": (415, 193, 54, 131),
    "red-tower": (218, 170, 52, 154),
    "blue-tower": (330, 170, 52, 154),
    "flags": (244, 147, 138, 27),
    "keep": (264, 250, 72, 75),
    "bunting": (179, 236, 242, 27),
    "roses": (137, 264, 326, 58),
    "tent": (473, 268, 58, 62),
    "apple-tree": (17, 240, 89, 116),
    "swing": (80, 311, 26, 32),
    "beehive": (9, 320, 33, 38),
    "lanterns": (255, 321, 92, 41),
    "sheep": (125, 342, 51, 32),
    "fountain": (192, 336, 52, 49),
    "pony": (363, 333, 56, 48),
    "carriage": (434, 333, 52, 56),
    "unicorn": (522, 330, 58, 59),
    "pond": (112, 392, 116, 60),
    "boat": (132, 397, 32, 37),
    "ducks": (175, 415, 46, 22),
    "slide": (432, 412, 59, 42),
    "baby-dragon": (378, 415, 50, 36),
    "pumpkins": (124, 472, 42, 25),
    "hedgehog": (423, 471, 43, 25),
    "snail": (200, 474, 30, 20),
    "butterflies": (93, 234, 411, 70),
}
_BEHIND_THE_LAND = ("rainbow", "mountains")

_GARDEN: Box = (8, 334, 584, 166)
_STANDING_ROOM: tuple[Box, ...] = (  # the path with her animal on it, Bear, and Fox
    (278, 320, 48, 60),
    (246, 380, 108, 130),
    (8, 420, 88, 90),
    (504, 420, 88, 90),
)
_FLOWER_ROOM = 11
_SPOTS_TRIED = 2000


@dataclass(frozen=True)
class Piece:
    id: str
    is_new: bool = False

    @property
    def name(self) -> str:
        return NAMES[self.id]

    @property
    def box(self) -> Box:
        return BOXES[self.id]

    @property
    def is_far(self) -> bool:
        return self.id in _BEHIND_THE_LAND

    @property
    def steps(self) -> list[Step]:
        return [Step(say.PIECES[self.id], spots=(self.id,))]


@dataclass(frozen=True)
class Picture:
    pieces: list[Piece]  # from back to front
    flowers: list[tuple[Point, bool]]  # and whether each is new

    @property
    def prize(self) -> Piece | None:
        return next((piece for piece in self.pieces if piece.is_new), None)


def picture_of(castle: Castle) -> Picture:
    hers, new, new_flowers = castle.pieces, castle.new_pieces, castle.new_flowers
    return Picture(
        [Piece(piece, piece in new) for piece in BOXES if piece in hers],
        [(at, number in new_flowers) for number, at in enumerate(_flower_beds()[: castle.flowers])],
    )


def news_of(castle: Castle) -> list[Step]:
    """Of all that is new, Owl names the last piece, or else a flower."""
    if castle.new_pieces:
        return [Step(say.SOMETHING_NEW), *Piece(castle.new_pieces[-1]).steps]
    return [Step(say.NEW_FLOWER, spots=("flower",))] if castle.new_flowers else []


@cache
def _flower_beds() -> list[Point]:
    """Scattered, always in the same order, and clear of whatever will stand in the garden."""
    beds: list[Point] = []
    for spot in _open_ground():
        if all(dist(spot, bed) >= _FLOWER_ROOM for bed in beds):
            beds.append(spot)
    return beds


def _open_ground() -> Iterator[Point]:
    left, top, width, height = _GARDEN
    taken = [*BOXES.values(), *_STANDING_ROOM]
    rng = Random(0)  # `random()` gives the same numbers in every Python, so no flower moves
    for _ in range(_SPOTS_TRIED):
        x, y = left + round(rng.random() * width), top + round(rng.random() * height)
        if not any(a - 3 < x < a + w + 3 and b - 3 < y < b + h + 3 for a, b, w, h in taken):
            yield x, y
