"""A seeded child taps anything at all, under every rule set and mix of seats."""

from itertools import product
from random import Random

import pytest

from kingscorner.bots import Bot
from kingscorner.game.deal import deal, shuffled
from kingscorner.game.moves import Move, useful_moves
from kingscorner.game.piles import PILES
from kingscorner.game.rules import Rules, Variant
from kingscorner.game.scoring import points
from kingscorner.records import CHILD_FACES, Fading, Help
from kingscorner.speech.catalog import every_line
from kingscorner.teaching import serialization, tutor
from kingscorner.teaching.turn import Answer, Button, Tap
from kingscorner.teaching.tutor import log, scene
from kingscorner.teaching.tutor.game import BOT_FACE, Game, Seat, her_seat
from kingscorner.teaching.tutor.knows import Knows
from tests.speech.numbers import check_what_is_said_of_numbers

RULE_SETS = [Rules(Variant.LITTLE), Rules(Variant.LITTLE, target=5)] + [
    Rules(variant, size, numbers, runs, samesuit, target)
    for variant, (size, target), numbers, runs, samesuit in product(
        (Variant.EASY, Variant.FULL), ((4, 7), (5, None), (7, None)), *[(False, True)] * 3
    )
    if variant is Variant.FULL or not runs
]


def any_seats(rules, rng):
    def person(number):
        fading, knows = Fading(rng.choice(list(Help))), Knows(*[number % 2 == 1] * 5)
        return her_seat(CHILD_FACES[number], fading, rng.randint(1, 5), knows)

    count = 1 if rules.variant is Variant.LITTLE else rng.randint(1, 3)
    bots = [rng.choice([*Bot, None]) for _ in range(count)]
    others = (Seat(BOT_FACE[bot], bot) if bot else person(n) for n, bot in enumerate(bots, 1))
    return (person(0), *others)


def any_action(game, rng):
    if game.position.is_over:
        return Button.NEXT
    if game.turn.decision.ask and rng.random() < 0.8:
        return Answer(rng.choice(game.turn.decision.ask.choices))
    if game.turn.decision.hints == 1:
        return Button.HINT
    if rng.random() < 0.3:
        return rng.choice(
            [*Button, Move(rng.choice(game.position.hand + PILES), rng.choice(PILES))]
        )
    return Button.READY if game.is_passing else rng.choice(game.turn.good_moves or [Button.DRAW])


def check_hint(game):
    move, useful = game.turn.best_move, useful_moves(game.position.view)
    assert move in useful if useful else move is None


def check_nothing_hidden_shows(game, table):
    position = game.position
    seen = {card for cards in position.piles.values() for card in cards}
    seen |= set() if game.is_passing else set(position.hands[game.holder])
    named = {card for step in table.steps for flight in step.flights for card in flight.cards}
    assert position.is_over or named | set(table.slots) <= seen


@pytest.mark.parametrize("seed", range(len(RULE_SETS)))
def test_every_game_ends_whole_and_every_line_has_a_clip(seed):
    rules, rng = RULE_SETS[seed], Random(seed)
    seats = any_seats(rules, rng)
    reply = tutor.start(deal(rules, shuffled(rules, rng), len(seats)), seats, dial=0.2)
    game, entries = reply.state, reply.log
    lines = {step.line for step in tutor.greet(game, was_just_dealt=True)}
    for _ in range(5000):
        action = any_action(game, rng)
        reply = tutor.act(game, Tap(action, rng.random() < 0.5), rng)
        game, table = reply.state, scene.of_a_game(reply.state, reply.steps)
        entries += reply.log
        lines |= {step.line for step in (*table.steps, *table.idle_prompts)}
        position = game.position
        places = (*position.piles.values(), *position.hands, position.stock)
        assert sorted(card for cards in places for card in cards) == sorted(rules.deck)
        check_nothing_hidden_shows(game, table)
        check_what_is_said_of_numbers(table.steps)
        if game.winners:
            break
        if action is Button.HINT and not position.is_over:
            check_hint(game)
            assert serialization.load(serialization.dump(game), Game) == game

    assert game.winners
    assert lines - {"", *every_line()} == set()
    frames = list(log.replay(entries))
    assert frames[-1].after == game.position
    hands = [frame.after.hands for frame in frames if frame.after.is_over]
    assert game.new_totals == tuple(sum(map(points, seat)) for seat in zip(*hands, strict=True))
