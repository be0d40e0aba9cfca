"""She answers "What comes next?": in a hint, and when Owl asks in the little game."""

from collections import Counter
from itertools import pairwise
from random import Random

import pytest

from kingscorner.game.cards import CARDS, Rank
from kingscorner.game.rules import Rules, Variant
from kingscorner.records import Help
from kingscorner.speech.lines import counting, table
from kingscorner.teaching import tutor
from kingscorner.teaching.turn import asking
from tests.teaching.at_the_table import AtTheTable

LITTLE = {"rules": "little", "n": "5S", "hand": "4H,AH", "bot": "5C,5D", "stock": "2S,2C,2D"}


def asked(level=Help.ON_REQUEST, **places):
    return AtTheTable(level, **{"n": "7S", "hand": "6H,10H"} | places).do("hint", "hint")


@pytest.mark.parametrize(
    ("variant", "last", "choices"),
    [
        (Variant.EASY, 7, {6, 8, 5}),
        (Variant.EASY, 2, {1, 3, 2}),
        (Variant.EASY, 13, {12, 11, 13}),
        (Variant.LITTLE, 5, {4, 5, 3}),
    ],
)
def test_the_wrong_choices_are_one_up_and_two_down(variant, last, choices):
    assert set(asking.choices_after(Rules(variant), Rank(last), Random(0))) == choices


def test_the_answer_lies_in_each_place_about_as_often():
    hands = [f"6H,{card}" for card in CARDS if card[:-1] not in "A67JQK"]
    places = Counter(asked(hand=hand).scene.ask.choices.index(6) for hand in hands)
    assert min(places[place] for place in range(3)) >= len(hands) / 6


@pytest.mark.parametrize("level", Help)
def test_nothing_gives_the_answer_away_while_owl_waits(level):
    scene = asked(level).scene
    assert (scene.ask.answer, scene.ladder.asked, scene.glow_after) == (6, 6, None)
    assert not scene.glows(CARDS["6H"])
    assert scene.ladder.blank == {1, 2, 3, 4, 5}
    assert not [step for step in (*scene.steps, *scene.idle_prompts) if "six" in step.line]


def test_after_a_right_answer_owl_asks_for_the_color_and_the_glow_waits():
    child = asked(Help.AT_ONCE).do("=6")
    assert child.said.endswith(
        "This card is black. Which color goes on it? Can you find that card?"
    )
    assert (child.scene.ask, child.scene.glow_after) == (None, 5)
    assert "A red six will fit" in child.do("hint").said


def test_a_wrong_answer_costs_nothing_and_owl_counts_again():
    child = asked(Help.AFTER_THINKING)
    before = child.game
    assert child.do("=8").said.endswith("Count down with me. Nine, eight, seven. What comes next?")
    child.do("=5", "=8")
    assert (child.game.seat, child.scene.glow_after) == (before.seat, None)
    assert child.scene.ask.tried == {8, 5}


def test_the_same_wrong_answer_again_gets_other_words():
    child = asked()
    openings = [child.do(answer).said.split(".")[0] for answer in ("=8", "=8", "=5", "=5")]
    assert all(one != next_one for one, next_one in pairwise(openings))


def test_a_table_that_is_opened_after_a_right_answer_asks_for_the_color_again():
    steps = tutor.greet(asked(Help.AT_ONCE).do("=6").game, was_just_dealt=False)
    assert steps[-1].line == "Can you find that card?"


@pytest.mark.parametrize("tap", ["hint", "6H>n", "draw"])
def test_she_may_go_on_without_answering(tap):
    assert asked().do(tap).scene.ask is None


def test_a_table_that_is_opened_again_asks_again():
    steps = tutor.greet(asked().game, was_just_dealt=False)
    assert steps[-1].ask is Rank.SIX


def test_an_answer_to_no_question_changes_nothing():
    child = AtTheTable(n="7S", hand="6H,10H")
    before = child.game
    assert (child.do("=6").game, child.attempts, child.reply.log) == (before, [], [])


@pytest.mark.parametrize(
    ("answers", "outcome"),
    [(["=6"], "alone"), (["=8", "=6"], "counted_up"), (["=5"], "wrong_number")],
)
def test_her_first_answer_is_evidence_apart_from_finding_the_card(answers, outcome):
    child = asked().do(*answers, "6H>n")
    assert child.record[:2] == [("next_number", outcome, 7), ("counting", "hint", 7)]
    assert child.attempts[0].is_unaided


def test_an_answer_that_a_glow_or_a_refusal_gave_away_is_not_unaided():
    refused = AtTheTable(Help.ON_REQUEST, n="7S", hand="6H,10H").do("10H>n", "hint", "hint")
    for child in (asked(Help.AT_ONCE), refused):
        assert not child.do("=6").attempts[-1].is_unaided


def test_in_the_little_game_she_counts_on_from_her_last_card():
    child = AtTheTable(first_game=False, **LITTLE).do("4H>n")
    assert child.said == "Yes! Five, then four. What comes next?"
    assert child.scene.idle_prompts[0].line == counting.TAP_THE_NEXT_NUMBER
    assert child.do("=3").said.endswith(table.NOW_TAKE_A_CARD)
    assert child.record[-1] == ("next_number", "alone", 4)


def test_owl_points_out_any_other_pile_that_it_asks_about():
    child = AtTheTable(first_game=False, **LITTLE | {"hand": "KH,AH"}).do("KH>ne")
    assert child.said.endswith("is the black five. Count down with me. Five. What comes next?")


def test_there_the_bulb_gives_the_answer_and_earns_her_nothing():
    child = AtTheTable(first_game=False, **LITTLE).do("4H>n")
    assert child.do("hint").said.startswith("After the four comes the three.")
    assert (child.scene.ask, child.record[-1]) == (None, ("next_number", "shown", 4))


@pytest.mark.parametrize("change", [{"first_game": True}, {"hand": "4H,3H"}, {"rules": "easy"}])
def test_owl_does_not_ask_a_new_child_nor_for_a_number_in_her_hand_nor_in_a_big_game(change):
    assert AtTheTable(**{"first_game": False} | LITTLE | change).do("4H>n").scene.ask is None
