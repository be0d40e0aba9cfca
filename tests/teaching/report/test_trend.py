"""The rule, and a few seeded pupils in real play. scripts/benchmarks/trend.py has the rates."""

from itertools import islice, repeat
from random import Random

import pytest

from kingscorner.game.cards import Rank
from kingscorner.game.notation import read_setup
from kingscorner.game.rules import Variant
from kingscorner.records import Answering, Attempt, Outcome, Skill
from kingscorner.teaching.report.slope import Played, Score
from kingscorner.teaching.report.trend import Direction, trend
from kingscorner.teaching.report.tries import Form, Setting, Tapped, Try, in_a_game, in_a_round
from kingscorner.teaching.simulation import seasons
from kingscorner.teaching.simulation.career import Career
from kingscorner.teaching.simulation.pupils import Careful, GlowFollower, Pupil
from kingscorner.teaching.tutor import log

EASY = Setting(Form.EASY, "first card")
ANSWER = Setting(Form.ANSWER, Answering.ONE_FEWER)
RIGHT, WRONG, WAITED = Outcome.ALONE, Outcome.WRONG_NUMBER, None


def plays(rights, setting=EASY, miss=WRONG, day=0):
    """Ten tries in each."""
    return [
        Played(day, [Try(setting, RIGHT if n < right else miss) for n in range(10)])
        for right in rights
    ]


def direction(played):
    return trend(played).direction


@pytest.mark.parametrize(
    ("rights", "expected"),
    [
        ([], Direction.TOO_EARLY),
        ([0, 3, 6, 10], Direction.TOO_EARLY),
        ([5] * 5 + [9] * 5, Direction.BETTER),
        ([9] * 5 + [5] * 5, Direction.WORSE),
        ([7, 6] * 5, Direction.SAME),
        ([6, 6, 7, 7, 8, 8], Direction.UNSURE),
        ([10] * 10, Direction.AT_THE_TOP),
        ([0] * 10, Direction.SAME),
        ([2] * 10 + [7] * 20, Direction.SAME),  # she improved, but not lately
    ],
)
def test_the_direction(rights, expected):
    assert direction(plays(rights)) is expected


def test_the_figures_are_her_earlier_and_later_tries():
    up, down = trend(plays([5] * 5 + [9] * 5)), trend(plays([9] * 5 + [5] * 5))
    assert (up.earlier, up.later) == (down.later, down.earlier) == (Score(25, 50), Score(45, 50))


def test_one_good_day_after_one_bad_day_is_no_gain():
    assert direction(plays([5] * 5, day=1) + plays([9] * 5, day=2)) is Direction.UNSURE


@pytest.mark.parametrize(
    ("harder", "easier"),
    [
        (EASY, ANSWER),
        (EASY, EASY._replace(form=Form.LITTLE)),
        (EASY._replace(is_past_five=True), EASY),
        (ANSWER, Setting(Form.AMOUNT, Answering.AMOUNT)),
    ],
)
def test_doing_better_is_a_gain_at_something_harder_but_not_at_something_easier(harder, easier):
    assert direction(plays([4] * 6, easier) + plays([8] * 6, harder)) is Direction.BETTER
    assert direction(plays([4] * 6, harder) + plays([8] * 6, easier)) is Direction.SAME
    assert direction(plays([8] * 6, easier) + plays([4] * 6, harder)) is not Direction.WORSE


@pytest.mark.parametrize(
    "later", [EASY._replace(special="with her brother"), Setting(Form.NO_COUNTING, "kings")]
)
def test_what_may_be_easier_for_other_reasons_is_compared_only_with_its_like(later):
    assert direction(plays([4] * 6, ANSWER) + plays([8] * 6, later)) is Direction.SAME


def test_a_child_with_one_trouble_gains_only_where_it_showed():
    counting_up = plays([4] * 6, ANSWER, Outcome.COUNTED_UP)
    assert direction(counting_up + plays([9] * 6, EASY, Outcome.COUNTED_UP)) is Direction.UNSURE
    assert direction(counting_up + plays([9] * 6, ANSWER, Outcome.COUNTED_UP)) is Direction.BETTER
    at_four = [Played(0, [Try(ANSWER, each, Rank.FOUR) for each in (RIGHT, WRONG) * 5])] * 6
    assert direction(at_four + plays([9] * 6)) is not Direction.BETTER


