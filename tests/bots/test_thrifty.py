import pytest

from kingscorner.bots import thrifty
from tests.game.tables import table


def cards_played(position):
    return [str(move.pick) for move in thrifty.plan_turn(table(position).view)]


def test_it_keeps_its_king_and_plays_the_rest():
    assert cards_played("n=7S hand=KS,QH,6H,5S,9C") == ["6H", "5S"]


def test_it_plays_its_king_to_go_out():
    assert sorted(cards_played("n=7S hand=KS,QH,6H")) == ["6H", "KS", "QH"]


@pytest.mark.parametrize("when", ["target=10", "samesuit=1", "stock="])
def test_it_plays_a_king_that_could_be_counted_against_it(when):
    assert cards_played(f"hand=KS,9C {when}") == ["KS"]
