"""Measure the bots against simulated children. Run: python -m scripts.benchmarks.bots -h"""

import argparse
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial, reduce
from itertools import product
from math import sqrt
from random import Random
from statistics import NormalDist, fmean, quantiles, stdev
from time import process_time
from urllib.parse import parse_qs

from kingscorner.bots import Bot, gentle, level, plan_turn
from kingscorner.bots.simulated import EXPERT, LEARNER, NOVICE, SimulatedChild
from kingscorner.game.deal import deal, shuffled
from kingscorner.game.moves import Move, after, useful_moves
from kingscorner.game.notation import read_rules
from kingscorner.game.planning import SEARCH_LIMIT, best_move, way_out
from kingscorner.game.position import Position
from kingscorner.game.rules import Rules, Variant
from kingscorner.game.scoring import add_hand, first_seat, match_winners
from kingscorner.game.view import View
from kingscorner.teaching.simulation.career import Career
from kingscorner.teaching.simulation.pupils import (
    Careful,
    GlowFollower,
    Pupil,
    RandomTapper,
    Tapper,
)

Player = Callable[[View, Random], list[Move]]
Run = Callable[[Variant, int, Random], list[bool]]

CHILDREN = (
    SimulatedChild("very weak", 0.3, 0),
    SimulatedChild("weak", 0.45, 0.05),
    NOVICE,
    SimulatedChild("improving", 0.72, 0.3),
    LEARNER,
    SimulatedChild("strong", 0.93, 0.75),
    EXPERT,
)

PUPILS: dict[str, Tapper] = {
    "random tapper": RandomTapper(),
    "glow-follower": GlowFollower(),
    "impatient glow-follower": GlowFollower(is_patient=False),
    "careful": Careful(),
    "slips and stops early": Pupil(slips=0.3, stops_early=0.5),
    "counts up": Pupil(counts_up=0.6),
}

FRIENDS = (Bot.STEADY, Bot.THRIFTY, Bot.CLEVER)

OTHER_TABLES = (
    ("rules=little", 2),
    ("rules=easy", 2),
    ("rules=full", 3),
    ("rules=full", 4),
    ("rules=full&numbers=1&runs=1&deal=5", 2),
    ("rules=easy&samesuit=1", 2),
    ("rules=full&samesuit=1", 2),
    ("rules=full&samesuit=1&runs=1", 2),
    ("rules=full&target=10", 2),
    ("rules=full&target=10", 4),
)

Z = NormalDist().inv_cdf(0.975)


def play_hand(rules: Rules, players: Sequence[Player], first: int, rng: Random) -> Position:
    position = deal(rules, shuffled(rules, rng), len(players), first)
    while not position.is_over:
        position = position.play(*players[position.turn](position.view, rng))
        if not position.is_over:
            position = position.end_turn()
    return position


def winners(rules: Rules, players: Sequence[Player], game: int, rng: Random) -> tuple[int, ...]:
    """Play one game or match. The start goes round from game to game, too."""
    totals, hands_played = (0,) * len(players), game
    while True:
        end = play_hand(rules, players, first_seat(hands_played, len(players)), rng)
        if rules.target is None:
            return end.winners
        totals, hands_played = add_hand(totals, end), hands_played + 1
        if seats := match_winners(totals, rules.target):
            return seats


def share(samples: Sequence[float]) -> str:
    """The mean of independent samples, with its 95% interval."""
    return f"{fmean(samples):.1%} ± {100 * Z * stdev(samples) / sqrt(len(samples)):.1f}"


def percentile(samples: Sequence[float], nth: int) -> float:
    return quantiles(samples, n=100)[nth - 1]


def print_row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def print_heading(*cells: object) -> None:
    print_row(*cells)
    print("|---" * len(cells) + "|")


def against_gentle(child: SimulatedChild, variant: Variant, games: int, rng: Random) -> list[bool]:
    """Which of her first games a child wins, as the dial follows her."""
    dials: level.Dials = {}
    form, wins = level.Form(), []

    def watched(view: View, rng: Random) -> list[Move]:
        nonlocal form
        turn = child.plan_turn(view, rng)
        form = form.after_a_turn(len(turn), left_one=bool(useful_moves(reduce(after, turn, view))))
        return turn

    for nth in range(1, games + 1):
        form, bot = level.Form(), partial(gentle.plan_turn, dial=level.dial_for(dials, variant))
        wins.append(0 in play_hand(Rules(variant), [watched, bot], 0, rng).winners)
        dials = level.after_a_game(dials, variant, nth, form, has_won=wins[-1])
    return wins


def at_the_tutors_table(pupil: Tapper, variant: Variant, games: int, rng: Random) -> list[bool]:
    """The same for a pupil who taps, and has Owl's help. A game that she gives up is no win."""
    career = Career(rng)
    return [0 in [*career.play_game(pupil, variant)][-1].state.winners for _ in range(games)]


