from kingscorner.game.notation import read_cards
from kingscorner.teaching.tutor.replay_text import retell

DEAL = "deal:rules=full&n=7S&e=8H&s=AS&w=AD&hand=6H,KC,8D&bot=5C,2H&stock=JC,QH,9D"


def test_each_entry_is_told_in_words():
    entries = "tried:8D>n tried:draw hint 6H>n undo n>e 8D>n KC>ne"
    assert [moment.words for moment in retell([DEAL, *entries.split()], her_seat=0)] == [
        "The cards are dealt",
        "tries the red 8 on the black 7, but that is counting up",
        "goes for the deck, but could play the red 6 on the black 7",
        "asks for a hint",
        "plays the red 6 on the black 7",
        "takes a move back",
        "moves the pile that starts with the black 7 on the red 8",
        "plays the red 8 in a space",
        "plays the black king in a corner",
    ]


def test_while_a_hand_goes_on_no_moment_gives_away_another_seats_card():
    moments = retell([DEAL, "draw", "tried:2H>n", "tried:draw", "draw"], her_seat=0)
    assert all(moment.hands[1] is None for moment in moments)
    assert [str(moment.card) for moment in moments if moment.card] == ["JC"]  # her own draw
    assert [moment.words for moment in moments[2:4]] == ["is asked to look again"] * 2


def test_in_a_match_a_finished_hand_is_open_and_the_next_is_not():
    moments = retell([DEAL, "6H>n", "n>e", "8D>n", "KC>ne", DEAL], her_seat=0)
    assert moments[0].hands[1] == read_cards("5C 2H")
    assert moments[4].winners == (0,)
    assert (moments[5].hand_number, moments[5].hands[1]) == (2, None)
