"""A lesson's table shows only what its question needs."""

from random import Random

import pytest

from kingscorner.game.cards import Rank
from kingscorner.game.piles import CORNERS, Pile
from kingscorner.game.rules import Variant
from kingscorner.teaching.demo import worked
from kingscorner.teaching.puzzles import puzzle as puzzles
from kingscorner.teaching.puzzles import walkthrough
from kingscorner.teaching.puzzles.lessons import BY_ID, LESSONS
from kingscorner.teaching.puzzles.pattern import Pattern
from kingscorner.teaching.puzzles.puzzle import Puzzle, Stage
from kingscorner.teaching.steps import STOCK
from kingscorner.teaching.turn import Button, Tap

WITH_CARDS = [lesson.id for lesson in LESSONS if isinstance(lesson.patterns[0], Pattern)]


def begin(pattern):
    return puzzles.begin(Puzzle(*pattern.fill_in(Random(0)), Stage.ALONE, ()))


def scenes_of(id_):
    slides = (slide for seed in range(3) for slide in worked.of_a_lesson(BY_ID[id_], seed))
    return [slide.scene for slide in slides]


def test_one_card_has_nothing_around_it():
    scene = puzzles.scene(begin(Pattern("a0", "b-1", "b+1", base=(4, 4))), [])
    [pile] = {*Pile, STOCK} - scene.left_out
    assert scene.piles[pile][0].rank == 4
    assert (scene.opponents, scene.can_undo, scene.ladder.rungs[0]) == ((), None, Rank.FIVE)


def test_a_king_brings_its_corners_and_its_rung():
    scene = puzzles.scene(begin(Pattern("a0", "aK", base=(4, 4))), [])
    assert (scene.left_out & set(CORNERS), scene.ladder.rungs[0]) == (set(), Rank.KING)


def test_the_deck_shows_whether_or_not_it_is_the_answer():
    scenes = scenes_of("take-a-card")
    assert {scene.should_draw for scene in scenes} == {True, False}
    assert not [scene for scene in scenes if STOCK in scene.left_out]


@pytest.mark.parametrize("id_", WITH_CARDS)
def test_whatever_she_may_tap_or_owl_points_at_is_there(id_):
    for scene in scenes_of(id_):
        pointed_at = {place for step in scene.steps for place in step.spots}
        assert not scene.left_out & pointed_at.union(*scene.fits.values())


@pytest.mark.parametrize("rank", [9, 10])
def test_owl_names_no_picture_card_that_has_no_rung(rank):
    solving, lines = begin(Pattern("a0", "b-1", "b-2", base=(rank, rank))), []
    for _ in range(3):
        reply = puzzles.act(solving, Tap(Button.HINT))
        solving, ask = reply.state, reply.state.turn.decision.ask
        lines += [step.line.lower() for step in reply.steps]
        assert not ask or max(ask.choices) <= Rank.TEN
    assert not [line for line in lines if "jack" in line or "king" in line]


def test_the_rules_show_the_whole_table():
    for page in walkthrough.pages(Variant.LITTLE):
        scene = walkthrough.scene(puzzles.begin(page), [])
        assert scene.opponents
        assert not scene.left_out
