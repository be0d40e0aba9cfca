"""Her castle, which grows with each game and round that she finishes, won or lost.

About once a sitting she picks a piece, and every other finish plants a flower. A `seed` gives each
child offers of her own, which stay the same however often they are worked out.
"""

from dataclasses import dataclass, replace
from hashlib import sha256

from kingscorner.records import Castle

MOST_FLOWERS = 120
_FIRST_WAITS, _WAIT = (1, 1, 2), 3  # how many finishes earn each pick


@dataclass(frozen=True)
class Needs:
    pieces: tuple[str, ...] = ()  # what it stands on
    size: int = 0  # how many pieces she must have, so that some wonders are kept for later


def _needs(*pieces: str, size: int = 0) -> Needs:
    return Needs(pieces, size)


def _several(kind: str, count: int, *pieces: str, size: int = 0) -> dict[str, Needs]:
    """One after another, so that no offer has two of a kind."""
    later = {f"{kind}-{n + 1}": _needs(*pieces, f"{kind}-{n}") for n in range(1, count)}
    return {f"{kind}-1": _needs(*pieces, size=size), **later}


PAINTS = ("pink-paint", "blue-paint", "purple-paint")
LANDS = ("river", "train", "village")
_SIZES_FOR_A_LAND = (21, 41, 61)  # which she reaches in sittings 20, 40 and 60
_FRONT_TOWERS = ("red-tower", "blue-tower", "green-tower", "yellow-tower")

_BUILDINGS = {
    "red-tower": _needs(),
    "blue-tower": _needs(),
    "wall": _needs("keep"),
    "flags": _needs("red-tower", "blue-tower"),
    "hall": _needs("wall", size=4),
    "green-tower": _needs("wall"),
    "yellow-tower": _needs("wall"),
    "tall-tower": _needs("hall", size=12),
    "pink-tower": _needs("hall", size=16),
    "striped-tower": _needs("hall", size=24),
    "clock": _needs("tall-tower"),
    "bridges": _needs("pink-tower", "tall-tower", "striped-tower"),
    "golden-roof": _needs("tall-tower", size=48),
    "bunting": _needs(*_FRONT_TOWERS),
    "roses": _needs(*_FRONT_TOWERS),
    **dict.fromkeys(PAINTS, _needs("wall", size=8)),
    "tent": _needs(size=6),
    "windmill": _needs(size=10),
    "cloud-tower": _needs(size=28),
    "carousel": _needs("village"),
    **_several("house", 4, "village"),
}
_CREATURES = {
    "pony": _needs(),
    "sheep": _needs(),
    "kitten": _needs(),
    "ducks": _needs("pond"),
    "birds": _needs(size=4),
    **_several("knight", 2, "wall"),
    "butterflies": _needs(size=6),
    "hedgehog": _needs(size=6),
    "beehive": _needs(size=8),
    "dragon": _needs(size=10),
    "snail": _needs(size=12),
    "unicorn": _needs(size=16),
    "baby-dragon": _needs("dragon", size=32),
    "swan": _needs("river"),
    "frog": _needs("river"),
    **_several("fish", 3, "river"),
    "whale": _needs("river", size=52),
    **_several("bunny", 3, "train"),
}
_THINGS = {
    "sun": _needs(),
    "apple-tree": _needs(),
    "pond": _needs(),
    "kite": _needs(size=3),
    "fountain": _needs(size=3),
    "slide": _needs(size=3),
    "swing": _needs("apple-tree"),
    "boat": _needs("pond"),
    "carriage": _needs("pony", size=8),
    "lanterns": _needs(size=8),
    "pumpkins": _needs(size=8),
    "rainbow": _needs(size=8),
    "mountains": _needs(size=12),
    "balloon": _needs(size=16),
    **_several("star", 5, size=24),
    "moon": _needs(size=28),
    "rocket": _needs(size=36),
    "fireworks": _needs(size=44),
    "ship": _needs("river"),
    **_several("wagon", 6, "train"),
    "ice-cream": _needs("village"),
}
PIECES = dict.fromkeys(("keep", *LANDS), _needs()) | _BUILDINGS | _CREATURES | _THINGS


def kind_of(piece: str) -> str:
    return piece.rstrip("-0123456789")


def offer(castle: Castle, seed: int) -> list[str]:
    """What she may pick from now, if a pick is waiting for her."""
    return _next_offer(castle, seed) if castle.finished_since >= _wait(len(castle.pieces)) else []


def has_just_earned_a_pick(castle: Castle) -> bool:
    return castle.finished_since == _wait(len(castle.pieces))


def with_piece(castle: Castle, piece: str) -> Castle:
    """A late pick does not put off the next."""
    since = castle.finished_since - _wait(len(castle.pieces))
    return replace(castle, pieces=(*castle.pieces, piece), finished_since=since)


def grown(castle: Castle, finished: int, seed: int) -> Castle:
    """As it is once she has finished so many in all."""
    for _ in range(finished - castle.finished):
        castle = _after_one_more(castle, seed)
    return replace(castle, finished=finished)


def joined(hers: Castle, other: Castle) -> Castle:
    """All that stands in either, and the pick that waits in either."""
    pieces = tuple(dict.fromkeys((*hers.pieces, *other.pieces)))
    is_a_pick_waiting = any(c.finished_since >= _wait(len(c.pieces)) for c in (hers, other))
    return Castle(
        pieces,
        min(hers.flowers + other.flowers, MOST_FLOWERS),
        _wait(len(pieces)) if is_a_pick_waiting else max(hers.finished_since, other.finished_since),
    )


def _wait(size: int) -> int:
    return _FIRST_WAITS[size - 1] if size <= len(_FIRST_WAITS) else _WAIT


def _after_one_more(castle: Castle, seed: int) -> Castle:
    """Picks never pile up: as she earns the next, Owl makes the one that she has left."""
    size, later = len(castle.pieces), replace(castle, finished_since=castle.finished_since + 1)
    if later.finished_since >= _wait(size) + _wait(size + 1):
        piece = _owls_pick(castle, seed)
        return with_piece(later, piece) if piece else _with_a_flower(castle)
    return later if has_just_earned_a_pick(later) else _with_a_flower(later)


def _with_a_flower(castle: Castle) -> Castle:
    return replace(castle, flowers=min(castle.flowers + 1, MOST_FLOWERS))


def _owls_pick(castle: Castle, seed: int) -> str | None:
    """Never a paint, which would change what she has."""
    offered = _next_offer(castle, seed)
    some = [p for p in offered if p in LANDS] or [p for p in offered if p not in PAINTS]
    return some[(len(castle.pieces) - 1) % len(some)] if some else None


def _next_offer(castle: Castle, seed: int) -> list[str]:
    """New lands when it is time. Or else a building, a creature and a thing, while they last."""
    hers, size = set(castle.pieces), len(castle.pieces)

    def shuffled(shelf: dict[str, Needs]) -> list[str]:
        ready = (p for p, x in shelf.items() if size >= x.size and hers.issuperset(x.pieces))
        left = (piece for piece in ready if piece not in hers)
        return sorted(left, key=lambda piece: sha256(f"{seed} {size} {piece}".encode()).digest())

    lands = [land for land in LANDS if land not in hers]
    if lands and size < _SIZES_FOR_A_LAND[-len(lands)]:
        lands = []
    if len(lands) > 1:
        return lands
    shelves = [shuffled(shelf) for shelf in (_BUILDINGS, _CREATURES, _THINGS)]
    firsts = [piece for shelf in shelves for piece in shelf[:1]]
    return [*lands, *firsts, *(piece for shelf in shelves for piece in shelf[1:])][:3]
