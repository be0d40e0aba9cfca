from random import Random

import pytest

from kingscorner.bots import gentle
from tests.game.tables import table

THREE_IN_A_ROW = "n=7S hand=6H,5S,4H,9C"


def turn_lengths(position, dial):
    view, rng = table(position).view, Random(1)
    return [len(gentle.plan_turn(view, rng, dial)) for _ in range(500)]


@pytest.mark.parametrize(
    ("dial", "shares"),
    [
        (-0.8, [0.8, 0.2, 0, 0]),
        (-0.3, [0.3, 0.7, 0, 0]),
        (0, [0, 1, 0, 0]),
        (0.5, [0, 0.5, 0.25, 0.25]),
        (1, [0, 0, 0, 1]),
    ],
)
def test_the_dial_sets_how_many_cards_it_plays(dial, shares):
    lengths = turn_lengths(THREE_IN_A_ROW, dial)
    assert [lengths.count(cards) / 500 for cards in range(4)] == pytest.approx(shares, rel=0.2)


@pytest.mark.parametrize(("dial", "share"), [(-0.5, 0), (0, 0), (0.5, 0.25), (1, 1)])
def test_the_dial_squared_is_its_chance_of_noticing_a_pile_move(dial, share):
    lengths = turn_lengths("n=7S e=6H hand=9C,JC", dial)
    assert lengths.count(2) / 500 == pytest.approx(share, rel=0.2)
    assert set(lengths) <= {0, 2}, "A space that it makes, it fills."


def test_with_the_deck_empty_it_plays_one_card_at_its_easiest():
    assert set(turn_lengths(f"{THREE_IN_A_ROW} stock=", gentle.EASIEST)) == {1}
