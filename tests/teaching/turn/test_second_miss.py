"""A miss changes the teaching: words, then a close-up, and only then the glow."""

import pytest

from kingscorner.game.cards import CARDS
from kingscorner.records import Help
from kingscorner.speech.lines import counting, explaining, table
from kingscorner.teaching import serialization, tutor
from kingscorner.teaching.tutor.game import Game
from kingscorner.teaching.tutor.knows import Knows
from tests.teaching.at_the_table import AtTheTable

ONE_FEWER = "Here are five shapes. Take one away! Now four are left. Four is one fewer than five."


def close_ups(child):
    return [step.close_up for step in child.reply.steps if step.close_up]


@pytest.mark.parametrize("wrong", ["6H>n", "2H>n"])
def test_at_the_second_miss_the_card_loses_a_shape_and_at_the_third_hers_glows(wrong):
    child = AtTheTable(Help.ON_REQUEST, n="5S", hand="6H,4D,2H")
    assert not close_ups(child.do(wrong))
    assert child.do(wrong).said == f"{ONE_FEWER} A red four will fit. That is what you need."
    assert [each.beat for each in close_ups(child)] == ["whole", "away", "left", "fewer", "fits"]
    assert close_ups(child)[0].cards == (CARDS["5S"], CARDS["4D"])
    assert not child.scene.glows(CARDS["4D"])
    assert child.do(wrong).said.endswith("Put the red four here.")
    assert child.scene.glows(CARDS["4D"])


@pytest.mark.parametrize(
    ("places", "wrong", "kind", "words"),
    [
        ({"n": "2S", "hand": "AH,9H"}, "9H>n", "one_fewer", "Just one is left."),
        ({"n": "QD", "hand": "JS,9S", "stock": ""}, "9S>n", "picture_cards", "King, queen, jack"),
        ({"n": "5S", "hand": "4H,4C"}, "4C>n", "this_not_that", "Red goes on black"),
        ({"n": "5S", "ne": "KH", "hand": "QH,QD", "samesuit": 1}, "QD>ne", "this_not_that", "suit"),
    ],
)
def test_each_kind_of_miss_has_a_second_explanation_in_new_words(places, wrong, kind, words):
    child = AtTheTable(Help.ON_REQUEST, **places)
    first = child.do(wrong).reply.steps[0].line
    assert words in child.do(wrong).said
    assert first not in child.said
    assert {each.kind for each in close_ups(child)} == {kind}


@pytest.mark.parametrize(
    ("places", "way_on"),
    [({"hand": "9H"}, table.NOTHING_FITS), ({"hand": "9H,KH"}, explaining.TRY_ANOTHER_PLACE)],
)
def test_she_is_not_left_hunting_for_a_card_that_she_does_not_have(places, way_on):
    child = AtTheTable(Help.ON_REQUEST, n="5S", **places).do("9H>n", "9H>n")
    assert child.said == f"{ONE_FEWER} The red four. {explaining.NOT_IN_HER_HAND} {way_on}"


def test_a_glow_that_was_coming_waits_for_the_close_up():
    child = AtTheTable(Help.AFTER_THINKING, n="5S", hand="4H,9H").do("9H>n", "9H>n")
    assert child.scene.glow_after == 20


def test_a_table_that_is_opened_again_shows_it_again_until_her_next_tap():
    def opened():
        game = serialization.load(serialization.dump(child.game), Game)
        return [step for step in tutor.greet(game, was_just_dealt=False) if step.close_up]

    child = AtTheTable(Help.ON_REQUEST, n="5S", hand="4H,9H").do("9H>n", "9H>n")
    assert opened() == child.reply.steps
    child.do("hint")
    assert opened() == []


def test_a_second_wrong_answer_gets_the_close_up_and_a_third_the_number():
    child = AtTheTable(Help.ON_REQUEST, n="5S", hand="4H,9H").do("hint", "hint", "=6")
    assert child.do("=3").said == f"{ONE_FEWER} {explaining.FIND_THAT_NUMBER}"
    assert child.do("=3").said == counting.TAP_THIS_NUMBER
    assert child.reply.steps[0].gesture == ("number-4", "number-4")


def test_the_third_hint_shows_it_to_a_child_who_cannot_yet_say_the_next_number():
    child = AtTheTable(Help.ON_REQUEST, knows=Knows(), n="5S", hand="4H,9H")
    assert child.do("hint", "hint").scene.ask.answer == 4
    assert child.do("hint").said == f"{ONE_FEWER} A red four will fit. That is what you need."
    assert not child.scene.glows(CARDS["4H"])
    assert child.do("hint").scene.glows(CARDS["4H"])


def test_but_not_once_she_has_found_that_number():
    child = AtTheTable(Help.ON_REQUEST, knows=Knows(), n="5S", hand="4H,9H")
    assert not close_ups(child.do("hint", "hint", "=4", "hint"))
