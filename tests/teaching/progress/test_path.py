from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from kingscorner.game.cards import Rank
from kingscorner.game.rules import Variant
from kingscorner.records import Answering, Feat, Kind, Skill
from kingscorner.records import SmallSkill as S
from kingscorner.teaching.knowledge.table import KNOWN_TO_A_CARD_PLAYER
from kingscorner.teaching.progress.path import LastGame, Practice, next_step, stuck_on
from kingscorner.teaching.progress.record import Record
from kingscorner.teaching.progress.variety import Chains, Review
from kingscorner.teaching.puzzles.lessons import BY_ID
from kingscorner.teaching.simulation.career import Career
from kingscorner.teaching.simulation.pupils import GlowFollower, Pupil, RandomTapper
from tests.teaching.records import after, cards_played, play, tries

LITTLE, EASY, FULL = Variant
ALL_BUT_LESSONS = set(S) - {S.GOING_OUT, S.REAL_CARDS, S.DEALING, S.CHECKING}


def next_game(record):
    """Past the chains and reviews that part one game from the next."""
    while isinstance(step := next_step(record), Chains | Review):
        record = replace(record, plays=[play(step.id), *record.plays])
    return step


def test_she_begins_with_a_game_and_then_has_two_rounds():
    assert next_step(Record()) is LITTLE
    assert next_step(after("little")).id == "numbers"
    assert next_step(after("little", "numbers")).id == "red-and-black"
    assert next_step(after("little", "numbers", "red-and-black")) is LITTLE


@pytest.mark.parametrize(
    "between",
    [
        play("tricky-turn", kind=Kind.RETRY),
        play("practice"),
        play("full", is_finished=False, is_begun=False),
        play("easy", is_shared=True, is_finished=False),
        play("kings", is_finished=False, is_begun=False),
    ],
)
def test_nothing_else_cancels_the_lesson_that_was_due(between):
    assert next_step(after("little", between)).id == "numbers"


def test_she_goes_on_with_what_she_left():
    for topic in ("easy", "kings"):
        left = play(topic, is_finished=False)
        assert next_step(after("little", left)) == left


def test_a_fixed_game_is_the_only_one_that_the_button_opens():
    left = play("full", is_finished=False)
    assert next_step(after(left, game=LITTLE, game_is_fixed=True)) is LITTLE


def test_a_game_in_which_she_made_no_move_is_not_hers():
    assert next_step(after("little", "kings", "numbers", game=FULL)) is LITTLE


def test_one_hard_step_brings_practice_and_holds_nothing_else_back():
    attempts = (tries("-", 4) + cards_played(2, 5) + cards_played(2, 3)) * 10
    assert next_step(after("little", attempts=attempts)) == Practice()
    assert next_step(after("little", "practice", attempts=attempts)).id == "rocket"
    twice = after("little", "practice", "little", "practice", "little", attempts=attempts)
    assert next_step(twice).id == "rocket"


def test_a_round_that_has_not_helped_gives_way_to_another_way_and_then_to_what_it_needs():
    known = {S.NUMBERS_TO_10, S.COLOR, S.DOWN_FROM_3, S.KINGS}
    facts = {"attempts": tries("----", 3, Answering.ONE_FEWER), "taken_as_known": known}
    way = ["little"]
    for _ in range(5):
        way += [next_step(after(*way, **facts)).id, "little"]
    assert way[1::2] == ["take-one", "one-fewer", "take-one", "one-fewer", "numbers"]


def test_her_grownups_are_told_once_every_way_has_had_two_chances():
    attempts = tries("-+" * 10, 3, Answering.ONE_FEWER)
    assert stuck_on(after("take-one", "one-fewer", "take-one", attempts=attempts)) is None
    record = after(*["take-one", "one-fewer"] * 2, attempts=attempts)
    assert stuck_on(record) is S.ONE_FEWER
    assert stuck_on(replace(record, attempts=cards_played(3, 4) + attempts)) is None


def test_what_she_has_proved_earns_its_crown_and_is_skipped():
    record = after("little", attempts=cards_played(8, 4))
    record = replace(record, gained=record.knowledge.proofs)
    assert {"red-and-black", "take-one", "one-lower", "other-color"} <= set(record.crowns)
    assert "rocket" not in record.crowns  # which goes up to ten
    assert next_step(record).id == "rocket"


def test_a_child_who_already_plays_cards_begins_with_a_whole_deck():
    assert next_step(Record(EASY, taken_as_known=KNOWN_TO_A_CARD_PLAYER)) is EASY


