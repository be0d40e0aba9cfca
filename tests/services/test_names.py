import pytest

from kingscorner.services import names


@pytest.mark.parametrize(
    "in_order",
    [
        "Eli, Emile, Émile, emma, Zora",
        "Lucy, Łukasz, Luna",
        "Omar, O'Neil, Oscar, Øyvind, Pia",
        "Strasa, Straße, Strato",
        "Ann, Ann B, Ann-Marie, Anna",
    ],
)
def test_names_sort_as_in_a_register(in_order):
    expected = in_order.split(", ")
    assert sorted(reversed(expected), key=names.alphabetical) == expected
