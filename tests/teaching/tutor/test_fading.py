from random import Random

import pytest

from kingscorner.game.cards import CARDS
from kingscorner.game.rules import Variant
from kingscorner.records import Fading, Help, Outcome
from kingscorner.speech.lines import table, wordings
from kingscorner.teaching.simulation.career import Career
from kingscorner.teaching.simulation.pupils import Pupil
from kingscorner.teaching.tutor import fading
from tests.teaching.at_the_table import AtTheTable

RUN = {"n": "10S", "hand": "9H,8S,7H,6S,5H,4S,QH,QD"}


@pytest.mark.parametrize("hints", [1, 4])
def test_help_returns_to_a_child_who_keeps_asking_and_owl_says_so(hints):
    child = AtTheTable(Help.ON_REQUEST, **RUN)
    for card in ("9H", "8S", "7H"):
        child.do(*["hint"] * hints, f"{card}>n")
    assert table.MORE_HELP in child.said
    assert child.scene.glow_after == fading.GLOW_AFTER[Help.AFTER_THINKING]


def test_a_hint_after_a_late_glow_still_counts_as_needing_help():
    child = AtTheTable(Help.AFTER_THINKING, **RUN)
    for card in ("9H", "8S", "7H"):
        child.do("hint", f"{card}>n", saw_glow=True)
    assert child.scene.glows(CARDS["6S"])


def test_overlooking_one_card_three_turns_running_brings_the_glow_at_once():
    child = AtTheTable(Help.AFTER_THINKING, n="7S", hand="6H,4H", stock="JS,JC,JH,JD,9S,9C")
    child.do("draw", "draw", "draw", "draw", "draw")
    assert child.said == f"{wordings.LOOK_AGAIN[2]} {table.MORE_HELP}"
    assert child.scene.glows(CARDS["6H"])


def test_owl_says_that_help_is_back_even_with_her_last_card():
    child = AtTheTable(Help.ON_REQUEST, n="10S", hand="9H,8S,7H")
    child.do("hint", "9H>n", "hint", "8S>n", "hint", "7H>n")
    assert child.said.startswith(f"{table.MORE_HELP} You played all your cards.")


def test_a_child_who_leans_on_the_bulb_is_never_left_to_ask():
    career = Career(Random(1))
    games = (career.play_game(Pupil(asks=0.7), Variant.EASY) for _ in range(6))
    assert {reply.state.seat.fading.level for game in games for reply in game} == {Help.AT_ONCE}


def test_one_lucky_run_takes_no_help_away():
    level = Fading()
    for alone in [False] * 6 + [True] * 6:
        level = fading.after_a_chance(level, alone=alone)
    assert level.level is Help.AT_ONCE


@pytest.mark.parametrize(
    ("first_tries", "level"),
    [
        ([], Help.AT_ONCE),
        ([Outcome.SHOWN, Outcome.SHOWN, Outcome.ALONE] * 6, Help.AFTER_THINKING),
        ([Outcome.ALONE] * 15, Help.ON_REQUEST),
        ([Outcome.ALONE] * 15 + [Outcome.SHOWN] * 6, Help.AT_ONCE),
    ],
)
def test_a_level_can_be_worked_out_from_her_record(first_tries, level):
    assert fading.from_her_record(first_tries).level is level
