"""The work that one address can ask for, counted in positions."""

from dataclasses import replace

import pytest

from kingscorner.game import planning
from kingscorner.game.notation import read_move, read_setup
from kingscorner.game.numbered import numbered_deal
from kingscorner.game.position import Position
from kingscorner.teaching.demo import narrated, together
from kingscorner.teaching.turn import LONGEST_TURN, Button

HARD = read_setup(
    "rules=full&runs=1&samesuit=1&n=JD&e=4H&s=QD&w=KD&bot=JS&stock=10H"
    "&hand=5C,QH,7C,AH,AD,8D,10S,2D,8C,9C,6D,KC,9D,7H,6C,5D,7D,2C,QS,4S,10D,3H,KS,4C"
)
ONE_SEARCH = planning.SEARCH_LIMIT
HINT_AFTER_EACH_MOVE = [
    tap for move in planning.ranked_moves(HARD.view) for tap in (move, Button.HINT, Button.UNDO)
]


@pytest.fixture
def searched(monkeypatch):
    """Every position that a search looks at."""
    positions, has_room = [], planning._has_room
    planning._remembered.cache_clear()
    monkeypatch.setattr(planning, "_has_room", lambda v: positions.append(v) or has_room(v))
    return positions


def test_many_hints_at_one_decision_cost_one_search(searched):
    _, scene = together.replay(HARD, [Button.HINT] * 1000, was_dealt=False)
    assert scene.shown == planning.best_move(HARD.view)
    assert len(searched) == ONE_SEARCH


def test_hints_at_many_decisions_stop_at_the_allowance(searched):
    together.replay(HARD, HINT_AFTER_EACH_MOVE, was_dealt=False)
    assert together.HINT_ALLOWANCE <= len(searched) < together.HINT_ALLOWANCE + 2 * ONE_SEARCH


@pytest.mark.parametrize("last", ["hint", "hint hint hint", "hint 5C>n hint", "hint draw", "undo"])
def test_the_table_is_the_same_without_the_earlier_hints(monkeypatch, last):
    ending = [read_move(tap) if ">" in tap else Button(tap) for tap in last.split()]
    taps = HINT_AFTER_EACH_MOVE[:5] + ending
    _, in_full = together.replay(HARD, taps, was_dealt=False)
    monkeypatch.setattr(together, "HINT_ALLOWANCE", 0)
    assert together.replay(HARD, taps, was_dealt=False)[1] == in_full


def test_a_tap_does_not_play_the_whole_turn_again(monkeypatch):
    start = read_setup("rules=full&runs=1&n=7S,6H&e=7C&s=JD&w=9D&hand=2C,3C&bot=5C")
    there, back = read_move("n>e"), read_move("e>n")
    taps = [there, back] * (LONGEST_TURN // 2) + [Button.UNDO, back] * 50
    tried, try_move = [], Position.try_move
    monkeypatch.setattr(Position, "try_move", lambda *both: tried.append(1) or try_move(*both))
    game, _ = together.replay(start, taps, was_dealt=False)
    assert len(tried) <= 2 * len(taps)
    assert game.position == replace(start, has_moved=True)


def test_a_show_from_a_hard_position_stops_searching_and_still_ends(searched, monkeypatch):
    monkeypatch.setattr(narrated, "SET_UP_ALLOWANCE", ONE_SEARCH)
    assert list(narrated.slides(HARD, was_dealt=False))[-1].is_closing
    assert len(searched) == ONE_SEARCH


def test_a_numbered_deal_is_never_cut_short(monkeypatch):
    dealt = numbered_deal(HARD.rules, 1)
    in_full = list(narrated.slides(dealt, was_dealt=True))
    monkeypatch.setattr(narrated, "SET_UP_ALLOWANCE", 0)
    assert list(narrated.slides(dealt, was_dealt=True)) == in_full
