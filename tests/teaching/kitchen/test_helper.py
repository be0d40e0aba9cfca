"""The kitchen helper against the engine, and its words against the catalog."""

from dataclasses import replace
from itertools import product
from random import Random

import pytest

from kingscorner.game import scoring
from kingscorner.game.cards import Color, Rank
from kingscorner.game.deal import deal, shuffled
from kingscorner.game.moves import Move
from kingscorner.game.piles import NO_PILES, SIDES, Pile
from kingscorner.game.position import Position
from kingscorner.game.rules import Rules, SetupError, Variant
from kingscorner.records import CHILD_FACES, Face
from kingscorner.speech.catalog import every_line
from kingscorner.speech.lines import hints
from kingscorner.speech.lines import kitchen as say
from kingscorner.teaching.kitchen import ladder, scorekeeping, setting_up
from kingscorner.teaching.kitchen.gathering import Gathering
from kingscorner.teaching.kitchen.real_game import Leftovers, RealGame

GAMES = [Rules(variant) for variant in Variant]
TWO = (Face.CAT, Face.DOG)
each_game = pytest.mark.parametrize("rules", GAMES, ids=lambda rules: rules.variant)


def fitting(rules, pile, cards):
    """By the engine: the cards that may go on this pile."""
    others = tuple(card for card in rules.deck if card not in cards)
    position = Position(rules, {**NO_PILES, pile: cards}, (others, others[:1]), ())
    return {card for card in others if isinstance(position.try_move(Move(card, pile)), Position)}


def match(*leftovers, players=TWO, target=5):
    game = RealGame(Rules(Variant.EASY, target=target), players)
    for left in leftovers:
        game = game.count(Leftovers(*left))
    return game


def lines(steps):
    return [step.line for step in steps]


@each_game
def test_the_ladder_shows_exactly_what_fits_on_every_card(rules):
    for last in rules.deck:
        right = rules.below.get(last.rank, Rank.KING)
        given = ladder.for_a_pile(rules, last.rank, last.color, (right,))
        pile = Pile.NE if last.is_king else Pile.N
        assert set(given.fits) == fitting(rules, pile, (last,)), last
        for card in given.fits:
            assert hints.NAME(card=card) in lines(given.steps)
    assert set(ladder.for_an_empty_corner().fits) == fitting(rules, Pile.NE, ())


def test_the_ladder_shows_exactly_what_fits_in_a_space():
    full = Rules(Variant.FULL)
    assert set(ladder.for_a_space(full).fits) == fitting(full, Pile.N, ())


def test_she_gets_a_second_try_among_the_same_numbers_and_is_then_told():
    def after(*answers):
        return ladder.for_a_pile(GAMES[1], Rank.SEVEN, Color.RED, answers)

    assert after().ask.choices == after(Rank.EIGHT).ask.choices
    assert after(Rank.EIGHT, Rank.EIGHT).ask, "a double tap is one try"
    assert after(Rank.EIGHT, Rank.FIVE).steps[0].line == "After the seven comes the six."


@each_game
def test_setting_up_follows_the_engines_deal(rules):
    pages = setting_up.pages(RealGame(rules, TWO))
    said = [line for page in pages for line in lines(page.steps)]
    kings_first = sorted(rules.deck, key=lambda card: not card.is_king)
    hands, stock = kings_first[4:][: 2 * rules.hand_size], kings_first[4:][2 * rules.hand_size :]
    position = deal(rules, (*hands, *kings_first[:4], *stock))
    stays = position.piles[SIDES[0]][0].is_king
    assert (say.KING_STAYS in said, say.KING_SLIDES in said) == (stays, not stays)
    assert [page.dealt for page in pages if page.dealt] == [*range(1, len(position.hand) + 1)]
    assert (say.TAKE_OUT in said) == (len(rules.deck) < 52)
    for page in pages:
        if page.picture in ("fits", "pile_move"):
            assert page.cards[1] in fitting(rules, Pile.NE, page.cards[:1])


