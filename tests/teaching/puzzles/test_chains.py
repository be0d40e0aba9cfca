from dataclasses import replace
from random import Random

import pytest

from kingscorner.game.notation import read_move, read_setup, write_position
from kingscorner.game.piles import CORNERS, SIDES
from kingscorner.game.rules import Rules, Variant
from kingscorner.speech.lines import chains, hints, lessons
from kingscorner.teaching import serialization
from kingscorner.teaching.puzzles import puzzle as puzzles
from kingscorner.teaching.puzzles import rounds
from kingscorner.teaching.puzzles.chains import game_for
from kingscorner.teaching.puzzles.chains.climb import Climb, puzzle_of
from kingscorner.teaching.puzzles.chains.grades import GRADES, grades_for, plan_for
from kingscorner.teaching.simulation.planners import PLANNERS
from kingscorner.teaching.simulation.pupils import GlowFollower, Pupil, RandomTapper
from kingscorner.teaching.turn import Button, Tap
from kingscorner.teaching.turn.hints import in_a_turn
from tests.game.referee import allowed_moves

EVERY_GRADE = [(game, grade) for game in Variant for grade in grades_for(game)]


def alike(position):
    """Where a pile lies, and what is buried in it, change nothing."""
    sides, corners = ([position.piles[name] for name in names] for names in (SIDES, CORNERS))
    return (
        position.hand,
        tuple(sorted(pile[:1] + pile[-1:] for pile in sides)),
        tuple(sorted(pile[-1:] for pile in corners)),
    )


def ways_on(position, known):
    """By the referee and brute force: the moves after which she can still go out."""

    def can_go_out(here):
        if (key := alike(here)) not in known:
            onward = (here.play(read_move(move)) for move in allowed_moves(here))
            known[key] = not here.hand or any(map(can_go_out, onward))
        return known[key]

    return {move for move in allowed_moves(position) if can_go_out(position.play(read_move(move)))}


def every_moment(puzzle):
    """Wherever the moves that the table accepts can lead."""
    waiting, seen = [puzzles.begin(puzzle)], set()
    while waiting:
        yield (solving := waiting.pop())
        for move in solving.turn.accepted_moves:
            then = puzzles.act(solving, Tap(move)).state
            if (key := alike(then.turn.position)) not in seen:
                seen.add(key)
                waiting.append(then)


def check_the_words(solving, good):
    turn = solving.turn
    for text in allowed_moves(turn.position).keys() - good:
        move = read_move(text)
        reply = puzzles.act(solving, Tap(move))
        said = [step.line for step in reply.steps]
        assert reply.state.turn.moves == turn.moves
        if turn.view.piles[move.to]:
            assert any(f"{side}>{move.to}" in good for side in SIDES)
            assert said == [lessons.ANOTHER_WAY, lessons.SAVE_THE_CARD]
        else:
            assert said == [lessons.ANOTHER_WAY, lessons.SAVE_THE_SPACE]
    assert str(turn.best_move) in good
    said = [step.line for hint in in_a_turn(turn) for step in hint]
    there = {card for card in turn.view.hand if f"{card}>{turn.best_move.to}" in good}
    if hints.FILL_A_SPACE in said:
        assert there == set(turn.view.hand)
    if hints.HIGHEST_FIRST in said:
        assert there >= {card for card in turn.view.hand if card.rank is max(turn.view.hand).rank}


@pytest.mark.parametrize(("game", "grade"), EVERY_GRADE)
def test_a_move_is_accepted_just_if_she_can_still_go_out_and_owl_tells_the_truth(
    game, grade, is_full
):
    for seed in range(40 if is_full else 1 if grade.moves > 8 else 3):
        puzzle, known = puzzle_of(grade, game, Random(seed)), {}
        assert read_setup(write_position(puzzle.position)).rules == Rules(game)
        for solving in every_moment(puzzle):
            made, in_all, _new = puzzles.scene(solving, []).links
            assert in_all >= puzzle.links == grade.moves
            assert (made == in_all) == solving.is_solved
            if solving.is_solved:
                continue
            good = ways_on(solving.turn.position, known)
            assert good
            assert set(map(str, solving.turn.accepted_moves)) == good
            check_the_words(solving, good)


