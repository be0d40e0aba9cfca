"""The lessons in which she counts."""

import re
from collections import Counter
from itertools import product
from random import Random

import pytest

from kingscorner.game.cards import Rank
from kingscorner.speech.catalog import every_line
from kingscorner.speech.lines import counting
from kingscorner.teaching import serialization
from kingscorner.teaching.knowledge import Knowledge
from kingscorner.teaching.puzzles import puzzle as puzzles
from kingscorner.teaching.puzzles import rounds
from kingscorner.teaching.puzzles.counts import TABLE, Counting, CountPattern, words
from kingscorner.teaching.puzzles.lessons import BY_ID, LESSONS
from kingscorner.teaching.puzzles.posing import in_a_row
from kingscorner.teaching.puzzles.puzzle import Puzzle, Solving, Stage
from kingscorner.teaching.puzzles.rounds import Round
from kingscorner.teaching.steps import Sound
from kingscorner.teaching.turn import Answer, Button, Goal, Tap

each_lesson = pytest.mark.parametrize("id_", [each.id for each in LESSONS if each.is_counting])
CATALOG = {*every_line(), ""}


def finish(id_, seed, blunders=lambda ask: ()):
    """Every reply, each from a state that has been stored and read back."""
    replies = [rounds.start(rounds.of_a_lesson(BY_ID[id_], Knowledge(), Random(seed)))]
    while not (round_ := replies[-1].state).is_finished:
        ask = round_.solving.turn.decision.ask
        for action in (*blunders(ask), Answer(ask.answer)) if ask else [Button.NEXT]:
            if replies[-1].state.solving.puzzle != round_.solving.puzzle:
                break  # an easier one has taken its place
            stored = serialization.dump(replies[-1].state)
            replies.append(rounds.act(serialization.load(stored, Round), Tap(action, False)))
    return replies


def wrong(ask):
    return [Answer(rank) for rank in sorted(ask.choices) if rank is not ask.answer][:2]


@each_lesson
def test_every_count_can_be_finished_whatever_she_taps_first(id_):
    for seed in range(3):
        replies = finish(
            id_, seed, lambda ask: [Button.DRAW, Button.HINT, *wrong(ask), Button.HINT]
        )
        for reply in replies:
            scene = puzzles.scene(reply.state.solving, reply.steps + rounds.greet(reply.state))
            assert {step.line for step in (*scene.steps, *scene.idle_prompts)} <= CATALOG
            assert scene.ask is None or len(set(scene.ask.choices)) >= 3
        assert replies[-1].state.stars == 1


@each_lesson
def test_counting_alone_earns_three_stars(id_):
    assert finish(id_, 0)[-1].state.stars == 3


def solve(pattern, blunders=lambda ask: (), seed=0):
    """The replies to her taps at one count, done alone."""
    count = pattern.fill_in(Random(seed))
    solving = puzzles.begin(Puzzle(TABLE, Goal(), Stage.ALONE, (), count=count))
    replies = []
    while ask := solving.turn.decision.ask:
        for action in (*blunders(ask), Answer(ask.answer)):
            replies.append(puzzles.act(solving, Tap(action, False)))
            solving = serialization.load(serialization.dump(replies[-1].state), Solving)
    return replies


def said(replies):
    return " ".join(step.line for reply in replies for step in reply.steps)


@pytest.mark.parametrize("kind", Counting)
def test_every_top_has_its_lines_and_none_says_ace(kind):
    lowest = {Counting.PIPS: 1, Counting.GAP: 3}.get(kind, 2)
    for top, steps, seed in product(range(lowest, 11), (1, 3), range(3)):
        pattern = CountPattern(kind, (top, top), is_mixed=True, steps=steps)
        count = pattern.fill_in(Random(seed))
        replies = solve(pattern, lambda ask: [*wrong(ask), Button.HINT], seed)
        heard = [words.task(count), *words.shown(count), *(s for r in replies for s in r.steps)]
        heard += [step for reply in replies for step in puzzles.greet(reply.state)]
        assert count.top == top
        assert {step.line for step in heard} <= CATALOG
        assert not [step for step in heard if re.search(r"\bace\b", step.line.lower())]


