from dataclasses import replace

import pytest

from kingscorner.game.cards import CARDS
from kingscorner.records import Face, Help
from kingscorner.speech.lines import endings, table, wordings
from kingscorner.teaching.turn import LONGEST_TURN, Turn
from kingscorner.teaching.tutor.game import Seat
from tests.teaching.at_the_table import TURTLE, AtTheTable


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("6S>n", "other color"),
        ("5H>n", "not the next number down. After the seven comes the six."),
        ("8H>n", "counting up"),
        ("KS>n", "only in an empty corner"),
        ("5H>ne", "Only a king"),
        ("5H>e", "This ace means one"),
        ("se>n", "Corner piles stay"),
    ],
)
def test_a_wrong_move_costs_nothing_and_is_explained(move, reason):
    child = AtTheTable(n="7S", se="KH", hand="6S,5H,8H,KS")
    before = child.game.position
    assert reason in child.do(move).said
    assert child.game.position == before


def test_taking_a_card_while_something_fits_gets_one_look_again():
    child = AtTheTable(n="7S", hand="6H,4H")
    assert child.do("draw").said == table.LOOK_AGAIN
    assert len(child.scene.hand) == 2
    assert len(child.do("draw").scene.hand) == 3


def test_undo_restores_the_position_and_never_crosses_a_draw():
    child = AtTheTable(n="7S", e="6H,5S", hand="10H,10D")
    before = child.game.position
    assert child.do("e>n", "undo").game.position == before
    drawn = child.do("e>n", "10H>e", "draw").game.position
    assert child.do("undo").game.position == drawn


def test_a_played_card_leaves_its_slot_empty_until_the_turn_ends():
    child = AtTheTable(n="7S", hand="4H,6H,10D").do("6H>n")
    assert [str(card) for card in child.scene.slots] == ["10D", "6H", "4H"]
    assert [str(card) for card in child.do("draw").scene.slots] == ["JS", "10D", "4H"]


def test_the_bot_names_each_card_that_it_plays():
    child = AtTheTable(n="7S", hand="10H", bot="6D,QS").do("draw")
    assert child.said.startswith("Turtle plays the red six.")


def test_after_her_pass_the_bot_plays_and_the_game_goes_on():
    child = AtTheTable(n="7S", hand="10H", bot="6D,QS", stock="").do("draw")
    assert child.game.position.piles["n"][-1] == CARDS["6D"]
    assert child.scene.ending is None


def test_the_last_card_of_the_deck_gets_a_picture_and_words():
    steps = AtTheTable(n="7S", hand="10H", stock="9S").do("draw").reply.steps
    assert [step.line for step in steps if step.picture == "empty-deck"] == [table.DECK_IS_EMPTY]


@pytest.mark.parametrize(
    ("places", "action", "winner", "picture"),
    [
        ({"hand": "6H"}, "6H>n", "you", "win"),
        ({"hand": "10H", "bot": "6D"}, "draw", "other", "loss"),
        ({"hand": "10H"}, "draw", "you", "blocked"),
        ({"hand": "10H,10D,4H"}, "draw", "other", "blocked"),
        ({"hand": "10H,10D"}, "draw", "shared", "shared"),
    ],
)
def test_each_ending_has_its_picture(places, action, winner, picture):
    ending = AtTheTable(n="7S", stock="", **places).do(action).scene.ending
    assert (ending.winner, ending.picture) == (winner, picture)


@pytest.mark.parametrize(
    ("actions", "praise"),
    [
        (["6H>n", "5S>n", "draw", "draw"], "You played two cards in one turn!"),
        (["KH>ne", "draw", "draw"], endings.PRAISE_KING),
        (["draw", "draw"], endings.PRAISE_FINISHED),
    ],
)
def test_a_loss_ends_with_praise_for_what_she_really_did(actions, praise):
    child = AtTheTable(n="7S", hand="6H,5S,KH,10H", bot="KC").do(*actions)
    assert child.scene.ending.winner == "other"
    assert praise in child.said
    assert child.scene.ending.has_missed_chance


def test_a_tip_is_given_when_it_applies_and_only_once():
    child = AtTheTable(n="7S", hand="KH,10H")
    assert table.TIP_KING in child.do("draw").said
    assert child.do("draw", "draw").said == wordings.LOOK_AGAIN[1]


