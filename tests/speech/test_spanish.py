import re

import pytest

from kingscorner.game.cards import CARDS, Rank
from kingscorner.game.rules import Rules, Variant
from kingscorner.language.catalogs import languages
from kingscorner.records import BadgeColor, Face
from kingscorner.speech import labels
from kingscorner.speech.catalog import every_line, line_named
from kingscorner.speech.cues import places_by_word
from kingscorner.speech.lines import children, endings, hints, real_cards, refusals, table
from kingscorner.speech.words import CUE_WORDS
from kingscorner.teaching.kitchen import setting_up
from kingscorner.teaching.kitchen.real_game import RealGame
from kingscorner.teaching.steps import rung_place


@pytest.mark.parametrize(
    ("line", "spanish"),
    [
        (hints.SHOW(card=CARDS["6H"]), "Pon el seis rojo aquí."),
        (hints.SHOW(card=CARDS["QS"]), "Pon la reina negra aquí."),
        (hints.NAME(card=CARDS["JD"]), "Aquí necesitas una jota roja."),
        (refusals.COMES_AFTER(step=(Rank.KING, Rank.QUEEN)), "Después del rey sigue la reina."),
        (
            children.BADGE_WINS(color=BadgeColor.YELLOW, animal="frog"),
            "¡Esta vez ganó la rana amarilla!",
        ),
        (
            children.BADGES_TURN(color=BadgeColor.YELLOW, animal="cat"),
            "¡Gato amarillo, es tu turno!",
        ),
        (endings.COUNT_UP(numbers=(21,)), "Veintiuna cartas."),
        (labels.card_name(CARDS["QC"]), "reina negra de tréboles"),
    ],
)
def test_the_words_of_a_sentence_agree(line, spanish):
    assert line.into("es") == spanish


def test_a_line_in_a_saved_game_is_found_by_its_english():
    assert line_named("Put the red six here.").into("es") == "Pon el seis rojo aquí."


def test_a_bot_says_its_own_move_and_a_note_tells_of_it():
    line = table.BOT_PLAYS(bot=Face.BEAR, card=CARDS["6H"])
    assert (line.speaker, line.aloud("en")) == ("bear", "I play the red six.")
    assert (line.aloud("es"), line.into("es")) == (
        "Yo pongo el seis rojo.",
        "Oso pone el seis rojo.",
    )


def test_no_line_guesses_her_gender():
    nouns = "bienvenid|amig|jugador|campe[oó]n|segur|solit|invitad|maestr"
    guess = rf"\b({nouns})[oa]?s?\b|\b(sola|niñ[oa])\b|\bestás list"
    assert [line for line in every_line() if re.search(guess, line.aloud("es").lower())] == []


@pytest.mark.parametrize("language", languages())
def test_each_number_of_a_count_lights_its_place_in_order(language):
    cues = {word: word for word in CUE_WORDS}
    phrases = (hints.COUNT, endings.COUNT_UP, table.FITS, refusals.COMES_AFTER)
    constants = (real_cards.WHY, real_cards.IS_TURTLE_RIGHT)
    for line in [*(each for p in phrases for each in p.lines()), *map(line_named, constants)]:
        ours = {word: word for word in cues if word != "yes" or line in constants}
        in_english = list(places_by_word(line, ours, "en").values())
        assert in_english, line
        assert list(places_by_word(line, ours, language).values()) == in_english, line


@pytest.mark.parametrize("language", languages())
def test_each_rank_lights_as_she_sorts_a_real_deck(language):
    pages = setting_up.pages(RealGame(Rules(Variant.LITTLE), (Face.CAT, Face.DOG)))
    steps = next(page.steps for page in pages if page.picture == "take_out")
    lit = [places_by_word(line_named(step.line), step.cues, language).values() for step in steps]
    assert sorted(place for each in lit for place in each) == sorted(map(rung_place, Rank))


def test_a_number_of_several_words_lights_once():
    line = endings.COUNT_UP(numbers=(31, 32))
    cues = {"one": "1", "thirty": "30", "thirty-one": "31", "thirty-two": "32"}
    assert places_by_word(line, cues, "es") == {0: "31", 3: "32"}
