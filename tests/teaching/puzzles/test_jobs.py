"""The lessons that lead to a real table."""

from random import Random

import pytest

from kingscorner.game.cards import CARDS
from kingscorner.game.deal import deal
from kingscorner.game.moves import legal_moves, misfit
from kingscorner.game.piles import CORNERS, SIDES
from kingscorner.game.rules import Rules, Variant
from kingscorner.speech.catalog import every_line
from kingscorner.teaching import serialization
from kingscorner.teaching.knowledge import Knowledge
from kingscorner.teaching.puzzles import puzzle as puzzles
from kingscorner.teaching.puzzles import rounds
from kingscorner.teaching.puzzles.jobs import refereeing
from kingscorner.teaching.puzzles.jobs.dealing import DealPattern, Hands
from kingscorner.teaching.puzzles.lessons import BY_ID, LESSONS
from kingscorner.teaching.puzzles.rounds import Round
from kingscorner.teaching.turn import Button, Choice, Tap

CATALOG = {*every_line(), ""}
JOBS = [lesson.id for lesson in LESSONS if lesson.is_for_a_real_table]


def finish(id_, seed, game=Variant.EASY, first=lambda decision: ()):
    """At each moment she taps `first`, and then what is right if that was not."""
    replies = [rounds.start(rounds.of_a_lesson(BY_ID[id_], Knowledge(), Random(seed), game))]
    while not (round_ := replies[-1].state).is_finished:
        solving = round_.solving
        if solving.is_solved:
            assert serialization.load(serialization.dump(round_), Round) == round_
            replies.append(rounds.act(round_, Tap(Button.NEXT)))
            continue
        for action in (*first(solving.turn.decision), solving.right_action):
            if replies[-1].state.solving.chosen == solving.chosen:
                replies.append(rounds.act(replies[-1].state, Tap(action, saw_glow=False)))
    return replies


def blunders(decision):
    return [
        Button.DRAW,
        Choice("?"),
        Button.HINT,
        *map(Choice, decision.wrong_choices),
        Button.HINT,
    ]


@pytest.mark.parametrize("game", Variant)
@pytest.mark.parametrize("id_", JOBS)
def test_every_job_can_be_finished_whatever_she_taps_first(id_, game):
    replies = finish(id_, 1, game, blunders)
    for reply in replies:
        scene = puzzles.scene(reply.state.solving, reply.steps + rounds.greet(reply.state))
        assert {step.line for step in (*scene.steps, *scene.idle_prompts)} <= CATALOG
    assert (replies[-1].state.stars, finish(id_, 1, game)[-1].state.stars) == (1, 3)


def test_only_one_real_card_has_the_rank_and_color_of_ours():
    for seed in range(100):
        match = BY_ID["real-cards"].patterns[seed % 6].fill_in(Random(seed), Variant.EASY)
        looks = [(card.rank, card.color) for card in match.real]
        assert match.ours in match.real
        assert len(set(looks)) == 4


@pytest.mark.parametrize("game", Variant)
def test_she_lays_the_table_as_the_engine_deals_it(game):
    rules = Rules(game)
    for seed in range(20):
        job, chosen = DealPattern.TABLE.fill_in(Random(seed), game), ()
        while right := job.moment(chosen).right:
            chosen += right[:1]
        hands = [card for card in rules.deck if card not in job.turned_up][: 2 * rules.hand_size]
        piles = job.moment(chosen).piles
        assert piles == deal(rules, (*hands, *job.turned_up)).piles
        kings = {place for place, cards in piles.items() if cards and cards[0].is_king}
        assert len(kings) == 1
        assert kings <= set(SIDES if game is Variant.FULL else CORNERS)


def test_she_deals_round_and_round_counting_each_hand():
    job, chosen, said = Hands(bots=2, hand_size=7), (), []
    while right := job.moment(chosen).right:
        chosen += right
        said.append(job.moment(chosen).arrival[0].line)
    assert chosen == ("seat-0", "seat-1", "seat-2") * 7
    assert said[:4] + said[-1:] == ["One.", "One.", "One.", "Two.", "Seven."]


@pytest.mark.parametrize("mistake", [None, *refereeing.WHY])
def test_the_engine_refuses_turtles_move_for_just_the_planned_reason(mistake):
    for seed in range(200):
        played = refereeing.plan(mistake, Random(seed))
        view, card = played.position.view, played.move.pick
        assert misfit(view, card, played.to) is mistake
        assert (played.move in legal_moves(view)) is (mistake is None)
        assert refereeing.Refereeing((played,)).moment(()).right == ("no" if mistake else "yes",)
        if mistake and (pile := view.piles[played.to]) and not card.is_king:
            assert (card.rank == pile[-1].rank - 1) is (card.color is pile[-1].color)
        places = (*view.piles.values(), *played.position.hands, played.position.stock)
        cards = [card for place in places for card in place]
        assert len(cards) == len(set(cards) & set(CARDS.values()))


@pytest.mark.parametrize("always", ["yes", "no"])
def test_always_giving_turtle_the_same_answer_earns_one_star(always):
    for seed in range(30):
        replies = finish("is-turtle-right", seed, first=lambda decision: [Choice(always)])
        assert replies[-1].state.stars == 1