def test_waiting_more_is_no_gain_and_nor_is_waiting_less():
    slipping, waiting = plays([6] * 10), plays([6] * 10, miss=WAITED)
    assert direction(slipping + waiting) is Direction.UNSURE
    assert direction(waiting) is Direction.SAME
    assert direction(waiting + plays([10] * 10)) is not Direction.BETTER


def test_right_answers_alone_do_not_put_her_at_the_top():
    answers = plays([10] * 8, ANSWER)
    assert direction(answers) is Direction.SAME
    assert direction(answers + plays([10] * 3)) is Direction.AT_THE_TOP


@pytest.mark.parametrize(
    ("hand", "is_unaided", "counted"),
    [("6H,2C", True, [Rank.SEVEN]), ("6H,2C", False, []), ("9H,2C", True, [])],
)
def test_a_wrong_try_counts_once_if_unaided_and_a_card_fitted(hand, is_unaided, counted):
    dealt = read_setup(f"rules=easy&n=7S&e=7C&s=JD&w=JH&hand={hand}&bot=5C")
    shown = [
        Attempt(Skill.COUNTING, WRONG, is_unaided, Rank.JACK),
        Attempt(Skill.COLORS, Outcome.SAME_COLOR, is_unaided),
    ]
    tries = in_a_game([Tapped([log.deal_entry(dealt)], []), Tapped(["tried:2C>s"], shown)])
    assert tries == [Try(EASY._replace(is_past_five=True), WRONG, step) for step in counted]


def test_a_round_gives_a_try_for_each_chance():
    shown = Attempt(Answering.ONE_FEWER, Outcome.SHOWN, False, Rank.THREE)
    waited = Attempt(Answering.ONE_FEWER, Outcome.SHOWN, False, Rank.THREE, has_waited=True)
    move = [Attempt(Skill.COUNTING, RIGHT, True, Rank.NINE), Attempt(Skill.COLORS, RIGHT, True)]
    assert in_a_round("one-lower", [[shown], [], [waited], move]) == [
        Try(ANSWER, WAITED, Rank.THREE),
        Try(Setting(Form.PUZZLE, "one-lower", is_past_five=True), RIGHT, Rank.NINE),
    ]


def test_read_after_every_game_few_unchanged_children_are_ever_told_yes():
    """With good days and bad, and no cards, which keeps it quick."""

    def her_games(rng):
        for share in (rng.uniform(0.6, 0.9) for _ in range(10)):
            yield from plays(sum(rng.random() < share for _ in range(10)) for _ in range(2))

    told = [Direction.BETTER in seasons.readings([*her_games(Random(n))], 2) for n in range(100)]
    assert sum(told) <= 5


def on_her_path(pupils, seed):
    return seasons.readings(list(seasons.on_the_path(pupils, Career(Random(seed)))), a_day=100)


def test_on_her_path_a_large_gain_is_found_and_a_careful_child_is_never_praised():
    learners = [Pupil(slips=0.5)] * 12 + [Pupil(slips=0.05)] * 12
    assert sum(Direction.BETTER in on_her_path(learners, seed) for seed in range(4)) >= 3
    careful = on_her_path([Pupil(slips=0.3)] * 10 + [Careful(0.7)] * 20, seed=1)
    assert not {Direction.BETTER, Direction.AT_THE_TOP} & set(careful)


def test_a_child_who_only_follows_the_glow_shows_no_trend():
    season = seasons.in_games(repeat(GlowFollower()), Career(Random(1)), Variant.EASY)
    assert direction(list(islice(season, 6))) is Direction.TOO_EARLY


@pytest.mark.parametrize(("counted_up", "is_better"), [(2, False), (0, True)])
def test_a_harder_question_is_no_gain_if_half_of_her_slips_are_counting_up(counted_up, is_better):
    slips = [Outcome.COUNTED_UP] * counted_up + [Outcome.WRONG_NUMBER] * (4 - counted_up)
    answers = [Try(Setting(Form.ANSWER, "stairs"), each) for each in [Outcome.ALONE] * 4 + slips]
    moves = [Try(Setting(Form.LITTLE, "first"), Outcome.ALONE)] * 8
    plays = [Played(0, answers, is_a_game=False)] * 5 + [Played(0, moves)] * 5
    assert (trend(plays).direction is Direction.BETTER) is is_better
