import pytest

from kingscorner.services import names
from kingscorner.services.errors import Refused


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
    backward = expected[::-1]
    assert sorted(backward, key=names.alphabetical) == expected


@pytest.mark.parametrize(
    "typed", ["\u3164", "\u2800\u2800", "\u200b\u200d", "\u0301\u0308", "\uffa0 \u115f", "\ufe0f"]
)
def test_a_name_that_shows_nothing_is_refused(typed):
    with pytest.raises(Refused, match="Please type a nickname"):
        names.clean(typed, "a nickname")


@pytest.mark.parametrize("unseen", "\u200b\u200c\u200d\u200e\xad\u2060\ufeff\ufe0f\U000e0041")
def test_an_invisible_character_makes_no_other_name(unseen):
    for typed in (f"{unseen}Zoë", f"Zoe{unseen}\u0308", f"Zoë {unseen}"):
        assert (names.clean(typed, "a name"), names.key(typed)) == ("Zoë", "zoë")


@pytest.mark.parametrize(
    "name",
    [
        "علی\u200cرضا",  # noqa: RUF001
        "ශ්\u200dරී",
        "葛\U000e0100城",
        "Mia 👩🏽\u200d🚀",
        "❤\ufe0f\u200d🔥",
        "🏴\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f",
    ],
)
def test_what_shapes_a_script_or_an_emoji_stays_and_keeps_its_stored_key(name):
    assert (names.clean(name, "a name"), names.key(name)) == (name, names.exact_key(name))
