from dataclasses import fields
from urllib.parse import parse_qs

import pytest

from kingscorner.game.notation import read_rules
from kingscorner.game.rules import HOUSE_RULES, Rules, SetupError


@pytest.mark.parametrize(
    ("query", "ladder", "cards", "hand"),
    [
        ("rules=little", "K 5 4 3 2 A", 24, 4),
        ("rules=little&target=5&numbers=0", "K 5 4 3 2 A", 24, 4),
        ("rules=easy", "K Q J 10 9 8 7 6 5 4 3 2 A", 52, 7),
        ("rules=easy&deal=4", "K Q J 10 9 8 7 6 5 4 3 2 A", 52, 4),
        ("rules=full&numbers=1&deal=5&target=100", "K 10 9 8 7 6 5 4 3 2 A", 44, 5),
    ],
)
def test_each_game_has_its_ladder_deck_and_hand(query, ladder, cards, hand):
    rules = read_rules(parse_qs(query))
    assert " ".join(rank.label for rank in rules.ladder) == ladder
    assert (len(set(rules.deck)), rules.hand_size) == (cards, hand)


@pytest.mark.parametrize(
    ("query", "reason"),
    [
        ("rules=hard", "little, easy or full"),
        ("rules=easy&rules=full", "more than once"),
        ("deal=6", "4, 5 or 7"),
        ("deal=0", "4, 5 or 7"),
        ("deal=many", "whole number"),
        ("target=4", "5 to 100"),
        ("target=101", "5 to 100"),
        ("target=0", "5 to 100"),
        ("target=-5", "5 to 100"),
        ("target=7.5", "whole number"),
        ("runs=2", "1 for on or 0 for off"),
        ("rules=easy&runs=1", "only to the full game"),
        ("rules=little&runs=1", "only to the full game"),
        ("rules=little&deal=4", "deal does not apply"),
        ("rules=little&numbers=1", "numbers does not apply"),
        ("rules=little&samesuit=1", "samesuit does not apply"),
    ],
)
def test_a_house_rule_that_cannot_be_played_is_refused_with_the_reason(query, reason):
    with pytest.raises(SetupError, match=reason):
        read_rules(parse_qs(query))


def test_the_table_of_house_rules_has_a_row_for_each_field():
    assert {rule.field for rule in HOUSE_RULES} == {f.name for f in fields(Rules)} - {"variant"}
