"""Owl says nothing false about numbers, and no "ace" that is not joined to one."""

import re
from itertools import islice, pairwise, product
from random import Random

import pytest

from kingscorner.game.cards import Color, Rank
from kingscorner.game.deal import deal, shuffled
from kingscorner.game.rules import Rules, Variant
from kingscorner.language.catalogs import languages
from kingscorner.records import Help
from kingscorner.speech.catalog import every_line
from kingscorner.speech.lines import ace, kitchen, refusals, table
from kingscorner.speech.words import PLAIN, look_up, number_word
from kingscorner.teaching.demo import narrated, worked
from kingscorner.teaching.guide import unit
from kingscorner.teaching.kitchen import ladder
from kingscorner.teaching.tutor import replay_text
from kingscorner.teaching.tutor.knows import Knows
from tests.speech.numbers import (
    KING_THEN_A_NUMBER,
    check_what_is_said_of_numbers,
    counts_from_a_king,
)
from tests.teaching.at_the_table import AtTheTable

SHORT_LADDERS = [
    {"rules": "little", "hand": "5H,3H", "bot": "5C", "stock": "4C"},
    {"rules": "easy", "numbers": 1, "hand": "10H,3H", "bot": "5C", "stock": "4C"},
    {"rules": "full", "numbers": 1, "samesuit": 1, "hand": "10S,3H", "bot": "5C", "stock": "4C"},
]


def test_no_line_in_any_language_counts_from_a_king_to_a_five_or_a_ten():
    assert counts_from_a_king(table.FITS(step=(Rank.KING, Rank.FIVE)))
    assert [line for line in every_line() if counts_from_a_king(line)] == []


@pytest.mark.parametrize("language", languages())
def test_every_count_goes_one_at_a_time(language):
    words = {number_word(n): n for n in range(1, 11)} | {r.word: r.value for r in Rank}
    value = {look_up(language, PLAIN, word): number for word, number in words.items()}
    a_count = "|".join(value)
    counts = 0
    for line in every_line():
        for run in re.findall(
            rf"\b(?:(?:{a_count}), )+(?:{a_count})\b", line.aloud(language).lower()
        ):
            numbers = [value[word] for word in run.split(", ")]
            assert {b - a for a, b in pairwise(numbers)} in ({1}, {-1}), line
            counts += 1
    assert counts > 40


@pytest.mark.parametrize("places", SHORT_LADDERS)
@pytest.mark.parametrize("counts_on", [False, True])
def test_what_goes_on_that_king_is_told_as_a_rule_and_never_asked(places, counts_on):
    right = places["hand"].split(",")[0] + ">ne"
    for taps in (["hint"] * 4 + [right], ["3H>ne"] * 3):
        knows = Knows(next_number=counts_on)
        child = AtTheTable(
            Help.ON_REQUEST, first_game=False, knows=knows, n="AH", ne="KS", **places
        )
        said = []
        for tap in taps:
            check_what_is_said_of_numbers(child.do(tap).reply.steps)
            assert tap == right or child.scene.ask is None
            said.append(child.said)
        assert re.search("In this game, a (five|ten) goes on a king", " ".join(said))
        assert not re.search("next number|comes the|lower|fewer", " ".join(said))
        assert len(set(said)) == len(said)


def test_nor_is_it_counted_on_the_projector_in_the_kitchen_or_on_paper():
    little, numbers = Rules(Variant.LITTLE), Rules(Variant.EASY, numbers=True)
    shows = [worked.of_the_rules(Variant.LITTLE)]
    for rules, seed in product((little, numbers), range(3)):
        position = deal(rules, shuffled(rules, Random(seed)))
        shows.append(islice(narrated.slides(position, was_dealt=True), 60))
    for show in shows:
        for slide in show:
            check_what_is_said_of_numbers(slide.scene.steps)
    at_home = ladder.for_a_pile(little, Rank.KING, Color.RED, ())
    assert (at_home.ask, at_home.steps[0].line) == (None, refusals.ON_A_KING(rank=Rank.FIVE))
    printed = []
    for file in ("unit.toml", "stations.toml"):
        unit.read(file, lambda text: printed.append(text) or text)
    assert not re.search(KING_THEN_A_NUMBER["en"] + "|king, 5", " ".join(printed).lower())


def test_a_replay_tells_it_as_a_rule():
    child = AtTheTable(n="AH", ne="KS", **SHORT_LADDERS[0])
    log = child.reply.log + child.do("3H>ne").reply.log
    assert replay_text.retell(log, 0)[-1].words.endswith("but in this game a 5 goes on a king")


@pytest.mark.parametrize(
    ("language", "an_ace", "one"), [("en", "aces?", "one"), ("es", "as|ases", "uno")]
)
def test_a_line_that_names_the_ace_joins_it_to_one(language, an_ace, one):
    said = {line: line.aloud(language).lower() for line in every_line()}
    naming = {line for line in said if re.search(rf"\b({an_ace})\b", said[line])}
    bare = {line for line in naming if not re.search(rf"\b{one}\b", said[line])}
    assert bare == {*ace.BY_NAME.values(), kitchen.KEEP}  # `ace.IS_ONE` follows these


def test_the_ace_is_one_until_she_knows_its_name_and_then_the_ace_is_one():
    def hears(knows):
        child = AtTheTable(knows=knows, n="2S", hand="AH,9D")
        return [child.do("hint").said for _ in range(4)][2:]

    assert hears(Knows(next_number=True)) == [
        "After the two comes the one. A red number one will fit. That is what you need.",
        "Put the red number one here.",
    ]
    named, shown = hears(Knows(next_number=True, the_ace=True))
    assert named.endswith("A red ace will fit. That is what you need. The ace is one.")
    assert shown == "Put the red ace here."
