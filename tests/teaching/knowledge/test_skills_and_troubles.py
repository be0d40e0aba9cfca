from random import Random

import pytest

from kingscorner.game.cards import Rank
from kingscorner.game.rules import Variant
from kingscorner.records import Answering, Attempt, Help, Outcome, Skill
from kingscorner.teaching.knowledge import Knowledge
from kingscorner.teaching.knowledge.skills import Verdict, standings
from kingscorner.teaching.knowledge.troubles import (
    STEPS,
    Mistake,
    mistakes,
    rung_standings,
    troubles,
)
from kingscorner.teaching.report.summary import summarize
from kingscorner.teaching.simulation.career import Career
from kingscorner.teaching.simulation.pupils import Careful, Pupil
from kingscorner.teaching.tasks import TASKS
from tests.teaching.at_the_table import AtTheTable


def tries(count, outcome=Outcome.ALONE, skill=Skill.COUNTING, step=None, is_unaided=True):
    return [Attempt(skill, outcome, is_unaided, step)] * count


def verdict(newest_first, skill=Skill.COUNTING):
    return standings(newest_first)[skill].verdict


def weak_at(rank):
    others = [attempt for step in STEPS if step is not rank for attempt in tries(5, step=step)]
    return others + (tries(1, Outcome.WRONG_NUMBER, step=rank) + tries(1, step=rank)) * 6


def test_under_twenty_unaided_tries_it_is_too_early_to_tell():
    assert verdict(tries(19)) is Verdict.TOO_EARLY
    assert verdict(tries(20)) is Verdict.SECURE
    assert troubles(tries(19, Outcome.COUNTED_UP)) == []


def test_nothing_done_while_the_answer_glowed_counts_for_her_or_against_her():
    aided = tries(50, Outcome.SHOWN, is_unaided=False)
    aided += tries(50, Outcome.COUNTED_UP, is_unaided=False)
    assert verdict(aided) is Verdict.TOO_EARLY
    assert verdict(aided + tries(20)) is Verdict.SECURE
    assert troubles(aided + tries(20)) == []
    assert not mistakes(aided)


def test_a_right_move_is_no_evidence_where_a_wrong_one_would_have_been_none():
    sitting = AtTheTable(Help.ON_REQUEST, n="7S", w="5S", hand="6H,5C,4H,9C")
    sitting.do("9C>w", "6H>n", "5C>n")  # her slip gave away the 4, but not the 5
    assert (sitting.attempts[-1].outcome, sitting.attempts[-1].is_unaided) == (Outcome.ALONE, False)


def waits(count, step=None):
    return [Attempt(Skill.COUNTING, Outcome.SHOWN, False, step, has_waited=True)] * count


def verdicts_after_each_game(pupil, games):
    career = Career(Random(1))
    for _ in range(games):
        list(career.play_game(pupil, Variant.EASY))
        record = career.recent_attempts
        yield [each.verdict for each in (*standings(record).values(), *rung_standings(record))]


@pytest.mark.parametrize("pupil", [Careful(), Careful(asks=True)])
def test_a_child_who_answers_only_when_she_is_sure_is_never_secure(pupil):
    found = {each for verdicts in verdicts_after_each_game(pupil, 8) for each in verdicts}
    assert Verdict.GROWING in found
    assert Verdict.SECURE not in found


def test_a_lucky_run_gains_no_small_skill_for_a_child_who_often_waits():
    def gains(run, before):
        return Knowledge(tries(run, step=Rank.FOUR) + before).proofs

    now_and_then = (waits(1, Rank.FOUR) + tries(3, step=Rank.FOUR)) * 5
    assert not gains(20, now_and_then)
    assert gains(25, now_and_then)
    assert gains(8, [])
    assert not Knowledge((waits(1) + tries(3, skill=Skill.COLORS)) * 20).proofs


def test_a_child_who_is_nearly_always_right_becomes_secure():
    *_, verdicts = verdicts_after_each_game(Pupil(slips=0.05), 8)
    assert verdicts[: len(Skill)] == [Verdict.SECURE] * len(Skill)
    assert Verdict.SECURE in verdicts[len(Skill) :]


def test_waiting_at_one_step_names_it_and_leaves_the_others_secure():
    record = (waits(1, Rank.FOUR) + tries(3, step=Rank.FIVE)) * 12
    by_rank = {rung.rank: rung.verdict for rung in rung_standings(record)}
    assert (by_rank[Rank.FOUR], by_rank[Rank.FIVE]) == (Verdict.HARD, Verdict.SECURE)
    assert summarize("Mia", record).hard.endswith("It was right in 0 of 12 tries.")


def test_recent_play_outweighs_old():
    right, wrong = tries(80), tries(40, Outcome.COUNTED_UP)
    assert verdict(right + wrong) is Verdict.SECURE
    assert verdict(wrong + right) is Verdict.HARD


