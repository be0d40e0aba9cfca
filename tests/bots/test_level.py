from random import Random
from statistics import fmean

import pytest

from kingscorner.bots.level import Form, after_a_game, dial_for
from kingscorner.game.rules import Variant
from scripts.benchmarks.bots import CHILDREN, against_gentle

LITTLE, EASY, FULL = Variant


@pytest.mark.parametrize(
    ("nth", "form", "has_won", "expected"),
    [
        (1, Form(10, 0), True, 0.68),
        (1, Form(10, 10), False, -0.36),
        (1, Form(0, 9), False, -0.8),
        (2, Form(10, 0), True, 0.48),
        (40, Form(10, 0), False, 0.05),
    ],
)
def test_how_she_plays_counts_most_in_her_first_games(nth, form, has_won, expected):
    dials = after_a_game({LITTLE: 0.2, FULL: 0.5}, LITTLE, nth, form, has_won=has_won)
    assert dials == {LITTLE: expected, FULL: 0.5}


@pytest.mark.parametrize(
    ("dials", "has_won", "expected"),
    [({}, True, 0.28), ({LITTLE: 0.9}, False, 0.04), ({EASY: 0.96}, True, 1)],
)
def test_a_game_from_an_older_release_moves_the_dial_as_it_did_then(dials, has_won, expected):
    assert after_a_game(dials, EASY, 1, Form(), has_won=has_won)[EASY] == expected


def test_a_bigger_game_begins_at_the_level_of_the_last():
    assert [dial_for({EASY: 0.5}, game) for game in Variant] == [0.2, 0.5, 0.5]
    assert [dial_for({LITTLE: -0.3, FULL: 0.7}, game) for game in Variant] == [-0.3, -0.3, 0.7]


@pytest.mark.parametrize("child", [CHILDREN[0], CHILDREN[-2]], ids=lambda child: child.name)
def test_from_her_third_game_she_wins_most_but_not_all(child):
    rng = Random(1)
    wins = [fmean(against_gentle(child, LITTLE, 10, rng)[2:]) for _ in range(25)]
    assert 0.55 <= fmean(wins) <= 0.8