def test_owl_counts_the_rest_of_the_way_with_her():
    rocket = solve(CountPattern(Counting.ROCKET, (7, 7), steps=2))
    assert said(rocket) == f"Seven. Six. Five. Four, three, two, one. {counting.BLAST_OFF}"
    assert [step.sound for step in rocket[-1].steps].count(Sound.LAUNCH) == 1
    stairs = solve(CountPattern(Counting.STAIRS, (3, 3), steps=5))
    assert said(stairs) == f"Two. What comes next? One. {counting.SPLASH}"


@pytest.mark.parametrize("kind", ["pips", "fewer", "stairs"])
def test_neither_its_place_nor_its_size_gives_the_answer_away(kind):
    pattern = CountPattern(Counting(kind), (5, 8))
    asks = [pattern.fill_in(Random(seed)).asks[0] for seed in range(300)]
    for order in (list, sorted):
        places = Counter(order(ask.choices).index(ask.answer) for ask in asks)
        assert all(75 < places[place] < 125 for place in range(3))


def test_a_second_miss_gets_other_words_than_the_first():
    first, second, _ = solve(CountPattern(Counting.TAKE_ONE, (4, 4)), wrong)
    assert said([first]).endswith("Let's count what is left. One, two, three.")
    assert said([second]).endswith(f"Three is one fewer than four. {counting.TAP_THIS_NUMBER}")


@pytest.mark.parametrize(
    ("pattern", "shows"),
    [
        (CountPattern(Counting.PIPS, (4, 4)), [("amount", 4)]),
        (CountPattern(Counting.TAKE_ONE, (4, 4)), [("one_fewer", 4)]),
        (CountPattern(Counting.FEWER, (2, 2)), [("one_fewer", 2)]),
        (CountPattern(Counting.STAIRS, (3, 3), steps=2), [("count_down", 3), ("count_down", 2)]),
        (CountPattern(Counting.ROCKET, (4, 4), is_mixed=True, steps=3), [("count_down", 4)]),
        (CountPattern(Counting.ROCKET, (9, 9), steps=3), []),
    ],
)
def test_each_first_answer_is_evidence_unless_it_could_be_had_without_counting(pattern, shows):
    for blunders, is_right in ((lambda ask: (), True), (wrong, False)):
        attempts = [attempt for reply in solve(pattern, blunders) for attempt in reply.attempts]
        assert [(attempt.skill, attempt.step) for attempt in attempts] == shows
        assert all(a.is_unaided and (a.outcome == "alone") is is_right for a in attempts[:1])


def test_a_gap_that_owl_showed_her_is_not_unaided():
    shown, *others = [attempt for reply in finish("fill-the-gap", 0) for attempt in reply.attempts]
    assert (shown.is_unaided, [attempt.is_unaided for attempt in others]) == (False, [True] * 3)


def test_the_missing_number_is_never_the_only_choice_that_is_out_of_sight():
    for seed in range(50):
        count = BY_ID["fill-the-gap"].patterns[-1].fill_in(Random(seed))
        [ask] = count.asks
        in_sight = {card.rank for card in count.cards} - {ask.answer}
        assert len(set(ask.choices) - in_sight) >= 2
        assert max(ask.choices) <= Rank.TEN


def test_after_two_wrong_answers_the_right_one_glows():
    solving = puzzles.begin(in_a_row(BY_ID["numbers"], Random(0))[-1])
    glows = []
    for action in wrong(solving.turn.decision.ask):
        solving = puzzles.act(solving, Tap(action)).state
        glows.append(puzzles.scene(solving, []).glow_after)
    assert glows == [None, 0]