def test_a_guesser_is_not_secure_in_planning_by_her_lucky_moves():
    lucky = tries(30, skill=Skill.PLANNING)
    assert verdict(lucky + tries(200, Outcome.WRONG_NUMBER), Skill.PLANNING) is Verdict.TOO_EARLY
    assert verdict(lucky + tries(30), Skill.PLANNING) is Verdict.SECURE


def test_a_slip_or_two_names_nothing():
    assert (
        troubles(tries(2, Outcome.WRONG_NUMBER, step=Rank.SEVEN) + tries(40, step=Rank.SIX)) == []
    )


def test_a_step_is_named_only_when_it_is_worse_than_her_others():
    assert troubles(weak_at(Rank.SEVEN))[0] is Rank.SEVEN
    everywhere = [attempt for rank in STEPS for attempt in weak_at(rank)[-12:]]
    assert troubles(everywhere) == [Mistake.WRONG_NUMBER]


def test_counting_up_is_named_before_any_one_step():
    attempts = tries(20, Outcome.COUNTED_UP) + weak_at(Rank.SEVEN)
    assert troubles(attempts) == [Mistake.COUNTS_UP, Rank.SEVEN]


def test_counting_up_is_blamed_on_no_step():
    attempts = tries(15, Outcome.COUNTED_UP, step=Rank.FOUR) + tries(20, step=Rank.FIVE)
    assert troubles(attempts) == [Mistake.COUNTS_UP]
    assert [rung.rank for rung in rung_standings(attempts) if rung.tries] == [Rank.FIVE]


@pytest.mark.parametrize("rank", STEPS)
def test_the_idea_for_a_weak_step_pictures_both_of_its_cards(rank):
    pictured = [card.rank for card in summarize("Mia", weak_at(rank)).idea.cards]
    assert {rank, rank - 1} <= set(pictured)


@pytest.mark.parametrize(
    ("attempts", "words"),
    [
        (tries(30, Outcome.WRONG_NUMBER), "seems to be guessing"),
        (tries(30, Outcome.COUNTED_UP), "often counts up"),
        (
            (tries(1, Outcome.COUNTED_UP) + tries(4)) * 20,
            "sometimes counts up instead of down: 20 of the last 100 tries.",
        ),
        (tries(30, Outcome.MISSED), "goes for the deck while a card would fit"),
        (tries(30, Outcome.SAME_COLOR, Skill.COLORS), "red on red"),
        (tries(30) + tries(30, Outcome.MISSED, Skill.PLANNING), "another move still to make"),
        (weak_at(Rank.QUEEN), "The step from queen to jack often trips Mia up."),
    ],
)
def test_the_summary_says_it_plainly(attempts, words):
    summary = summarize("Mia", attempts)
    assert words in summary.hard
    assert summary.remedy in TASKS


def test_nothing_is_named_after_few_tries_right_ones_or_only_glows():
    for attempts in (tries(5), tries(30), tries(90, Outcome.SHOWN, is_unaided=False)):
        assert summarize("Mia", attempts) is None


def answers(step, outcome, count):
    return [Attempt(Answering.NEXT_NUMBER, outcome, True, Rank(step))] * count


def test_a_child_who_counts_up_is_blamed_for_no_step_when_she_answers_one_up():
    cards = [
        Attempt(Skill.COUNTING, o, True, Rank.FIVE) for o in (Outcome.ALONE, Outcome.COUNTED_UP)
    ]
    record = answers(3, Outcome.COUNTED_UP, 8) + cards * 20
    assert troubles(record) == [Mistake.COUNTS_UP]


def test_her_answers_can_name_a_step_but_make_no_skill_secure():
    record = answers(5, Outcome.ALONE, 40) + answers(3, Outcome.COUNTED_UP, 8)
    assert troubles(record) == [Rank.THREE]
    assert {standing.verdict for standing in standings(record).values()} == {Verdict.TOO_EARLY}


def test_a_step_shows_the_tries_at_which_she_counted_up():
    record = tries(9, Outcome.COUNTED_UP, step=Rank.FIVE) + tries(16, step=Rank.FIVE)
    (rung,) = (rung for rung in rung_standings(record) if rung.all_tries)
    assert (rung.right, rung.all_tries, rung.counted_up) == (16, 25, 9)


def test_the_summary_names_a_step_that_the_ladder_calls_hard_however_few_its_tries():
    record = tries(6, Outcome.WRONG_NUMBER, step=Rank.NINE)
    record = [a for skill in Skill for a in tries(100, skill=skill)] + record
    summary = summarize("Mia", record)
    assert troubles(record) == []
    assert summary.hard.endswith("9 to 8 often trips Mia up. It was right in 0 of 6 tries.")
    assert summary.remedy == "practice"


def test_answers_that_are_mostly_wrong_at_every_step_are_guesses():
    each = [answers(n, Outcome.ALONE, 1) + answers(n, Outcome.WRONG_NUMBER, 2) for n in (3, 4, 5)]
    assert "guessing" in summarize("Mia", [a for some in each * 4 for a in some]).hard