def test_each_rank_is_named_as_kept_or_as_taken_out_of_the_little_game():
    for step in setting_up.pages(RealGame(GAMES[0], TWO))[1].steps[::2]:
        named = {step.cues.get(word.strip(",.")) for word in step.line.split()} - {None}
        ranks = [rank for rank in Rank if (rank in GAMES[0].ladder) == (step.line == say.KEEP)]
        assert named == {f"rung-{rank.value}" for rank in ranks}


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_a_match_is_scored_as_the_engine_scores_it(seats):
    rng, rules = Random(seats), Rules(Variant.EASY, target=50)
    game, totals, played = RealGame(rules, CHILD_FACES[:seats]), (0,) * seats, 0
    while not scoring.match_winners(totals, 50):
        assert (game.winners, game.first_seat) == ((), scoring.first_seat(played, seats))
        dealt = deal(rules, shuffled(rules, rng), seats)
        finished = replace(dealt, hands=tuple(h[: rng.randint(1, 7)] for h in dealt.hands))
        for hand in finished.hands:
            assert game.totals == totals, "a hand scores only once it is all counted"
            kings = sum(card.is_king for card in hand)
            game = game.count(Leftovers(len(hand) - kings, kings))
        totals, played = scoring.add_hand(totals, finished), played + 1
    assert (game.totals, game.winners) == (totals, scoring.match_winners(totals, 50))


def test_a_tie_is_shared_and_taking_back_reopens_the_match():
    game = match((2,), (0, 1), (2,), players=CHILD_FACES[:3])
    said = lines(scorekeeping.about_the_score(game, is_new=True))
    assert said[:3] == ["The match is over, and it is a tie!", "Cat wins!", "Rabbit wins!"]
    assert game.take_back().count(Leftovers(1)).winners == (2,)
    assert game.take_back().winners == ()


@pytest.mark.parametrize(
    "leftovers", [[(0,), (0,)], [(0, 3), (0, 2)], [(40,), (9,)], [(0,), (5,), (1,)]]
)
def test_a_score_that_no_deck_could_give_is_refused(leftovers):
    with pytest.raises(SetupError):
        match(*leftovers)


def every_step():
    yield from ladder.for_an_empty_corner().steps
    for rules in GAMES:
        yield from ladder.waiting(rules).steps + ladder.for_a_space(rules).steps
        for rank, color in product(rules.ladder, (None, *Color)):
            for answers in [(), *product(rules.ladder), (rank, Rank.KING), (rank, Rank.ACE)]:
                yield from ladder.for_a_pile(rules, rank, color, answers).steps
        for face, seats in product(CHILD_FACES, range(Gathering(rules).seats + 1)):
            yield from Gathering(rules, (face,) * seats).steps
            for page in setting_up.pages(RealGame(rules, (face, face))):
                yield from page.steps
    for face in CHILD_FACES:
        yield from scorekeeping.while_counting(match(players=(face, face)), None, None, 0)
        for leftovers in ([], [(0,), (1,)], [(1,), (1,)], [(0,), (5,)], [(5,), (5,)]):
            for is_new in (True, False):
                game = match(*leftovers, players=(face, face))
                yield from scorekeeping.about_the_score(game, is_new=is_new)
    for game in (match(), match((0,))):
        for others, kings in product((None, *range(game.most.others + 1)), (None, *range(5))):
            yield from scorekeeping.while_counting(game, others, kings, 0)


def test_every_line_that_the_helper_can_say_is_in_the_catalog():
    said = set(lines(every_step()))
    assert said - set(every_line()) == set()
    plain = {line for name, line in vars(say).items() if name.isupper() and type(line) is str}
    assert plain - said == {say.WELCOME, say.SCORE_IS_WAITING, say.HOW_LONG}  # the routes' own
