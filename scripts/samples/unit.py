"""The sample class's last two weeks: both checks, kept groups, pairs and stations."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random

from kingscorner.game.rules import Rules, Variant
from kingscorner.records import Group, Player
from kingscorner.services import clock
from kingscorner.services.classroom import assigning, small_groups
from kingscorner.services.play import new_game, progress
from kingscorner.services.play.seats.seating import Member
from kingscorner.services.reports.glances import glance_at
from kingscorner.store.classroom import assignments, stations
from kingscorner.store.database import Transaction
from kingscorner.store.people import players
from kingscorner.teaching import tasks, tutor
from kingscorner.teaching.puzzles import checks
from kingscorner.teaching.reply import Reply
from kingscorner.teaching.report.small_groups import NEEDS
from kingscorner.teaching.simulation.career import MOST_TAPS
from kingscorner.teaching.simulation.pupils import Pupil, Tapper
from kingscorner.teaching.tutor.game import Game
from scripts.samples import simulated_play
from scripts.samples.simulated_play import Played

_HOUR = 60 * 60
_TURN_MINUTES = 10
_SMALL_GROUPS = ("Pumas", "Cobras")
# The chance of each right answer: made up, like the children. Any other tapper guesses.
_ACCURACY = {tasks.CHECK_BEFORE: 0.6, tasks.CHECK_AFTER: 0.85}


def teach(tx: Transaction, group: Group, pupils: Mapping[str, Tapper], rng: Random) -> None:
    """It leaves some of each assignment still to do."""
    children = players.children_of(tx, group.id)
    tappers = {child.id: pupils[child.nickname or ""] for child in children}
    yesterday = clock.today(group.time_zone).start - clock.DAY + 9 * _HOUR
    _check(tx, tasks.CHECK_BEFORE, children, tappers, yesterday - 13 * clock.DAY, rng)
    _check(tx, tasks.CHECK_AFTER, children[:-3], tappers, yesterday, rng)
    _keep_two_groups(tx, group, children)

    task, after_break = tasks.for_pairs(Variant.LITTLE), yesterday + 2 * _HOUR
    partners = assigning.partners_among(tx, group, children)
    assignments.add(tx, task.id, {x.id: partners.get(x.id) for x in children}, yesterday)
    pairs = [(x, y) for x in children for y in children if x.id < y.id == partners.get(x.id)]
    for pair in pairs[::2]:
        replies = _side_by_side(tx, pair, [tappers[child.id] for child in pair], rng)
        _mark_done(tx, pair, simulated_play.keep(tx, pair, replies, after_break, rng))
    assignments.add(tx, tasks.CHECK_AFTER, dict.fromkeys(x.id for x in children[-3:]), yesterday)
    stations.turn_on(tx, group.id, _TURN_MINUTES)


def _check(
    tx: Transaction,
    topic: str,
    children: Sequence[Player],
    tappers: Mapping[int, Tapper],
    now: int,
    rng: Random,
) -> None:
    for child in children:
        assignments.add(tx, topic, {child.id: None}, now)
        accuracy = _ACCURACY[topic] if isinstance(tappers[child.id], Pupil) else 1 / 3
        replies = checks.taken_by(checks.begin(topic, rng), accuracy, rng)
        _mark_done(tx, [child], simulated_play.keep(tx, [child], replies, now, rng))


def _mark_done(tx: Transaction, children: Sequence[Player], played: Played) -> None:
    """The assignment that each was given last."""
    for child in children if played.game.is_finished else ():
        done = assignments.of_a_child(tx, child.id)[-1]
        partner = next((other.id for other in children if other is not child), None)
        assignments.mark_done(tx, done, played.game.id, partner, played.ended_at)


def _keep_two_groups(tx: Transaction, group: Group, children: list[Player]) -> None:
    needs = {x.id: glance_at(tx, x, progress.record_of(tx, x)).need for x in children}
    alike = ([id_ for id_, hers in needs.items() if hers is need] for need in NEEDS)
    for name, child_ids in zip(_SMALL_GROUPS, (x for x in alike if len(x) > 1), strict=False):
        small_groups.add(tx, group, name, child_ids)


def _side_by_side(
    tx: Transaction, pair: Sequence[Player], tappers: Sequence[Tapper], rng: Random
) -> Iterator[Reply[Game]]:
    yield (reply := new_game.dealt_to_a_pair(tx, Rules(Variant.LITTLE), [*map(Member, pair)], rng))
    for _ in range(MOST_TAPS):
        game = reply.state
        yield (reply := tutor.act(game, tappers[game.holder].tap(game.turn, rng), rng))
        if reply.state.winners:
            return