def test_the_game_itself_may_teach_what_two_lessons_have_not():
    attempts = tries("-+-+", 12) + cards_played(8, 4) + cards_played(8, 9)
    assert next_step(after("picture-cards", "little", attempts=attempts)) is not EASY
    assert next_step(after(*["picture-cards", "little"] * 2, attempts=attempts)) is EASY


def test_one_good_round_does_not_send_her_to_the_full_game():
    known = {S.BOTH_AT_ONCE, S.PICTURE_CARDS, S.SEVERAL_CARDS, S.PILES}
    record = after("easy", "go-out", attempts=tries("---+++", 9), taken_as_known=known)
    assert next_step(record) is not FULL
    assert next_step(replace(record, gained={S.DOWN_FROM_10: 0})) is FULL


def test_after_two_small_games_she_is_led_back_to_a_bigger():
    facts = {"has_certificate": True, "taken_as_known": ALL_BUT_LESSONS}
    way = (*BY_ID, "easy", "full", "little")
    assert next_game(after(*way, **facts)) is LITTLE
    assert next_step(after(*way, "little", **facts)) is EASY


def test_the_last_game_waits_for_the_lessons_and_a_full_game_and_comes_once():
    way, facts = (*BY_ID, "easy", "full"), {"taken_as_known": ALL_BUT_LESSONS}
    assert next_step(after(*way, **facts)) == LastGame()
    assert next_step(after(*way[:-1], **facts)) is FULL
    assert next_game(after(*way, has_certificate=True, **facts)) is FULL
    assert next_game(after(*way, game=EASY, game_is_fixed=True, **facts)) is EASY
    for lesson in ("go-out", "real-cards", "be-the-dealer", "is-turtle-right"):
        assert next_step(after(*(step for step in way if step != lesson), **facts)).id == lesson


def test_a_last_game_that_earned_nothing_comes_again_a_little_later():
    way = (*BY_ID, "easy", "full", play("full", is_last_game=True))
    assert next_game(after(*way, taken_as_known=ALL_BUT_LESSONS)) is FULL
    assert next_step(after(*way, "full", "full", taken_as_known=ALL_BUT_LESSONS)) == LastGame()


def test_only_real_trouble_brings_a_lesson_after_her_certificate():
    record = after("full", has_certificate=True, stars=dict.fromkeys(BY_ID, 1))
    assert next_step(record) == Chains()
    assert next_step(replace(record, attempts=tries("--", 3, Answering.AMOUNT))).id == "numbers"


@pytest.mark.parametrize("pupil", [RandomTapper(), GlowFollower(), GlowFollower(is_patient=False)])
def test_a_child_who_never_learns_meets_new_things_and_nothing_over_four_times(pupil):
    record = follow(pupil, steps=40)
    rounds = Counter(topic for topic in record.topics if topic not in tuple(Variant))
    assert len(rounds) >= 10
    assert max(rounds.values()) <= 4
    assert stuck_on(record)
    assert not record.gained


@pytest.mark.parametrize(
    ("pupil", "remedy"),
    [(Pupil(ignores_color=1), "other-color"), (Pupil(weak_step=Rank.FOUR), "practice")],
)
def test_a_child_is_led_to_her_weakness(pupil, remedy):
    assert remedy in follow(pupil, steps=40).topics


def test_a_child_who_is_always_right_has_a_few_rounds_and_soon_her_certificate():
    record = follow(Pupil(slips=0), steps=18)
    assert record.topics[::-1].index(EASY) <= 6
    assert record.has_certificate
    assert len(record.crowns) >= len(BY_ID) - 2


def follow(pupil, steps):
    career = Career(Random(1))
    for _ in range(steps):
        career.follow(pupil)
    return career.record


@pytest.mark.parametrize(("marks", "due"), [("+", "is-turtle-right"), ("-+", "kings")])
def test_a_quick_child_who_was_dealt_few_kings_is_not_taught_where_they_go(marks, due):
    record = after(
        "full",
        "real-cards",
        "be-the-dealer",
        attempts=cards_played(12, 4) + tries(marks, skill=Skill.PLANNING, feat=Feat.KING),
        taken_as_known=set(S) - {S.KINGS, S.CHECKING},
    )
    assert next_step(record).id == due


def test_counting_wagons_neither_hides_a_hard_step_nor_names_one():
    others = tries("+" * 12, 3) + tries("+" * 12, 5)
    missed, wagons = tries("-" * 8, 4), tries("+" * 40, 4, Answering.ONE_FEWER)
    assert Record(attempts=wagons + missed + others).knowledge.hard_steps == [Rank.FOUR]
    assert not Record(attempts=tries("-" * 8, 4, Answering.ONE_FEWER) + others).knowledge.hard_steps
