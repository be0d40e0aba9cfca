"""Where things stand in the picture of her castle."""

from collections.abc import Iterator
from functools import cache
from math import dist
from random import Random

Box = tuple[int, int, int, int]  # x, y, width and height, in static/art/castle.svg
Point = tuple[int, int]

HEIGHT, LAND_DEPTH = 510, 76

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
    "moon": (236, 8, 40, 40),
    "star-1": (450, 114, 24, 24),
    "star-2": (160, 66, 24, 24),
    "star-3": (510, 156, 24, 24),
    "star-4": (326, 42, 24, 24),
    "star-5": (80, 128, 24, 24),
    "kitten": (267, 222, 31, 30),
    "knight-1": (177, 282, 40, 47),
    "knight-2": (383, 282, 40, 47),
    "pink-paint": (154, 170, 292, 160),
    "blue-paint": (154, 170, 292, 160),
    "purple-paint": (154, 170, 292, 160),
    "river": (210, 504, 190, 88),
    "swan": (117, 526, 52, 44),
    "frog": (182, 539, 40, 36),
    "fish-1": (67, 536, 36, 33),
    "fish-2": (388, 542, 35, 31),
    "fish-3": (20, 534, 35, 31),
    "ship": (431, 508, 74, 70),
    "whale": (517, 522, 74, 55),
    "train": (463, 585, 85, 74),
    "wagon-1": (410, 585, 52, 68),
    "wagon-2": (352, 598, 52, 55),
    "wagon-3": (294, 594, 52, 59),
    "wagon-4": (236, 594, 52, 59),
    "wagon-5": (178, 600, 52, 53),
    "wagon-6": (120, 588, 52, 65),
    "bunny-1": (67, 599, 34, 39),
    "bunny-2": (560, 600, 31, 36),
    "bunny-3": (22, 602, 28, 32),
    "village": (104, 664, 130, 70),
    "house-1": (52, 661, 48, 60),
    "house-2": (508, 666, 48, 55),
    "house-3": (3, 668, 46, 53),
    "house-4": (555, 664, 46, 57),
    "carousel": (436, 660, 68, 64),
    "ice-cream": (386, 677, 40, 49),
}
BEHIND_THE_LAND = ("rainbow", "mountains")
# The part that an offer shows, where the whole would be too small to make out.
CLOSE_UPS: dict[str, Box] = {
    "mountains": (0, 180, 180, 130),
    "fireworks": (116, 16, 48, 48),
    "kite": (104, 117, 43, 92),
    "pink-tower": (185, 84, 46, 110),
    "striped-tower": (369, 84, 46, 120),
    "tall-tower": (270, 46, 60, 140),
    "wall": (150, 252, 190, 70),
    "flags": (230, 147, 44, 50),
    "bunting": (177, 232, 50, 36),
    "roses": (130, 262, 30, 60),
    "butterflies": (92, 248, 46, 58),
    "river": (170, 504, 130, 88),
    "pink-paint": (143, 308, 18, 24),
    "blue-paint": (158, 308, 18, 24),
    "purple-paint": (435, 308, 18, 24),
}

_GARDEN: Box = (8, 334, 584, 166)
_STANDING_ROOM: tuple[Box, ...] = (  # the path with her animal on it, and two friends
    (278, 320, 48, 60),
    (246, 380, 108, 130),
    (8, 420, 88, 90),
    (504, 420, 88, 90),
)
_FLOWER_ROOM = 11
_SPOTS_TRIED = 2000


@cache
def flower_beds(count: int) -> list[Point]:
    """Scattered, always in the same order, and clear of whatever will stand in the garden."""
    beds: list[Point] = []
    for spot in _open_ground():
        if len(beds) == count:
            break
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
