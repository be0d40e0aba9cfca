"""The picture, the voice and the crown agree on who has won."""

from dataclasses import replace

import pytest

from kingscorner.records import Face
from kingscorner.speech.lines import endings as say
from kingscorner.teaching.steps import Sound
from kingscorner.teaching.tutor import endings
from kingscorner.teaching.tutor.game import Seat, Viewer
from tests.teaching.at_the_table import TURTLE, AtTheTable

CAT, DOG = Face.CAT, Face.DOG
HER_FRIEND = Seat(DOG)


def finished(others=(HER_FRIEND,), totals=(0, 0), **places):
    """Everybody plays what fits, or else passes."""
    table = AtTheTable(others=others, **{"n": "7S", "stock": ""} | places)
    table.reply.state = replace(table.game, totals=totals)
    while not table.game.position.is_over:
        table.do("ready" if table.game.is_passing else str(table.game.turn.best_move or "draw"))
    return table


def named(steps):
    return [face for face in Face if say.WINS(who=face) in [step.line for step in steps]]


def is_cheered(steps):
    return any(step.sound is Sound.WIN for step in steps)


@pytest.mark.parametrize(
    ("places", "picture", "winners"),
    [
        ({"hand": "6H"}, "win", [CAT]),
        ({"hand": "10H", "bot": "6H"}, "win", [DOG]),
        ({"hand": "10H"}, "blocked", [CAT]),
        ({"hand": "10H,10D"}, "shared", [CAT, DOG]),
        ({"hand": "10H,10D", "bot": "6H", "target": 5, "totals": (3, 4)}, "trophy", [DOG]),
        ({"hand": "10H", "bot": "QS,QC", "target": 5, "totals": (0, 4)}, "trophy", [CAT]),
        ({"hand": "6H", "bot": "QS,QC,QD", "target": 5, "totals": (4, 2)}, "trophy", [CAT]),
        ({"hand": "10H,10D", "bot": "QS", "target": 5, "totals": (3, 4)}, "trophy", [CAT, DOG]),
    ],
)
def test_around_one_tablet_the_winners_are_shown_named_and_cheered(places, picture, winners):
    table = finished(**places)
    assert (named(table.reply.steps), is_cheered(table.reply.steps)) == (winners, True)
    assert (table.scene.ending.picture, table.scene.ending.winning_faces) == (picture, winners)


def test_on_two_tablets_only_the_winners_shows_the_trophy_and_both_name_her():
    game = finished(hand="10H", target=5, totals=(0, 4)).game
    for seat, picture in enumerate(("trophy", "loss")):
        viewer = Viewer(seat, frozenset({seat}))
        steps = endings.announce(game.seen_by(viewer), viewer)
        assert endings.ending(game.seen_by(viewer), viewer).picture == picture
        assert (named(steps), is_cheered(steps)) == ([CAT], seat == 0)


def test_after_the_last_count_owl_points_at_the_winners_row():
    steps = finished(hand="10H", target=5, totals=(0, 4)).reply.steps
    assert [step.spots for step in steps if step.spots][-1] == ("score-0",)


def test_a_bot_that_beats_two_people_is_named_and_gets_no_fanfare():
    table = finished((HER_FRIEND, TURTLE), (0, 0, 0), hand="10H", bot="QS&bot=6H")
    assert (table.scene.ending.picture, named(table.reply.steps)) == ("loss", [Face.TURTLE])
    assert not is_cheered(table.reply.steps)


@pytest.mark.parametrize(
    ("other", "totals", "crowned", "line"),
    [
        (HER_FRIEND, (4, 0), [DOG], "Dog has the lowest score so far."),
        (HER_FRIEND, (2, 0), [CAT, DOG], "It is a tie so far."),
        (TURTLE, (4, 0), [Face.TURTLE], "Turtle has the lowest score so far."),
        (TURTLE, (0, 0), [CAT], "You have the lowest score so far."),
    ],
)
def test_between_hands_the_crown_and_owl_go_by_the_lowest_score(other, totals, crowned, line):
    table = finished((other,), totals, hand="6H", target=10)
    assert (table.scene.ending.winning_faces, line in table.said) == (crowned, True)
