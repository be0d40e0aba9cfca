from dataclasses import replace

import pytest

from kingscorner.game.rules import Variant
from kingscorner.records import Attempt, Outcome, Skill
from kingscorner.teaching.progress.friends import invitations
from kingscorner.teaching.progress.record import Record

RIGHT = Attempt(Skill.COUNTING, Outcome.ALONE, True)
WRONG = Attempt(Skill.COUNTING, Outcome.WRONG_NUMBER, True)
SHOWN = Attempt(Skill.COUNTING, Outcome.SHOWN, False)
SECURE, GROWING, HARD = [RIGHT] * 40, [RIGHT, RIGHT, RIGHT, WRONG] * 10, [WRONG, RIGHT] * 20


@pytest.mark.parametrize(
    ("attempts", "wins", "friends"),
    [
        (SECURE, {"gentle": 4}, []),
        (GROWING, {"gentle": 5}, ["steady"]),
        (HARD, {"gentle": 50}, []),
        ([SHOWN] * 200, {"gentle": 50}, []),
        (HARD, {"steady": 1}, ["steady"]),
        (SECURE, {"steady": 2}, ["steady"]),
        (GROWING, {"steady": 9}, ["steady"]),
        (SECURE, {"steady": 3}, ["steady", "clever"]),
        (HARD, {"steady": 3, "clever": 1}, ["steady", "clever"]),
    ],
)
def test_a_friend_comes_when_she_wins_and_counts_by_herself(attempts, wins, friends):
    record = Record(played={Variant.LITTLE: 9}, attempts=attempts)
    assert invitations(record, wins) == dict.fromkeys(friends, Variant.LITTLE)


def test_they_offer_only_a_game_that_she_knows_and_can_win():
    record, wins = Record(Variant.FULL, played={Variant.FULL: 2}, attempts=SECURE), {"steady": 3}
    assert invitations(record, wins) == {"steady": "full", "clever": "easy"}
    assert invitations(replace(record, game_is_fixed=True), wins)["clever"] == "full"
    assert invitations(replace(record, played={}), wins) == {}
