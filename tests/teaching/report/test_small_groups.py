import pytest

from kingscorner.records import Answering, Feat, Skill
from kingscorner.records import SmallSkill as S
from kingscorner.teaching.knowledge import Knowledge
from kingscorner.teaching.puzzles.lessons import BY_ID
from kingscorner.teaching.report import small_groups as groups
from tests.teaching.records import cards_played, tries

SURE = cards_played(10, 4) + cards_played(10, 3)


@pytest.mark.parametrize(
    ("attempts", "need"),
    [
        (tries("--", 4) + tries("--", 3, Answering.ONE_FEWER), groups.OF_A_SKILL[S.ONE_FEWER]),
        (tries("++-++", 3, Answering.AMOUNT), groups.OF_A_SKILL[S.NUMBERS_TO_5]),
        (tries("-" * 10, 7) + SURE, groups.OF_A_SKILL[S.DOWN_FROM_10]),
        (tries("--", skill=Skill.PLANNING) + SURE, groups.OF_A_SKILL[S.SEVERAL_CARDS]),
        (
            tries("--", skill=Skill.PLANNING, feat=Feat.KING) + tries("-" * 10, 7) + SURE,
            groups.OF_A_SKILL[S.DOWN_FROM_10],
        ),
        (SURE, groups.READY),
        (cards_played(5, 4), groups.OF_A_SKILL[S.KINGS]),
        (tries("+-", 4), groups.MORE_PLAY),
    ],
)
def test_her_need_is_the_first_small_skill_that_she_finds_hard(attempts, need):
    assert groups.need_of(Knowledge(attempts)) is need


def test_a_crowd_is_split_into_even_tables():
    tables = groups.small_groups([(number, groups.READY) for number in range(13)])
    assert [len(children) for _, children in tables] == [5, 4, 4]
    assert sorted(child for _, children in tables for child in children) == list(range(13))


def test_every_suggested_lesson_exists():
    assert {need.lesson_id for need in groups.NEEDS} - {None} <= BY_ID.keys()
