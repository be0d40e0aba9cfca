from dataclasses import replace

import pytest

from kingscorner.game.rules import Variant
from kingscorner.records import Attempt, Kind, Outcome, Play, Skill
from kingscorner.teaching.progress.friends import invitations
from kingscorner.teaching.progress.record import Record

RIGHT = Attempt(Skill.COUNTING, Outcome.ALONE, True)
WRONG = Attempt(Skill.COUNTING, Outcome.WRONG_NUMBER, True)
SHOWN = Attempt(Skill.COUNTING, Outcome.SHOWN, False)
SECURE, GROWING, HARD = [RIGHT] * 40, [RIGHT, RIGHT, RIGHT, WRONG] * 10, [WRONG, RIGHT] * 20


@pytest.mark.parametrize(
    ("attempts", "wins", "friends"),
    [
        (SECURE, {"gentle": 3}, []),
        (GROWING, {"gentle": 4}, ["steady"]),
        (HARD, {"gentle": 50}, []),
        ([SHOWN] * 200, {"gentle": 50}, []),
        (HARD, {"steady": 1}, ["steady"]),
        (SECURE, {"steady": 9}, ["steady", "thrifty"]),
        (GROWING, {"steady": 2, "thrifty": 9}, ["steady", "thrifty"]),
        (SECURE, {"steady": 2, "thrifty": 2}, ["steady", "thrifty", "clever"]),
        (HARD, {"steady": 3, "clever": 1}, ["steady", "clever"]),
    ],
)
def test_a_friend_comes_when_she_wins_and_counts_by_herself(attempts, wins, friends):
    record = Record(played={Variant.LITTLE: 9}, attempts=attempts)
    assert invitations(record, wins) == dict.fromkeys(friends, Variant.LITTLE)


ALL = {"gentle": 9, "steady": 2, "thrifty": 2}
IN_FULL = Record(Variant.FULL, played={Variant.FULL: 2}, attempts=SECURE)
STRONG = {"dials": {Variant.FULL: 0.9}}
TAUGHT = {"stars": {"hold-back": 1}}


def against_fox(*scores):
    return {"plays": [Play("", Kind.GAME, "full", bot="clever", score=each) for each in scores]}


@pytest.mark.parametrize(
    ("facts", "games"),
    [
        ({"dials": {Variant.FULL: 0.4}} | TAUGHT, ["easy", "easy", "easy"]),
        (STRONG, ["full", "easy", "easy"]),
        (STRONG | TAUGHT, ["full", "full", "easy"]),
        (STRONG | against_fox(1), ["full", "easy", "easy"]),
        (STRONG | TAUGHT | against_fox(1, 0), ["full", "full", "full"]),
        (STRONG | TAUGHT | against_fox(0, 1), ["full", "full", "easy"]),
        (STRONG | {"game_is_fixed": True}, ["full"]),
        ({"played": {}}, []),
    ],
)
def test_they_offer_only_a_game_that_she_knows_and_can_win(facts, games):
    assert list(invitations(replace(IN_FULL, **facts), ALL).values()) == games
