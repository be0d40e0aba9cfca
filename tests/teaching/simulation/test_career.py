"""A few seeded pupils, through the real tutor. scripts/benchmarks/assessment.py has the rates."""

from random import Random

import pytest

from kingscorner.game.cards import Rank
from kingscorner.game.rules import Variant
from kingscorner.records import Help
from kingscorner.teaching.knowledge.skills import Verdict, standings
from kingscorner.teaching.knowledge.troubles import Mistake, troubles
from kingscorner.teaching.simulation.career import Career
from kingscorner.teaching.simulation.pupils import GlowFollower, Pupil, RandomTapper


def play(career, pupil, variant, games):
    return [reply.state for _ in range(games) for reply in career.play_game(pupil, variant)]


def verdicts(career):
    return {standing.verdict for standing in standings(career.recent_attempts).values()}


@pytest.mark.parametrize("variant", Variant)
@pytest.mark.parametrize("pupil", [RandomTapper(), GlowFollower(), GlowFollower(is_patient=False)])
def test_a_child_who_guesses_or_follows_the_glow_keeps_her_help_and_is_not_secure(pupil, variant):
    career = Career(Random(1))
    tables = play(career, pupil, variant, games=10)
    assert all(game.turn.decision.glow_after is not None for game in tables)
    assert all(game.turn.decision.is_lit for game in tables if game.turn.decision.wrong_tries >= 3)
    assert verdicts(career) <= {Verdict.TOO_EARLY, Verdict.HARD}


@pytest.mark.parametrize("variant", Variant)
def test_an_accurate_child_reaches_help_on_request_within_ten_games(variant):
    career = Career(Random(1))
    play(career, Pupil(slips=0), variant, games=10)
    assert career.fading.level is Help.ON_REQUEST
    assert troubles(career.recent_attempts) == []


def test_help_comes_back_when_she_starts_to_guess():
    career = Career(Random(1))
    play(career, Pupil(slips=0), Variant.EASY, games=5)
    assert (career.fading.level, verdicts(career)) == (Help.ON_REQUEST, {Verdict.SECURE})
    play(career, RandomTapper(), Variant.EASY, games=2)
    assert career.fading.level is Help.AT_ONCE


@pytest.mark.parametrize(
    ("pupil", "planted"),
    [
        (Pupil(counts_up=0.5), Mistake.COUNTS_UP),
        (Pupil(ignores_color=1), Mistake.SAME_COLOR),
        (Pupil(stops_early=0.5), Mistake.STOPS_EARLY),
        (Pupil(weak_step=Rank.SEVEN), Rank.SEVEN),
    ],
)
def test_a_planted_weakness_is_named_and_clears_once_she_improves(pupil, planted):
    career = Career(Random(2))
    play(career, pupil, Variant.FULL, games=20)
    assert troubles(career.recent_attempts)[0] is planted
    play(career, Pupil(slips=0), Variant.FULL, games=15)
    assert troubles(career.recent_attempts) == []
