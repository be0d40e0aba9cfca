"""How a round follows her."""

from itertools import pairwise
from random import Random

import pytest

from kingscorner.game.cards import Rank
from kingscorner.game.moves import Move, misfit
from kingscorner.game.piles import PILES
from kingscorner.records import Answering, Skill
from kingscorner.records import SmallSkill as S
from kingscorner.speech.catalog import every_line
from kingscorner.speech.lines import lessons as say
from kingscorner.teaching import serialization
from kingscorner.teaching.knowledge import Knowledge
from kingscorner.teaching.puzzles import puzzle as puzzles
from kingscorner.teaching.puzzles import rounds
from kingscorner.teaching.puzzles.counts import Counting
from kingscorner.teaching.puzzles.lessons import BY_ID, LESSONS
from kingscorner.teaching.puzzles.puzzle import Stage
from kingscorner.teaching.puzzles.rounds import Round
from kingscorner.teaching.simulation.pupils import RandomTapper
from kingscorner.teaching.turn import Answer, Button, Tap
from tests.teaching.records import tries

CATALOG = {*every_line(), ""}
COUNTS_TO_FIVE = Knowledge(taken_as_known={S.DOWN_FROM_5})


def begin(id_, knowledge=COUNTS_TO_FIVE, seed=0):
    return rounds.start(rounds.of_a_lesson(BY_ID[id_], knowledge, Random(seed)))


def right(solving):
    return solving.right_action


def wrong(solving):
    """The wrong number, where there is one."""
    view, ask = solving.turn.view, solving.turn.decision.ask
    if ask:
        return Answer(next(rank for rank in ask.choices if rank is not ask.answer))
    piles = [to for to in PILES if view.piles[to]]
    misfits = [Move(card, to) for card in view.hand for to in piles if misfit(view, card, to)]
    return max(misfits, key=lambda move: move.pick.color is not view.piles[move.to][-1].color)


def go_through(reply, choose):
    """Every reply, each from a state that has been stored and read back."""
    replies = [reply]
    while not (round_ := replies[-1].state).is_finished:
        action = Button.NEXT if round_.is_between_puzzles else choose(round_.solving)
        stored = serialization.load(serialization.dump(round_), Round)
        replies.append(rounds.act(stored, Tap(action, saw_glow=False)))
        assert len(replies) < 100
    assert {step.line for reply in replies for step in reply.steps} <= CATALOG
    return replies


def posed(replies):
    made = [reply.state.solving.puzzle for reply in replies]
    return [made[0], *(now for was, now in pairwise(made) if now != was)]


def number_in(puzzle):
    return puzzle.count.top if puzzle.count else puzzle.goal.cards[0].rank + 1


def missing(times):
    """She misses so often at the first real question, and is right from then on."""
    left = [times]

    def choose(solving):
        left[0] -= solving.puzzle.stage is not Stage.SHOWN
        return wrong(solving) if 0 <= left[0] < times else right(solving)

    return choose


def test_owl_shows_once_helps_once_and_three_by_herself_end_it():
    replies = go_through(begin("one-lower"), right)
    assert [p.stage for p in posed(replies)] == [
        Stage.SHOWN,
        Stage.HELPED,
        Stage.ALONE,
        Stage.ALONE,
    ]
    assert replies[-1].state.stars == 3
    dots = [reply.state.done for reply in replies]
    assert dots == sorted(dots)


def test_owl_does_not_show_a_lesson_again():
    assert (
        begin("stairs", Knowledge(stars={"stairs": 1})).state.solving.puzzle.stage is Stage.HELPED
    )


@pytest.mark.parametrize(
    ("known", "first", "last"),
    [
        ((), {2, 3}, {4, 5}),
        ({S.DOWN_FROM_3}, {4, 5}, {4, 5}),
        ({S.DOWN_FROM_5}, {6, 7}, {8, 9, 10}),
    ],
)
def test_the_numbers_begin_where_she_is_and_grow(known, first, last):
    for seed in range(5):
        made = posed(go_through(begin("stairs", Knowledge(taken_as_known=known), seed), right))
        assert number_in(made[0]) in first
        assert number_in(made[-1]) in last


