from functools import cache
from itertools import pairwise

import pytest

from kingscorner.game.moves import refusal
from kingscorner.game.notation import read_move, read_setup
from kingscorner.game.numbered import numbered_deal
from kingscorner.game.planning import best_move
from kingscorner.game.rules import Rules, Variant
from kingscorner.speech.clips import clip_for
from kingscorner.teaching.demo import narrated
from kingscorner.teaching.demo.questions import ask

RULES = [
    *map(Rules, Variant),
    Rules(Variant.EASY, deal=4, numbers=True),
    Rules(Variant.FULL, runs=True, samesuit=True),
]
every_game = pytest.mark.parametrize("rules", RULES, ids=str)


@cache
def games(rules):
    deals = [numbered_deal(rules, number) for number in range(1, 7)]
    return [list(narrated.slides(position, was_dealt=True)) for position in deals]


def question_about(line):
    view = read_setup(f"{line}&bot=AD").view
    question = ask(view, best_move(view))
    return question.pile, [choice.id for choice in question.choices], question.answer


def test_the_wrong_answers_are_the_wrong_color_and_one_up():
    asked = question_about("rules=easy&n=7S&e=AH&s=AS&w=AC&hand=6H,6C,8H,2D,QS&stock=9C")
    assert asked == ("n", ["8H", "6C", "6H", "stock"], "6H")


def test_when_nothing_fits_the_class_counts_on_the_nearest_miss():
    asked = question_about("rules=easy&n=JD&e=7S&s=AS&w=AC&hand=6C,2D&stock=9C")
    assert asked == ("e", ["6C", "2D", "stock"], "stock")


def test_with_only_aces_on_the_table_no_pile_is_counted():
    position = "rules=easy&n=AH&e=AD&s=AS&w=AC&hand=6C&bot=5C"
    _, asking, *_ = narrated.slides(read_setup(position), was_dealt=False)
    assert asking.question.pile is None
    assert [choice.picture for choice in asking.question.choices] == ["card", "pass"]


def test_a_king_a_pile_and_a_space_each_have_their_question():
    assert question_about("rules=easy&n=7S&e=AH&s=AS&w=AC&hand=KH,2D") == (
        "ne",
        ["KH", "2D", "stock"],
        "KH",
    )
    assert question_about("n=7S&e=6H&s=JD&w=9D&hand=2C") == ("n", ["e", "s", "w", "stock"], "e")
    assert question_about("n=7S&s=JD&w=9D&hand=2C") == (None, ["n", "e", "nw"], "e")


@every_game
def test_a_question_has_two_to_four_choices_and_just_one_is_right(rules):
    for number in range(1, 7):
        position = numbered_deal(rules, number)
        while not position.is_over:
            view, move = position.view, best_move(position.view)
            question = ask(view, move)
            ids = [choice.id for choice in question.choices]
            assert 2 <= len(set(ids)) == len(ids) <= 4
            tries = {
                name: f"{name}>{question.pile}" if question.pile else f"{move.pick}>{name}"
                for name in ids
                if name != "stock" and (question.pile or move)
            }
            fitting = [name for name, text in tries.items() if not refusal(view, read_move(text))]
            assert (fitting or ["stock"]) == [question.answer]
            assert question.answer in ids
            position = position.play(move) if move else position.end_turn()


@every_game
def test_no_card_reaches_a_pile_until_the_class_has_been_asked(rules):
    for slides in games(rules):
        for before, after in pairwise(slides):
            if after.scene.piles != before.scene.piles:
                assert (before.waits, before.is_revealed, after.is_revealed) == (True, False, True)
                assert before.question == after.question
        assert slides[-1].scene.ending


@every_game
def test_every_card_is_on_show_or_counted(rules):
    for scene in (slide.scene for slides in games(rules) for slide in slides):
        shown = {card for cards in (*scene.piles.values(), scene.hand) for card in cards}
        counted = scene.stock_size + sum(other.count for other in scene.opponents)
        assert len(shown) + counted == len(rules.deck)


@every_game
def test_a_question_offers_cards_from_the_one_hand_on_show(rules):
    asking = [slide for slides in games(rules) for slide in slides if slide.waits]
    assert {slide.turn for slide in asking} == {0, 1}
    for slide in asking:
        offered = {c.cards[0] for c in slide.question.choices if c.picture == "card"}
        assert offered <= set(slide.scene.hand)


@every_game
def test_every_line_has_a_clip(rules):
    lines = {step.line for game in games(rules) for slide in game for step in slide.scene.steps}
    assert [line for line in lines if line and not clip_for(line, "en")] == []
