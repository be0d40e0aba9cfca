"""The certificate needs real play."""

from dataclasses import replace
from random import Random

import pytest

from kingscorner.game.rules import Variant
from kingscorner.teaching.simulation.career import Career
from kingscorner.teaching.simulation.pupils import Pupil, RandomTapper
from kingscorner.teaching.turn import Button, Tap
from kingscorner.teaching.tutor.own_play import OwnPlay


class OnlyTakesCards:
    def tap(self, turn, rng):
        return Tap(Button.DRAW)


class AsksFirst:
    def tap(self, turn, rng):
        return Tap((turn.best_move or Button.DRAW) if turn.decision.hints else Button.HINT)


class Guesses:
    """Up to three times, and then she goes where Owl has sent her."""

    def tap(self, turn, rng):
        if turn.decision.wrong_tries >= 3:
            return Tap(turn.best_move or Button.DRAW)
        return RandomTapper().tap(turn, rng)


def last_game(pupil, seed):
    *_, last = Career(Random(seed)).play_game(pupil, Variant.FULL, is_last=True)
    assert last.state.winners
    return last.state


@pytest.mark.parametrize(
    ("pupil", "earns"),
    [(Pupil(), True), (OnlyTakesCards(), False), (AsksFirst(), False), (Guesses(), False)],
)
def test_only_a_child_who_finds_her_own_moves_earns_it(pupil, earns):
    assert [last_game(pupil, seed).earns_certificate for seed in range(6)] == [earns] * 6


@pytest.mark.parametrize(
    ("alone", "helped", "is_enough"),
    [(0, 0, False), (2, 0, True), (2, 2, False), (5, 5, True), (5, 6, False)],
)
def test_a_deal_with_few_moves_is_enough_if_she_found_them(alone, helped, is_enough):
    assert OwnPlay(alone, helped).is_enough is is_enough


def test_a_last_game_of_an_older_release_still_earns_it():
    assert replace(last_game(OnlyTakesCards(), 0), own_play=None).earns_certificate