@pytest.mark.parametrize("id_", ["one-lower", "count-down", "other-color", "several-cards"])
def test_a_child_who_counts_from_five_meets_no_bigger_number_on_a_card(id_):
    for seed in range(5):
        for puzzle in posed(go_through(begin(id_, seed=seed), right)):
            cards = [*puzzle.position.hand, *sum(puzzle.position.piles.values(), ())]
            assert all(card.rank <= Rank.FIVE or card.is_king for card in cards)
            assert Rank.SIX not in puzzle.position.rules.ladder


def test_each_second_miss_brings_an_easier_form_of_the_same_step():
    _, asked, *easier = posed(go_through(begin("other-color"), missing(10)))
    assert (len(asked.position.hand), len(easier[0].position.hand)) == (3, 2)
    assert [(puzzle.count.kind, puzzle.stage) for puzzle in easier[1:5]] == [
        (Counting.STAIRS, Stage.HELPED),
        (Counting.FEWER, Stage.HELPED),
        (Counting.TAKE_ONE, Stage.HELPED),
        (Counting.TAKE_ONE, Stage.SHOWN),
    ]
    assert set(map(number_in, easier[:5])) == {number_in(asked)}


def test_with_fewer_cards_she_still_needs_the_same_color():
    for seed in range(8):
        _, asked, easier, *_ = posed(go_through(begin("other-color", seed=seed), missing(2)))
        assert easier.goal.cards[0].color is asked.goal.cards[0].color


def test_she_comes_back_to_it_alone_after_another_question():
    _, asked, _, _, again, *_ = posed(go_through(begin("one-lower"), missing(2)))
    assert again.intro[0].line == say.THAT_ONE_AGAIN
    assert (again.stage, number_in(again)) == (Stage.ALONE, number_in(asked))


def test_owl_speaks_of_her_second_miss_before_the_puzzle_goes():
    replies = go_through(begin("one-lower"), missing(2))
    [(missed, then)] = [pair for pair in pairwise(replies) if pair[0].state.is_set_aside]
    assert missed.state.solving.misses == 2
    assert [step.line for step in missed.steps] == [say.NOT_QUITE]
    assert rounds.greet(missed.state) == missed.steps
    assert puzzles.scene(missed.state.solving, []).glow_after is None
    assert then.steps[0].line == say.ANOTHER_LOOK


def test_the_bulb_takes_no_puzzle_away_and_keeps_to_the_color_in_its_lesson():
    round_ = begin("red-and-black", Knowledge(stars={"red-and-black": 1})).state
    puzzle, said = round_.solving.puzzle, []
    for action in [wrong(round_.solving)] * 2 + [Button.HINT] * 3 + [right(round_.solving)]:
        reply = rounds.act(round_, Tap(action, saw_glow=False))
        round_, said = reply.state, said + [step.line for step in reply.steps]
    assert (round_.solving.puzzle, round_.solving.is_solved) == (puzzle, True)
    assert said[-2] == say.COLOR_FITS(color=puzzle.goal.cards[0].color.other)
    assert not any("ount" in line for line in said)


def test_the_wrong_card_for_a_corner_is_no_mistake_in_counting():
    round_ = begin("kings", Knowledge(stars={"kings": 1})).state
    view = round_.solving.turn.view
    move = Move(min(view.hand), next(to for to in PILES if view.piles[to]))
    reply = rounds.act(round_, Tap(move, saw_glow=False))
    assert [step.line for step in reply.steps] == [say.NOT_A_KING]
    assert [attempt.skill for attempt in reply.attempts] == [Skill.PLANNING]


