"""How much Owl says. scripts/benchmarks/talk.py has the figures."""

import re
from dataclasses import replace
from itertools import pairwise
from random import Random
from statistics import median

import pytest

from kingscorner.game.rules import Variant
from kingscorner.records import Fading, Help
from kingscorner.speech.lines import praise, table, wordings
from kingscorner.teaching import tutor
from kingscorner.teaching.knowledge import Knowledge
from kingscorner.teaching.knowledge.for_a_game import knows_of
from kingscorner.teaching.simulation.career import Career
from kingscorner.teaching.simulation.listening import heard_in
from kingscorner.teaching.simulation.pupils import GlowFollower, Pupil
from kingscorner.teaching.steps import Sound
from tests.teaching.at_the_table import AtTheTable


def games_of(pupil, seed, count=5):
    career = Career(Random(seed))
    return [list(career.play_game(pupil, Variant.EASY)) for _ in range(count)]


def test_an_accurate_child_past_her_third_game_hears_little_and_nothing_often():
    later = [heard_in(game) for seed in range(5) for game in games_of(Pupil(), seed)[3:]]
    assert median(game.words for game in later) <= 200
    assert max(game.commonest[1] for game in later) <= 5


def test_a_child_who_follows_the_glow_hears_everything_in_changing_words():
    steps = [step for reply in games_of(GlowFollower(), 1)[-1] for step in reply.steps]
    assert {step.note for step in steps} <= {"", table.NOW_TAKE_A_CARD, table.NOW_PASS}
    for ways in (wordings.YOUR_TURN, wordings.NOTHING_FITS):
        said = [step.line for step in steps if step.line in ways]
        assert len(said) > 1
        assert all(one != other for one, other in pairwise(said))


def test_she_is_told_what_to_tap_only_until_she_can_though_she_always_needs_the_glow():
    career = Career(Random(2))
    games = [list(career.play_game(GlowFollower(), Variant.LITTLE)) for _ in range(5)]
    first, *_, fourth, fifth = (heard_in(game).lines for game in games)
    assert career.fading.level is Help.AT_ONCE
    assert table.TAP_A_GLOW in first
    about_cards = [line for line in fourth + fifth if not re.search("waving|target", line)]
    assert [line for line in about_cards if "tap" in line.lower()] == []


def test_the_waving_hand_is_explained_until_she_has_played_two_whole_decks():
    for games, is_told in ((1, True), (2, False)):
        knows = knows_of(Knowledge(), {Variant.EASY: games}, plays_cards=False)
        child = AtTheTable(knows=knows, n="7S", hand="10H", stock="JS", bot="6H,5S,QS").do("draw")
        assert table.DECK_IS_EMPTY in child.said
        assert ("waving hand" in child.said) is is_told


def test_what_owl_no_longer_says_is_still_noted_with_its_cards_and_a_sound():
    child = AtTheTable(Help.ON_REQUEST, new=False, n="7S", hand="10H,9H", bot="6H,QS").do("draw")
    assert child.said == ""
    _her_card, played, _its_card, turn = child.reply.steps
    assert (played.note, played.flights[0].target) == ("Turtle plays the red six.", "n")
    assert (turn.note, turn.sound) == (table.YOUR_TURN, Sound.TURN)


def test_news_of_the_empty_deck_holds_up_only_a_beginner():
    for is_new in (True, False):
        child = AtTheTable(Help.ON_REQUEST, new=is_new, n="7S", hand="10H", stock="JS").do("draw")
        [news] = [step for step in child.reply.steps if step.line == table.DECK_IS_EMPTY]
        assert (news.is_awaited, news is child.reply.steps[-2]) == (is_new, not is_new)


@pytest.mark.parametrize(("chances", "is_told"), [((False,), True), ((True, True, True), False)])
def test_only_a_beginner_is_told_at_once_that_nothing_fits(chances, is_told):
    child = AtTheTable(new=False, first_game=False, n="7S", hand="10H,9H")
    child.reply.state = child.game.with_seat(
        replace(child.game.seat, fading=Fading(chances=chances))
    )
    child.do("draw")
    assert (table.NOTHING_FITS in child.said, child.scene.glow_after == 0) == (is_told, is_told)
    assert is_told or child.scene.idle_prompts[-1].line == table.NOTHING_FITS


@pytest.mark.parametrize(
    ("taps", "earned"),
    [
        (["6H>n"], None),
        (["10H>n", "6H>n"], praise.FOUND_IT),
        (["6H>n", "5S>n"], praise.SECOND_CARD),
        (["6H>n", "5S>n", "4H>n"], praise.THIRD_CARD),
        (["6H>n", "5S>n", "undo", "5S>n"], None),
    ],
)
def test_praise_follows_what_she_did(taps, earned):
    child = AtTheTable(Help.ON_REQUEST, n="7S", hand="6H,5S,4H,10H,9H").do(*taps)
    assert [step.line for step in child.reply.steps if step.cheers] == list((earned or ())[:1])


def test_owl_introduces_turtle_in_her_first_game_only():
    for is_first in (True, False):
        game = AtTheTable(first_game=is_first, n="7S", hand="6H").game
        said = " ".join(step.line for step in tutor.greet(game, was_just_dealt=True))
        assert ("my friend Turtle" in said) is is_first


def test_turtle_is_a_good_sport_when_she_wins():
    child = AtTheTable(n="7S", hand="6H").do("6H>n")
    assert "Turtle is clapping for you!" in child.said
    assert Sound.WIN in [step.sound for step in child.reply.steps]
