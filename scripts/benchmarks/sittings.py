"""The path over 60 sittings. Run: python -m scripts.benchmarks.sittings -h

Minutes are reckoned as in `teaching`, with four seconds more to think at each tap.
"""

import argparse
from collections import Counter
from collections.abc import Callable, Sequence
from statistics import median, quantiles

from kingscorner.bots import Bot
from kingscorner.records import Kind, Play
from kingscorner.teaching.progress.sitting import STONES
from kingscorner.teaching.simulation.pupils import Tapper
from scripts.benchmarks.learners import Coin, Learner
from scripts.benchmarks.teaching import Journey

SITTINGS, RUNNING, THINKING = 60, 20, 4
CHILDREN: dict[str, Callable[[], Tapper]] = {
    "Quick: right 95% of the time": lambda: Coin(0.95),
    "Slow: learns, from no numerals": lambda: Learner(set()),
    "Stuck: right half the time, and never learns": lambda: Coin(0.5),
}


def most_of_one_thing(plays: Sequence[Play]) -> int:
    """In any twenty steps running. All games are one thing, of any size and with any friend."""
    things = ["game" if play.kind is Kind.GAME else play.topic for play in plays]
    windows = (things[start : start + RUNNING] for start in range(len(things) - RUNNING + 1))
    return max(max(Counter(window).values()) for window in windows)


def _first_sitting(journeys: list[Journey], what: str, is_it: Callable[[Play], bool]) -> str:
    records = (reversed(journey.career.record.plays) for journey in journeys)
    steps = (next((n for n, play in enumerate(plays) if is_it(play)), None) for plays in records)
    found = [step // STONES + 1 for step in steps if step is not None]
    return f"{what}: {len(found)} got there" + (f", at sitting {median(found):g}" if found else "")


def report(journeys: list[Journey]) -> list[str]:
    plays = [play for journey in journeys for play in journey.career.record.plays]
    minutes = [
        sum(seconds + THINKING * taps for seconds, taps in journey.steps[start:][:STONES]) / 60
        for journey in journeys
        for start in range(0, SITTINGS * STONES, STONES)
    ]
    low, *_, high = quantiles(minutes, n=10)
    kinds = Counter(play.bot or play.kind for play in plays)
    won = Counter(play.bot for play in plays if play.score)
    most = max(most_of_one_thing(journey.career.record.plays) for journey in journeys)
    return [
        f"most of one thing in {RUNNING} steps: {most}",
        f"minutes a sitting: median {median(minutes):.1f}, eight in ten {low:.1f} to {high:.1f}",
        ", ".join(f"{kind} {count / len(plays):.0%}" for kind, count in kinds.most_common()),
        "games won: " + ", ".join(f"{x} {won[x] / kinds[x]:.0%}" for x in Bot if kinds[x]),
        _first_sitting(journeys, "certificate", lambda play: play.earned_certificate),
        *(_first_sitting(journeys, bot, _is_against(bot)) for bot in Bot if bot is not Bot.GENTLE),
    ]


def _is_against(bot: Bot) -> Callable[[Play], bool]:
    return lambda play: play.bot == bot


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--children", type=int, default=30, help="of each kind")
    parser.add_argument("--seed", default="sittings")
    given = parser.parse_args()
    for name, child in CHILDREN.items():
        seeds = (f"{given.seed} {name} {n}" for n in range(given.children))
        journeys = [Journey(child(), seed, SITTINGS * STONES) for seed in seeds]
        print(name, *report(journeys), sep="\n  ", flush=True)


if __name__ == "__main__":
    main()
