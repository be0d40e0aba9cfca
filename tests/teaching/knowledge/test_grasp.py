from itertools import product

import pytest

from kingscorner.records import Answering, Feat, Skill
from kingscorner.records import SmallSkill as S
from kingscorner.teaching.knowledge import SMALL_SKILLS, Grasp, Knowledge
from kingscorner.teaching.puzzles.lessons import BY_ID
from tests.teaching.records import cards_played, tries


def test_the_table_has_every_skill_after_its_needs_and_every_lesson_teaches_one():
    order = list(SMALL_SKILLS)
    assert set(order) == set(S)
    for skill, about in SMALL_SKILLS.items():
        assert all(order.index(need) < order.index(skill) for need in about.needs)
    taught = {lesson for about in SMALL_SKILLS.values() for lesson in about.lessons}
    assert taught == set(BY_ID) - {"hold-back"}


@pytest.mark.parametrize(
    ("marks", "grasp"),
    [
        ("", Grasp.NEW),
        ("gggggggggggg", Grasp.NEW),
        ("++", Grasp.LEARNING),
        ("+++", Grasp.CAN),
        ("++++++++", Grasp.SECURE),
        ("++++++++++++-", Grasp.SECURE),
        ("-+-", Grasp.HARD),
        ("-----+++", Grasp.CAN),
        ("-----++++++++", Grasp.CAN),
        ("++w" * 20, Grasp.HARD),
        ("++h" * 20, Grasp.HARD),
    ],
)
def test_only_what_she_does_by_herself_raises_her_grasp(marks, grasp):
    assert Knowledge(tries(marks, 4, Answering.ONE_FEWER)).grasp(S.ONE_FEWER) is grasp


def test_twelve_guesses_among_three_choices_prove_a_skill_less_than_once_in_5000():
    every_way = product("+-", repeat=12)
    lucky = [m for m in every_way if Knowledge(tries(m, 4, Answering.ONE_FEWER)).proofs]
    assert 0 < sum(2 ** marks.count("-") for marks in lucky) / 3**12 < 1 / 5000


@pytest.mark.parametrize(
    ("attempts", "skill"),
    [
        (tries("--", 5, Answering.AMOUNT), S.NUMBERS_TO_5),
        (tries("--", 6, Answering.AMOUNT), S.NUMBERS_TO_10),
        (tries("--", 3, Answering.COUNT_DOWN), S.DOWN_FROM_3),
        (tries("--", 5, Answering.NEXT_NUMBER), S.DOWN_FROM_5),
        (tries("--", 8), S.DOWN_FROM_10),
        (tries("--", 12), S.PICTURE_CARDS),
        (tries("--", skill=Skill.PLANNING), S.SEVERAL_CARDS),
        (tries("--", skill=Skill.PLANNING, feat=Feat.PILE), S.PILES),
    ],
)
def test_a_miss_is_held_against_its_own_skill_alone(attempts, skill):
    knowledge = Knowledge(attempts)
    assert [each for each in S if knowledge.grasp(each) is Grasp.HARD] == [skill]


def test_playing_cards_proves_the_counting_beneath_it_and_no_more():
    knowledge = Knowledge(cards_played(8, step=4))
    beneath = {S.NUMBERS_TO_5, S.ONE_FEWER, S.DOWN_FROM_3, S.DOWN_FROM_5, S.NEXT_NUMBER, S.COLOR}
    assert set(knowledge.proofs) == {*beneath, S.BOTH_AT_ONCE, S.LOOKING}
    assert set(filter(knowledge.can, S)) == set(knowledge.proofs)


def test_old_trouble_stands_until_she_has_done_something_harder_since():
    trouble, harder = tries("--", 3, Answering.ONE_FEWER), tries("+++", 5)
    assert not Knowledge(trouble + harder).can(S.ONE_FEWER)
    assert Knowledge(harder + trouble).can(S.ONE_FEWER)


def test_lucky_plans_prove_nothing_while_her_cards_are_wrong():
    knowledge = Knowledge(tries("+" * 20, skill=Skill.PLANNING) + tries("----", 4))
    assert (knowledge.grasp(S.SEVERAL_CARDS), knowledge.proofs) == (Grasp.LEARNING, {})


def test_one_hard_step_is_named_and_spoils_no_skill():
    knowledge = Knowledge((tries("-", 4) + cards_played(2, 5) + cards_played(2, 3)) * 10)
    assert knowledge.hard_steps == [4]
    assert knowledge.grasp(S.BOTH_AT_ONCE) is Grasp.SECURE


def test_the_steps_that_she_misses_most_come_first():
    attempts = tries("+++++++++-", 9) + tries("+++------", 7) + tries("++++++++", 4)
    assert Knowledge(attempts).missed_steps == [7, 9]


def test_what_is_taken_as_known_holds_until_her_play_shows_otherwise():
    assert Knowledge(tries("-", 8), taken_as_known={S.DOWN_FROM_10}).can(S.DOWN_FROM_10)
    assert not Knowledge(tries("--", 8), taken_as_known={S.DOWN_FROM_10}).can(S.DOWN_FROM_10)
