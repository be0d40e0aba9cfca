import pytest

from kingscorner.game.cards import CARDS, Rank
from kingscorner.game.notation import read_move
from kingscorner.records import Help
from tests.teaching.at_the_table import AtTheTable


def test_four_rungs_look_count_name_and_show_the_same_move():
    child = AtTheTable(Help.ON_REQUEST, n="7S", hand="6H,3D")
    assert child.do("hint").said == "Look at this pile. Its last card is the black seven."
    assert child.do("hint").said == "Count down with me. Nine, eight, seven. What comes next?"
    count, question = child.reply.steps
    assert count.cues == {"nine": "rung-9", "eight": "rung-8", "seven": "rung-7"}
    assert question.ask is Rank.SIX
    assert child.do("hint").said.endswith("A red six will fit. That is what you need.")
    assert not child.scene.glows(CARDS["6H"])
    assert child.do("hint").reply.steps[0].gesture == ("6H", "n")
    assert child.scene.glows(CARDS["6H"])
    assert child.do("hint").scene.shown == read_move("6H>n")
    assert CARDS["6H"] in child.scene.hand


@pytest.mark.parametrize(
    ("places", "count"),
    [
        ({"n": "QD", "hand": "JS", "stock": ""}, "King, queen."),
        ({"n": "5S", "ne": "KS", "hand": "QH"}, "King."),
        ({"numbers": 1, "n": "9D", "hand": "8S", "bot": "5S", "stock": ""}, "Ten, nine."),
        (
            {"rules": "little", "n": "4D", "hand": "3S", "bot": "5S", "stock": ""},
            "Five, four.",
        ),
    ],
)
def test_the_count_follows_the_ladder_in_play(places, count):
    assert AtTheTable(**places).do("hint", "hint").reply.steps[0].line.endswith(f"me. {count}")


def test_a_hint_finds_the_pile_move_and_then_the_space():
    child = AtTheTable(n="7S", e="6H", s="JD", w="9D", hand="2C", stock="")
    assert child.do(*["hint"] * 4).scene.shown == read_move("e>n")
    assert child.do("e>n", *["hint"] * 3).scene.shown == read_move("2C>e")


def test_a_same_suit_hint_names_the_suit():
    child = AtTheTable(samesuit=1, n="5S", ne="KH", hand="QH,9D")
    assert child.do(*["hint"] * 3).said.endswith("comes the queen. This corner takes only hearts.")
    assert child.do("hint").reply.steps[0].gesture == ("QH", "ne")


def test_a_king_has_a_short_ladder_of_its_own():
    child = AtTheTable(n="5S", hand="KH,9D")
    assert "corner" in child.do("hint").said
    assert child.do("hint", "hint").said == "Put the red king here."


@pytest.mark.parametrize(("stock", "words"), [("9S", "Take a card"), ("", "to pass")])
def test_with_no_move_the_hint_leads_to_the_deck(stock, words):
    child = AtTheTable(n="5S", hand="9D", stock=stock).do("hint", "hint")
    assert child.said.startswith("Nothing fits.")
    assert words in child.said


def test_a_move_that_gains_nothing_is_allowed_but_never_suggested():
    child = AtTheTable(runs=1, n="7S,6H", e="7C", hand="10D")
    assert child.scene.fits == {"n": ["e"]}
    assert not child.scene.useful
    assert "Nothing fits" in child.do("hint", "hint").said
