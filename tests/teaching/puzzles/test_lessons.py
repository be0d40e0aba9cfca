import pytest

from kingscorner.speech.clips import clip_for
from kingscorner.teaching.puzzles.lessons import BY_ID, LESSONS
from kingscorner.web import assets


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.id)
def test_a_lesson_has_its_picture_its_crown_and_its_invitation(lesson):
    wanted = [f"art/{kind}/{lesson.id}.svg" for kind in ("lessons", "crowns")]
    assert [file for file in wanted if not (assets.folder("static") / file).exists()] == []
    assert clip_for(lesson.invitation), "Run python3 scripts/voice.py."


def test_no_two_lessons_share_an_id():
    assert len(BY_ID) == len(LESSONS)
