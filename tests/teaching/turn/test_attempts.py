import pytest

from kingscorner.records import Feat, Help
from tests.teaching.at_the_table import AtTheTable


def unlit(**places):
    return AtTheTable(Help.ON_REQUEST, **{"n": "7S", "hand": "6H,6S,8H,4H"} | places)


@pytest.mark.parametrize(
    ("actions", "record"),
    [
        (["6H>n"], [("counting", "alone", 7), ("colors", "alone", None)]),
        (["hint", "6H>n"], [("counting", "hint", 7), ("colors", "hint", None)]),
        (["hint"] * 4 + ["6H>n"], [("counting", "shown", 7), ("colors", "shown", None)]),
        (["8H>n", "6H>n"], [("counting", "counted_up", 7)]),
        (["4H>n", "8H>n"], [("counting", "wrong_number", 7)]),
        (["6S>n", "6H>n"], [("colors", "same_color", None)]),
        (["draw", "6H>n"], [("counting", "missed", 7)]),
    ],
)
def test_only_the_first_try_at_a_decision_is_recorded(actions, record):
    assert unlit().do(*actions).record == record


def test_undoing_and_replaying_earns_nothing_twice():
    once = unlit(e="9C").do("6H>n", "8H>e").record
    assert unlit(e="9C").do("6H>n", "8H>e", "undo", "undo", "6H>n", "8H>e").record == once
    assert unlit(e="9C").do("6H>n", "undo", "8H>e", "6H>n").record == once[:2]


@pytest.mark.parametrize(("saw_glow", "outcome"), [(False, "alone"), (True, "shown")])
def test_a_late_glow_counts_as_the_browser_saw_it(saw_glow, outcome):
    child = AtTheTable(Help.AFTER_THINKING, n="7S", hand="6H,4H").do("6H>n", saw_glow=saw_glow)
    assert child.record[0] == ("counting", outcome, 7)


def test_a_glow_that_was_on_from_the_start_cannot_be_denied():
    assert AtTheTable(n="7S", hand="6H,4H").do("6H>n", saw_glow=False).record[0][1] == "shown"


def test_a_card_that_glowed_earlier_is_still_no_evidence():
    child = AtTheTable(Help.AFTER_THINKING, n="7S", e="9C", hand="6H,8H,4H")
    child.do("6H>n", saw_glow=True).do("8H>e", saw_glow=False)
    assert {outcome for _, outcome, _ in child.record} == {"shown"}


def test_a_five_on_a_king_is_not_counting():
    child = unlit(rules="little", n="3S", ne="KS", hand="5H,4H", bot="5S", stock="")
    assert child.do("5H>ne").record == [("colors", "alone", None)]


def test_going_on_and_moving_a_pile_are_planning():
    child = unlit(e="6H", hand="QH,4H").do("e>n", "QH>e")
    assert child.record.count(("planning", "alone", None)) == 2


def test_stopping_early_is_a_planning_miss():
    assert unlit(hand="6H,5S,QH").do("6H>n", "draw").record[-1] == ("planning", "missed", None)


def test_taking_a_card_when_nothing_fits_shows_nothing():
    assert unlit(hand="4H").do("draw").record == []


@pytest.mark.parametrize("slip", [["draw"], ["8H>n"], ["8H>n", "8H>n"]])
def test_a_slip_with_a_space_open_gives_no_later_card_away(slip):
    child = unlit(w="", hand="6H,5S,8H,QH").do(*slip, "6H>n", "QH>w", "draw", "draw", "5S>n")
    assert child.record[-2:] == [("counting", "alone", 6), ("colors", "alone", None)]
    assert child.attempts[-1].is_unaided


def test_look_again_gives_nothing_away_beyond_that_decision():
    assert unlit().do("draw", "draw", "6H>n").record[1] == ("counting", "alone", 7)


def test_a_refusal_gives_away_only_the_card_for_that_pile():
    child = unlit(e="9C").do("4H>n", "8H>e", "6H>n")
    assert child.record[1] == ("counting", "hint", 7)
    assert unlit(e="9C").do("4H>n", "6H>n", "8H>e").record[1] == ("counting", "alone", 9)


def test_a_card_left_picked_while_she_taps_a_pile_to_move_is_explained_and_not_held_against_her():
    child = unlit(e="6D", hand="QH,10H").do("QH>e")
    assert child.said.startswith("That is not the next number down.")
    assert (child.reply.picked, child.record) == ("e", [])
    assert ("planning", "hint", None) in child.do("e>n").record


def test_a_game_forgives_that_only_once():
    assert unlit(e="6D", hand="QH,10H").do("QH>e", "10H>e").record[0][1] == "wrong_number"


def test_stopping_early_is_no_trouble_with_kings():
    assert unlit(hand="KH,2C").do("draw").attempts[-1].feat is Feat.KING
    assert unlit(hand="KH,6H,2C").do("6H>n", "draw").attempts[-1].feat is None
