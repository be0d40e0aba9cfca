from dataclasses import replace
from random import Random

import pytest

from kingscorner.game.cards import Card, Rank
from kingscorner.game.moves import legal_moves, useful_moves
from kingscorner.game.rules import Variant
from kingscorner.speech.catalog import every_line
from kingscorner.teaching.puzzles import practice, walkthrough
from kingscorner.teaching.puzzles import puzzle as puzzles
from kingscorner.teaching.puzzles.lessons import BY_ID, LESSONS
from kingscorner.teaching.puzzles.pace import SIZES
from kingscorner.teaching.puzzles.pattern import Pattern
from kingscorner.teaching.puzzles.posing import in_a_row, number_for, pose
from kingscorner.teaching.puzzles.puzzle import Stage
from kingscorner.teaching.turn import Button, Tap

each_lesson = pytest.mark.parametrize(
    "lesson",
    [each for each in LESSONS if isinstance(each.patterns[0], Pattern)],
    ids=lambda lesson: lesson.id,
)
CATALOG = set(every_line())  # tests/speech checks that each has a clip


def solve(puzzle, rng):
    """Blunder at each step, then take any move on offer. Returns the moves that were kept."""
    solving = puzzles.begin(puzzle)
    said = [*puzzle.intro, *puzzle.outro]
    for _ in range(30):
        if solving.is_solved:
            assert {step.line for step in said} - {""} <= CATALOG, "Write it in speech/lines/."
            return solving.turn.moves
        turn = solving.turn
        assert turn.good_moves or turn.may_draw, "stranded"
        assert puzzles.scene(solving, []).idle_prompts
        blunders = [move for move in legal_moves(turn.view) if move not in turn.good_moves]
        blunders += [Button.HINT] + [Button.DRAW] * 2 * (not turn.may_draw)
        for blunder in rng.sample(blunders, min(3, len(blunders))):
            reply = puzzles.act(solving, Tap(blunder))
            assert any(step.line for step in reply.steps)
            assert reply.state.turn.position == turn.position
            solving, said = reply.state, said + reply.steps
        solving = puzzles.act(solving, Tap(rng.choice(turn.good_moves or [Button.DRAW]))).state
    raise AssertionError("never solved")


def check_through_the_engine(puzzle, rng):
    end = puzzle.position.play(*solve(puzzle, rng))
    assert not set(puzzle.goal.cards) & set(end.hand)
    # "Nothing fits" must be true, and no decoy may be a fair move that gets refused.
    for position in (puzzle.position, end):
        playable = {
            move.pick for move in useful_moves(position.view) if isinstance(move.pick, Card)
        }
        kept = {card for card in playable if card.is_king and puzzle.goal.holds_back}
        assert playable - kept <= set(puzzle.goal.cards)


@each_lesson
def test_every_puzzle_of_a_lesson_can_be_solved_and_none_strands_her(lesson):
    for seed in range(20):
        rng = Random(seed)
        for pattern in lesson.patterns:
            number = number_for(pattern, rng.choice(SIZES), rng)
            puzzle = pose(pattern, number, rng.choice(list(Stage)), rng, task=lesson.task)
            check_through_the_engine(puzzle, rng)


def test_practice_drills_the_step_asked_for_with_another_in_between():
    for seed in range(48):
        rng, step = Random(seed), Rank(2 + seed % 12)
        made = in_a_row(practice.lesson_on([step]), rng)
        for puzzle in made:
            check_through_the_engine(puzzle, rng)
        assert [p.goal.cards[0].rank == step - 1 for p in made] == [True, True, False, True]


def test_in_the_planning_lesson_the_order_matters():
    last = in_a_row(BY_ID["go-out"], Random(0))[-1]
    turn = puzzles.begin(last).turn
    turn = replace(turn, moves=(turn.best_move,))
    while len(turn.good_moves) == len(useful_moves(turn.view)):
        assert turn.view.hand, "every order works"
        turn = replace(turn, moves=(*turn.moves, turn.best_move))


def test_cards_to_put_in_order_lie_mixed_up_and_stay_where_they_are():
    for seed in range(20):
        for puzzle in in_a_row(BY_ID["count-down"], Random(seed)):
            solving = puzzles.begin(puzzle)
            slots = puzzles.scene(solving, []).slots
            assert slots[0] != solving.right_action.pick
            moved = puzzles.act(solving, Tap(solving.right_action)).state
            assert puzzles.scene(moved, []).slots == slots


@pytest.mark.parametrize(
    ("variant", "length", "words"),
    [
        (Variant.LITTLE, 7, ["To win", "four cards", "a five goes on a king", "starter game"]),
        (Variant.EASY, 7, ["seven cards", "several cards"]),
        (Variant.FULL, 11, ["seven cards", "a whole pile can move", "space", "fewest cards"]),
    ],
)
def test_the_rules_follow_the_chosen_game(variant, length, words):
    pages = walkthrough.pages(variant)
    said = " ".join(step.line for page in pages for step in page.intro + page.outro)
    assert len(pages) == length
    assert [phrase for phrase in words if phrase not in said] == []
    for page in pages:
        solve(page, Random(0))
        assert {card.rank for card in page.position.hand} <= set(page.position.rules.ladder)
