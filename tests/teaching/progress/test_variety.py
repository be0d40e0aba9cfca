from dataclasses import replace

import pytest

from kingscorner.bots import Bot
from kingscorner.game.rules import Variant
from kingscorner.records import Answering, Kind, SmallSkill
from kingscorner.teaching.progress.path import Practice, next_step
from kingscorner.teaching.progress.variety import Chains, Review, Visit
from kingscorner.teaching.puzzles.lessons import BY_ID
from kingscorner.teaching.report.advice import next_task
from scripts.benchmarks import sittings
from scripts.benchmarks.teaching import Journey
from tests.teaching.records import after, play, tries

CHAINS, TURTLE = play("way-out", kind=Kind.WAY_OUT), play("full", bot="gentle", score=1)


def graduate(*plays, **facts):
    gained = dict.fromkeys(SmallSkill, 5) | {SmallSkill.KINGS: 1, SmallSkill.COLOR: 2}
    return after(*plays, has_certificate=True, gained=gained, **facts)


def test_after_her_certificate_come_chains_and_a_review_of_what_she_learned_first():
    assert next_step(graduate(TURTLE)) == Chains()
    assert next_step(graduate(TURTLE, CHAINS)) == Review(BY_ID["kings"])
    way = [TURTLE, CHAINS, "kings"]
    assert next_step(graduate(*way)) is Variant.FULL
    assert next_step(graduate(*way, TURTLE, CHAINS)) is Variant.FULL
    assert next_step(graduate(*way, *[TURTLE, CHAINS] * 2)) == Review(BY_ID["red-and-black"])


def test_nothing_is_reviewed_that_she_cannot_do():
    record = after(TURTLE, CHAINS, has_certificate=True, stars={"kings": 1})
    assert next_step(record) is Variant.FULL


def held_up(*rounds, attempts, lacks):
    """A little game follows each round."""
    way = [step for topic in rounds for step in (topic, "little")]
    return after(*way, attempts=attempts, taken_as_known=set(SmallSkill) - lacks)


def test_a_lesson_that_her_next_game_waits_for_comes_before_chains_but_only_as_one_round():
    lacks = {SmallSkill.NUMBERS_TO_10, SmallSkill.DOWN_FROM_10, SmallSkill.PICTURE_CARDS}
    rounds = ["numbers", "numbers", "rocket", "fill-the-gap", "stairs", "picture-cards"]
    record = held_up(*rounds, attempts=tries("--", 7, Answering.AMOUNT), lacks=lacks)
    assert next_step(record) == BY_ID["rocket"]
    assert next_step(replace(record, plays=[play("rocket"), *record.plays])) is Variant.LITTLE


def test_once_the_rest_was_taught_she_may_show_that_she_is_sure_and_then_practices():
    facts = {"attempts": tries("--", 12), "lacks": {SmallSkill.PICTURE_CARDS}}
    rounds = ["picture-cards", "picture-cards", "rocket", "fill-the-gap", "stairs"]
    for _ in range(4):
        rounds.append(next_step(held_up(*rounds, **facts)).id)
    assert rounds[5:] == ["other-color", "other-color", Practice().id, Practice().id]
    assert next_step(held_up(*rounds, **facts)) == Chains()


def test_a_friend_comes_for_every_other_game_and_less_often_if_he_won():
    def game_after(*games):
        facts = {"wins": {Bot.STEADY: 1}, "dials": {Variant.FULL: 1}}
        return next_step(graduate(*games, CHAINS, "hold-back", **facts))

    won = play("full", bot="steady", score=1)
    lost, bear = replace(won, score=0), Visit(Bot.STEADY, Variant.FULL)
    assert [game_after(won), game_after(won, TURTLE)] == [Variant.FULL, bear]
    assert [game_after(lost, TURTLE), game_after(lost, TURTLE, TURTLE)] == [Variant.FULL, bear]


def test_her_report_calls_a_review_a_review_and_names_the_friend_who_comes():
    facts = {"wins": {Bot.STEADY: 1}, "dials": {Variant.FULL: 0}}
    records = [graduate(TURTLE), graduate(TURTLE, CHAINS)]
    records.append(graduate(TURTLE, CHAINS, "hold-back", **facts))
    review = f"Review: {BY_ID['kings'].title}"
    assert [next_task(each).title for each in records] == [
        "Card chains",
        review,
        "Easy game with Bear",
    ]


def test_she_learns_to_hold_cards_back_once_she_has_beaten_bear():
    assert next_step(graduate(TURTLE, wins={Bot.STEADY: 1})) == BY_ID["hold-back"]
    assert next_step(graduate("hold-back", TURTLE, wins={Bot.STEADY: 1})) == Chains()


@pytest.mark.slow
@pytest.mark.parametrize("child", sittings.CHILDREN)
def test_no_twenty_steps_are_more_than_half_one_thing(child, is_full):
    journey = Journey(sittings.CHILDREN[child](), child, steps=180 if is_full else 45)
    assert sittings.most_of_one_thing(journey.career.record.plays) <= 10