@pytest.mark.parametrize("id_", ["numbers", "rocket", "fill-the-gap"])
def test_only_the_puzzle_that_owl_shows_says_what_to_tap(id_):
    _, *hers = posed(go_through(begin(id_), right))
    assert not any("tap" in step.line.lower() for puzzle in hers for step in puzzle.intro)


def test_owl_says_why_a_round_stops_in_the_middle_of_a_puzzle():
    *_, last_tap, ending = go_through(begin("one-lower"), lambda _: Button.HINT)
    assert [step.line for step in last_tap.steps] == [say.ANOTHER_DAY]
    assert ending.state.stars == 1


def test_one_miss_changes_no_puzzle():
    assert not any(puzzle.count for puzzle in posed(go_through(begin("one-lower"), missing(1))))


def test_a_round_full_of_misses_still_ends_on_a_success():
    def once_wrong(solving):
        is_fresh = not (solving.has_missed or solving.turn.decision.is_lit)
        return wrong(solving) if is_fresh else right(solving)

    last = go_through(begin("one-lower"), once_wrong)[-1].state
    assert (last.solving.is_solved, last.solving.has_missed, last.stars) == (True, False, 1)


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.id)
def test_a_round_ends_in_time_even_for_a_child_who_taps_anything(lesson):
    rng = Random(1)
    replies = go_through(begin(lesson.id), lambda now: RandomTapper().tap(now.turn, rng).action)
    assert replies[-1].state.seconds < 4 * 60


@pytest.mark.parametrize("id_", ["numbers", "stairs", "red-and-black", "one-lower", "kings"])
def test_the_right_thing_lies_in_no_fixed_place(id_):
    def place(puzzle):
        if puzzle.count:
            return puzzle.count.asks[0].choices.index(puzzle.count.asks[0].answer)
        return puzzle.slots.index(puzzle.goal.cards[0])

    lasts = [posed(go_through(begin(id_, seed=seed), right))[-1] for seed in range(30)]
    places = list(map(place, lasts))
    choices = 2 if id_ == "red-and-black" else 3
    assert all(places.count(each) >= 15 / choices for each in range(choices))


def test_a_puzzle_shows_nothing_about_what_she_could_not_get_wrong():
    def shown(id_):
        return {a.skill for reply in go_through(begin(id_), right) for a in reply.attempts}

    assert (shown("red-and-black"), shown("one-lower")) == ({Skill.COLORS}, {Skill.COUNTING})


def test_practice_teaches_her_step_before_it_asks():
    knowledge = Knowledge(tries("-+--", 4) + tries("++", 3, Answering.NEXT_NUMBER))
    made = posed(go_through(rounds.start(rounds.of_practice(knowledge, Random(1))), right))
    kinds = [puzzle.count and puzzle.count.kind for puzzle in made]
    assert kinds == [Counting.TAKE_ONE, Counting.STAIRS, None, None, None]
    assert list(map(number_in, made)) == [4, 4, 4, 3, 4]


def test_next_does_not_skip_an_unsolved_puzzle():
    round_ = begin("kings").state
    assert rounds.act(round_, Tap(Button.NEXT)).state == round_


def test_a_saved_puzzle_is_asked_in_todays_words():
    round_ = begin("rocket", Knowledge(stars={"rocket": 1})).state
    task = round_.solving.puzzle.intro[-1].line
    saved = serialization.dump(round_).replace(task, "Count down from three. Tap each number!")
    said = {step.line for step in rounds.greet(serialization.load(saved, Round))}
    assert task in said <= CATALOG


def test_a_round_with_a_set_list_goes_through_it():
    """As each round was before format 0007."""
    first, *others = posed(go_through(begin("one-lower"), right))
    replies = go_through(
        rounds.start(Round("one-lower", puzzles.begin(first), (*others,))), missing(2)
    )
    assert posed(replies) == [first, *others]
    assert replies[-1].state.stars == 3
