"""A whole game: the seats, the bots' turns, help that fades, and the ending."""

from kingscorner.teaching.tutor.flow import (
    act,
    catch_up,
    cover,
    greet,
    stand_in,
    start,
    start_a_pair,
    uncover,
)

__all__ = ["act", "catch_up", "cover", "greet", "stand_in", "start", "start_a_pair", "uncover"]
