"""What Owl need not tell her. It is read from her record once, at the deal."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Knows:
    tapping: bool = False  # a card and then a pile, with any amount of help
    passing: bool = False
    next_number: bool = False
    the_ace: bool = False  # by its name
    what_fits: bool = False  # so she is no beginner, even in her first game
    holding_back: bool = False  # so a king that she keeps is no oversight