def test_three_wrong_tries_bring_the_glow_at_any_level():
    child = AtTheTable(Help.ON_REQUEST, n="7S", hand="6H,4H")
    assert not child.do("4H>n", "4H>n").scene.glows(CARDS["6H"])
    assert child.do("4H>n").scene.glows(CARDS["6H"])


@pytest.mark.parametrize(
    ("first_game", "waits"), [(True, [0, 0, 0, 0, 0, 0]), (False, [0, 5, 0, 0, 5, 0])]
)
def test_from_her_second_game_one_decision_in_three_holds_its_glow_back(first_game, waits):
    child = AtTheTable(first_game=first_game, n="10S", hand="9H,8S,7H,6S,5H,4S,QH")
    seen = []
    for card in ("9H", "8S", "7H", "6S", "5H", "4S"):
        seen.append(child.scene.glow_after)
        child.do(f"{card}>n")
    assert seen == waits


def test_no_hand_shows_while_the_tablet_is_passed():
    child = AtTheTable(others=[Seat(Face.DOG)], n="7S", hand="10H").do("draw")
    assert child.said.startswith("Pass the tablet to Dog.")
    assert child.scene.hand == child.scene.slots == ()
    assert [flight.cards for step in child.reply.steps for flight in step.flights] == [()]
    assert child.do("draw", "hint").scene.is_passing
    assert [str(card) for card in child.do("ready").scene.hand] == ["QS", "QC"]


def test_a_match_counts_the_leftovers_aloud_and_the_start_goes_round():
    child = AtTheTable(n="7S", hand="6H", bot="KS,QS,QC,10C")
    start = child.game.position
    match = replace(start, rules=replace(start.rules, target=25))
    child.reply.state = replace(child.game, turn=Turn(match))
    assert "One, two, three cards. One king is ten points." in child.do("6H>n").said
    assert [score.total for score in child.scene.ending.scores] == [0, 13]
    assert "Turtle goes first." in child.do("next").said
    assert child.game.totals == (0, 13)


def test_a_turn_of_moves_that_gain_nothing_cannot_go_on_forever():
    child = AtTheTable(runs=1, n="7S,6H", e="7C", hand="KH,10D")
    child.do(*["n>e", "e>n"] * (LONGEST_TURN // 2))
    assert list(child.scene.fits) == [CARDS["KH"]]
    assert child.do("n>e").said == table.NOW_TAKE_A_CARD
    assert child.do("KH>ne").game.position.piles["ne"]


def test_when_people_share_the_tablet_the_winner_is_named():
    child = AtTheTable(others=[Seat(Face.DOG)], n="7S", hand="6H").do("6H>n")
    assert child.said.startswith("Cat played every card.")


def lose_a_match(**places):
    child = AtTheTable(**{"n": "AH", "stock": "", "target": 10} | places)
    while not child.scene.ending:
        child.do("draw")
    return child


def test_fewest_cards_is_no_win_when_the_match_is_lost_on_points():
    child = lose_a_match(hand="KH", bot="2C,2S")
    assert "You win" not in child.said
    assert (child.scene.ending.winner, child.scene.ending.winning_faces) == ("other", [Face.TURTLE])


@pytest.mark.parametrize(
    ("hand", "count"),
    [
        ("2D", "Just one card."),
        ("2D,KS", "This card is one point. One king is ten points."),
        ("2D,3D,KS", "We will count the kings last. One, two cards. One king is ten points."),
    ],
)
def test_a_count_is_true_of_the_whole_hand(hand, count):
    assert f"Let's count your cards. {count}" in lose_a_match(hand=hand).said


def test_moves_that_she_took_back_earn_no_praise():
    child = AtTheTable(Help.ON_REQUEST, n="7S", hand="6H,5S,KH,10H", bot="KC")
    child.do("6H>n", "5S>n", "KH>ne", "undo", "undo", "undo", "draw", "draw")
    assert endings.PRAISE_FINISHED in child.said


def test_a_step_that_she_found_alone_and_let_stand_is_praised():
    child = AtTheTable(Help.ON_REQUEST, n="7S", hand="6H,10H", bot="KC").do("6H>n", "draw")
    assert "the six goes on the seven, all by yourself" in child.said


def test_two_gentle_bots_have_different_faces_and_both_play_gently():
    child = AtTheTable(others=[TURTLE, TURTLE], n="7S", hand="10H", bot="QS&bot=QC")
    assert [seat.face for seat in child.game.seats] == [Face.CAT, Face.TURTLE, Face.BEAR]
    assert child.game.seats[2].bot is TURTLE.bot
