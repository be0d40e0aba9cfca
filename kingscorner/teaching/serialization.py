"""The tutor's state as JSON. Give a new field a default, so that older saves still open."""

from typing import TypeVar

from cattrs.preconf.json import make_converter

from kingscorner.game.cards import CARDS, Card
from kingscorner.game.moves import Move
from kingscorner.game.notation import read_move, read_position, write_position
from kingscorner.game.position import Position

State = TypeVar("State")

_converter = make_converter()
_converter.register_unstructure_hook(Card, str)
_converter.register_unstructure_hook(Move, str)
_converter.register_unstructure_hook(Position, write_position)
_converter.register_structure_hook(Card, lambda code, _: CARDS[code])
_converter.register_structure_hook(Move, lambda text, _: read_move(text))
_converter.register_structure_hook(Position, lambda line, _: read_position(line))


def dump(state: object) -> str:
    return _converter.dumps(state, separators=(",", ":"))


def load(text: str, kind: type[State]) -> State:
    return _converter.loads(text, kind)