def tempting_moves(puzzle):
    """Those that fail, where nothing plainer could be done."""
    for solving in every_moment(puzzle):
        turn = solving.turn
        legal = [] if solving.is_solved else list(map(read_move, allowed_moves(turn.position)))
        on_piles = [move for move in legal if turn.view.piles[move.to] or move.to.is_corner]
        if set(on_piles or legal) - set(turn.good_moves):
            yield "bait" if on_piles else "space"


@pytest.mark.parametrize("number", range(1, len(GRADES) + 1))
def test_a_higher_grade_has_tempting_moves_that_fail(number, is_full):
    trap = "bait" if number >= 10 else "space" if number >= 6 else None
    for seed in range(40 if is_full else 3):
        traps = tempting_moves(puzzle_of(GRADES[number - 1], Variant.FULL, Random(seed)))
        assert trap in traps if trap else not list(traps)


def test_chains_of_one_grade_differ_in_shape_as_well_as_in_cards():
    for grade in GRADES:
        assert len({tuple(sorted(plan_for(grade, Random(seed)))) for seed in range(60)}) >= 5


@pytest.mark.parametrize(
    ("met", "game"),
    [
        ([], Variant.LITTLE),
        (["little", "move-a-pile"], Variant.LITTLE),
        (["easy", "go-out"], Variant.EASY),
        (["easy", "move-a-pile"], Variant.FULL),
        (["full"], Variant.FULL),
    ],
)
def test_they_use_only_what_she_has_met(met, game):
    assert game_for(met) is game
    puzzle = rounds.of_chains(Climb(level=13), game, Random(0)).solving.puzzle
    assert puzzle.position.rules == Rules(game)
    assert puzzle.links == (12 if game is Variant.FULL else 4)


def play(child, climb, rng):
    replies = [rounds.start(rounds.of_chains(climb, Variant.FULL, rng))]
    while not (round_ := replies[-1].state).is_finished:
        is_between = round_.is_between_puzzles
        tap = Tap(Button.NEXT) if is_between else child.tap(round_.solving.turn, rng)
        replies.append(rounds.act(round_, tap))
    return replies


@pytest.mark.parametrize("child", PLANNERS, ids=lambda child: child.name)
def test_she_does_about_three_in_four_alone_whatever_her_strength(child):
    rng, climb, made = Random(0), None, []
    for number in range(16):
        climb = play(child, climb, rng)[-1].state.climb
        made += climb.made if number >= 3 else ()
    assert 0.65 <= sum(each.was_alone for each in made) / len(made) <= 0.87


@pytest.mark.parametrize("child", [RandomTapper(), GlowFollower(), Pupil(asks=1), Pupil(0.5)])
def test_a_round_that_is_far_too_hard_still_ends_in_time_and_costs_her_no_skill(child):
    for level in (0, 5, 9, 13):
        replies = play(child, Climb(level, misses=5), Random(level))
        round_ = replies[-1].state
        assert round_.seconds < 240
        assert round_.solving.is_solved
        assert round_.climb.level < max(level, 1)
        assert not any(reply.attempts for reply in replies)


def test_after_a_miss_the_last_chain_is_a_short_one_that_moves_her_level_no_further():
    round_ = rounds.of_chains(Climb(8, misses=5), Variant.FULL, Random(0))
    round_ = rounds.act(replace(round_, seconds=90), Tap(Button.HINT)).state
    levels = []
    for _ in range(2):
        while not round_.solving.is_solved:
            round_ = rounds.act(round_, Tap(round_.solving.right_action, saw_glow=False)).state
        round_ = rounds.act(round_, Tap(Button.NEXT)).state
        levels.append(round_.climb.level)
    assert round_.is_finished
    assert round_.climb.made == ((7, False), (3, True))
    assert levels == [pytest.approx(6.8)] * 2


def test_owl_tells_her_of_a_longest_chain_and_the_round_can_be_saved():
    for longest, times in ((7, 1), (12, 0)):
        replies = play(Pupil(slips=0), Climb(10, misses=5, longest=longest), Random(0))
        assert [s.line for r in replies for s in r.steps].count(chains.HER_LONGEST) == times
    round_ = replies[-1].state
    assert serialization.load(serialization.dump(round_), rounds.Round) == round_