def print_levels(runs_of: Mapping[str, Run], games: int, seed: str) -> None:
    """Each child's share of wins in games 3 to 10."""
    print_heading("Simulated child", *Variant)
    for name, run in runs_of.items():
        cells = []
        for variant in Variant:
            rng = Random(f"{seed} {name} {variant}")
            # The dial links one child's games, so a child is one sample, not eight.
            children = range(max(2, games // 8))
            cells.append(share([fmean(run(variant, 10, rng)[2:]) for _ in children]))
        print_row(name, *cells)


def measure_gentle(games: int = 800, seed: str = "gentle") -> None:
    print_levels({child.name: partial(against_gentle, child) for child in CHILDREN}, games, seed)


def measure_pupils(games: int = 200, seed: str = "pupils") -> None:
    runs = {name: partial(at_the_tutors_table, pupil) for name, pupil in PUPILS.items()}
    print_levels(runs, games, seed)


def measure_friends(games: int = 400) -> None:
    """Her share of wins against each friend: playing all that she sees, then keeping her kings."""
    print_heading("Simulated child", "Friend", *Variant)
    for child, bot in product(CHILDREN[-3:], FRIENDS):
        cells = []
        for variant in Variant:
            shares = []
            for her in (child, replace(child, keeps_her_kings=True)):
                rng = Random(f"friends {child.name} {bot} {variant}")
                players: list[Player] = [her.plan_turn, partial(plan_turn, bot)]
                # Clever takes twenty times as long to think.
                count = max(2, games // 4) if bot is Bot.CLEVER else games
                ends = (play_hand(Rules(variant), players, 0, rng) for _ in range(count))
                shares.append(f"{fmean(0 in end.winners for end in ends):.0%}")
            cells.append(", then ".join(shares))
        print_row(child.name, bot, *cells)


def measure_table(bot: Bot, query: str, seats: int, games: int) -> None:
    """One bot against play-everything in every other seat. A shared win is split."""
    rules, rng = read_rules(parse_qs(query)), Random(f"{bot} {query} {seats}")
    turn_ms: list[float] = []

    def timed(view: View, rng: Random) -> list[Move]:
        began = process_time()
        turn = plan_turn(bot, view, rng)
        turn_ms.append(1000 * (process_time() - began))
        return turn

    players: list[Player] = [timed, *[EXPERT.plan_turn] * (seats - 1)]
    results = (winners(rules, players, game, rng) for game in range(games))
    wins = share([(0 in best) / len(best) for best in results])
    print_row(bot, f"`{query}`", seats, games, wins, f"{percentile(turn_ms, 99):.1f} ms")


def measure_clever(games: int = 5000) -> None:
    print_heading("Bot", "Rules", "Seats", "Games", "Wins", "A turn, 99th percentile")
    measure_table(Bot.CLEVER, "rules=full", 2, games)
    measure_table(Bot.STEADY, "rules=full", 2, games)


def measure_tables(games: int = 400) -> None:
    print_heading("Bot", "Rules", "Seats", "Games", "Wins", "A turn, 99th percentile")
    for query, seats in OTHER_TABLES:
        measure_table(Bot.CLEVER, query, seats, games)


def turns_played(rules: Rules, games: int, rng: Random) -> tuple[list[View], list[View]]:
    """The start of clever's turns, and of the novice's, in games between them."""
    clevers: list[View] = []
    novices: list[View] = []

    def watched(player: Player, views: list[View], view: View, rng: Random) -> list[Move]:
        views.append(view)
        return player(view, rng)

    players = [
        partial(watched, partial(plan_turn, Bot.CLEVER), clevers),
        partial(watched, NOVICE.plan_turn, novices),
    ]
    for game in range(games):
        play_hand(rules, players, game % 2, rng)
    return clevers, novices


def ways_out_missed(views: list[View]) -> str:
    possible = [view for view in views if way_out(view, limit=25 * SEARCH_LIMIT)]
    return f"{sum(way_out(view) is None for view in possible)} of {len(possible)}"


def measure_search(games: int = 150) -> None:
    """How often the position limit hides a way out, and what a hint costs."""
    print_heading("Rules", "Turns", "Clever misses", "Hints miss", "Median", "99th percentile")
    for house_rules in ("", "&runs=1", "&samesuit=1", "&samesuit=1&runs=1"):
        query = f"rules=full{house_rules}"
        clevers, novices = turns_played(
            read_rules(parse_qs(query)), games, Random(f"search {query}")
        )
        views = clevers + novices
        hint_ms = []
        for view in views:
            began = process_time()
            best_move(view)
            hint_ms.append(1000 * (process_time() - began))
        times = (f"{percentile(hint_ms, nth):.2f} ms" for nth in (50, 99))
        print_row(
            f"`{query}`", len(views), ways_out_missed(clevers), ways_out_missed(novices), *times
        )


BENCHMARKS: dict[str, Callable[..., None]] = {
    "gentle": measure_gentle,
    "pupils": measure_pupils,
    "friends": measure_friends,
    "clever": measure_clever,
    "tables": measure_tables,
    "search": measure_search,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("benchmark", choices=BENCHMARKS)
    parser.add_argument("--games", type=int, help="for each figure (default: docs/figures.md)")
    arguments = parser.parse_args()
    if arguments.games is None:
        BENCHMARKS[arguments.benchmark]()
    elif arguments.games < 2:
        parser.error("--games must be at least 2")
    else:
        BENCHMARKS[arguments.benchmark](arguments.games)


if __name__ == "__main__":
    main()
