"""Her castle, as templates/child/castle.html draws it."""

from collections.abc import Collection
from dataclasses import dataclass

from kingscorner.records import Castle
from kingscorner.speech.lines import castle as say
from kingscorner.teaching.progress.castle import LANDS, PAINTS, PIECES, kind_of
from kingscorner.teaching.steps import Step
from kingscorner.web.child.castle import layout
from kingscorner.web.child.castle.layout import Box, Point

_COLORS = dict(zip(PAINTS, ("#f9b4cf", "#98c6f3", "#c9b2f3"), strict=True))
_TOWERS = ("red-tower", "blue-tower", "green-tower", "yellow-tower")
# What her first, second and third paint cover.
_COATS = (("keep", "tall-tower", "hall", "wall", *_TOWERS), _TOWERS, ("hall", "wall"))


@dataclass(frozen=True)
class Piece:
    id: str
    drop: int = 0  # how far below its place in the drawing, as her lands lie in her own order
    paint: str = "transparent"

    @property
    def name(self) -> str:
        return say.NAMES.get(kind_of(self.id), "")

    @property
    def box(self) -> Box:
        x, y, width, height = layout.BOXES[self.id]
        return x, y + self.drop, width, height

    @property
    def box_with_the_keep(self) -> Box:
        boxes = (self.box, layout.BOXES["keep"])
        left, top = min(x for x, *_ in boxes), min(y for _, y, *_ in boxes)
        right, bottom = max(x + w for x, _, w, _ in boxes), max(y + h for _, y, _, h in boxes)
        return left, top, right - left, bottom - top

    @property
    def close_up(self) -> Box:
        return layout.CLOSE_UPS.get(self.id, self.box)

    @property
    def is_far(self) -> bool:
        return self.id in layout.BEHIND_THE_LAND

    @property
    def setting(self) -> list["Piece"]:
        """What it stands on, and itself, from back to front."""
        needed = () if self.id in PAINTS else PIECES[self.id].pieces
        return [Piece(piece) for piece in layout.BOXES if piece in (*needed, self.id)]

    @property
    def steps(self) -> list[Step]:
        return [Step(say.PIECES.get(self.id, self.name), spots=(self.id,))]


@dataclass(frozen=True)
class Picture:
    pieces: list[Piece]  # from back to front
    flowers: list[Point]
    lands: int
    newest: Piece | None  # none while it is only a keep

    @property
    def height(self) -> int:
        return layout.HEIGHT + self.lands * layout.LAND_DEPTH


def picture_of(castle: Castle) -> Picture:
    lands = [piece for piece in castle.pieces if piece in LANDS]
    paints = [_COLORS[piece] for piece in castle.pieces if piece in PAINTS]
    painted = {piece: paint for paint, coat in zip(paints, _COATS, strict=False) for piece in coat}
    pieces = {}
    for row, land in enumerate((None, *lands), start=-1):
        drop = (row - LANDS.index(land)) * layout.LAND_DEPTH if land else 0
        for piece in _standing_in(land, castle.pieces):
            pieces[piece] = Piece(piece, drop, painted.get(piece, Piece.paint))
    newest = pieces[castle.pieces[-1]] if castle.pieces[1:] else None
    return Picture([*pieces.values()], layout.flower_beds(castle.flowers), len(lands), newest)


def _standing_in(land: str | None, hers: Collection[str]) -> list[str]:
    def land_of(piece: str) -> str | None:
        return next((each for each in (piece, *PIECES[piece].pieces) if each in LANDS), None)

    return [piece for piece in layout.BOXES if piece in hers and land_of(piece) == land]
