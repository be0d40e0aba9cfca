"""Try “getting better” on simulated pupils. Run: python -m scripts.benchmarks.trend -h

The report is read after every game and round, as if she had three a day, and as if she had them
all in one day. A child with good days and bad is read only the first way.
"""

import argparse
from collections.abc import Callable, Iterable, Iterator
from itertools import count, islice, repeat
from random import Random

from kingscorner.game.cards import Rank
from kingscorner.game.rules import Variant
from kingscorner.teaching.report.slope import Played
from kingscorner.teaching.report.trend import Direction
from kingscorner.teaching.simulation import seasons
from kingscorner.teaching.simulation.pupils import Careful, GlowFollower, Pupil, Tapper
from scripts.benchmarks.learners import Coin
from scripts.benchmarks.teaching import LEARNERS, Watched

GAMES, A_DAY, AT_ONE_SITTING = 20, 3, 1000
STEPS = (20, 30)

Story = Callable[[Random], Iterable[Tapper]]
"""One child, as she is in each play."""


def always(pupil: Tapper) -> Story:
    return lambda _: repeat(pupil)


def right_in(share_at: Callable[[int], float]) -> Story:
    return lambda _: (Pupil(slips=1 - share_at(step)) for step in count())


def moody(lasting: int, least: float = 0.6, most: float = 0.9) -> Story:
    def story(rng: Random) -> Iterator[Tapper]:
        while True:
            yield from repeat(Pupil(slips=1 - rng.uniform(least, most)), lasting)

    return story


def learner(start: str, *, learns: bool) -> Story:
    def story(_: Random) -> Iterator[Tapper]:
        child = LEARNERS[start]()
        child.learns *= learns
        return repeat(child)

    return story


UNCHANGED: dict[str, Story] = {
    "Right 60% of the time": always(Pupil(slips=0.4)),
    "Right 75% of the time": always(Coin(0.75)),
    "Right 90% of the time": always(Pupil(slips=0.1)),
    "Good plays and bad, 60% to 90%": moody(1),
    "Good days and bad, 60% to 90%": moody(A_DAY),
    "Good days and bad, 50% to 95%": moody(A_DAY, 0.5, 0.95),
    "Guesses when nothing glows": always(GlowFollower(is_patient=False)),
    "Is slow, so waits while a glow may come": always(Pupil(slips=0.2, waits=0.4, asks=0.1)),
    "Learns only to wait when unsure": lambda _: (
        Pupil(slips=0.3) if step < 12 else Careful(0.7) for step in count()
    ),
    "Counts up": always(Pupil(counts_up=0.5)),
    "Ignores color": always(Pupil(ignores_color=1)),
    "Fails one step": always(Pupil(slips=0.1, weak_step=Rank.FOUR)),
    "Counts to 5, and never learns": learner("counts to 5", learns=False),
}
IMPROVING: dict[str, Story] = {
    "60%, then 90% from step 11": right_in(lambda step: 0.6 if step < 10 else 0.9),
    "60% to 90%, evenly over 20 steps": right_in(lambda step: min(0.9, 0.6 + 0.3 * step / 19)),
    "50% to 95%, evenly over 20 steps": right_in(lambda step: min(0.95, 0.5 + 0.45 * step / 19)),
    "Learns, from no numerals": learner("no numerals", learns=True),
}


def season(story: Story, seed: str, variant: Variant | None) -> seasons.Season:
    """With no game of her own, she follows the big button."""
    pupils, career = story(Random(f"{seed} moods")), Watched(Random(seed))
    if variant:
        return seasons.in_games(pupils, career, variant)
    return seasons.on_the_path(pupils, career)


def twenty_games(plays: seasons.Season) -> list[Played]:
    taken: list[Played] = []
    while sum(play.is_a_game for play in taken) < GAMES:
        taken.append(next(plays))
    return taken


def ever(direction: Direction, children: list[list[Direction]], steps: int | None = None) -> str:
    return f"{sum(direction in hers[:steps] for hers in children) / len(children):.1%}"


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def measure(name: str, children: int, seed: str, *, only_games: bool) -> None:
    """With only games, the children take the three in turn."""
    played = []
    for number in range(children):
        variant = list(Variant)[number % len(Variant)] if only_games else None
        plays = season((UNCHANGED | IMPROVING)[name], f"{seed} {name} {number}", variant)
        played.append(twenty_games(plays) if name in UNCHANGED else list(islice(plays, STEPS[-1])))
    for a_day in (A_DAY,) if "days" in name else (A_DAY, AT_ONE_SITTING):
        read = [seasons.readings(plays, a_day) for plays in played]
        soon = (ever(Direction.BETTER, read, steps) for steps in STEPS)
        pace = f"{a_day} a day" if a_day == A_DAY else "one day"
        row(name, pace, *soon, ever(Direction.BETTER, read), ever(Direction.WORSE, read))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--children", type=int, default=100, help="of each kind")
    parser.add_argument("--seed", default="trend")
    parser.add_argument("--only", default="", help="the kinds with these words in their name")
    parser.add_argument("--only-games", action="store_true", help="in place of the big button")
    arguments = parser.parse_args()
    row("Simulated child", "Plays", *(f"Yes by step {n}" for n in STEPS), "Ever", "Ever worse")
    print("|---" * 6 + "|")
    for name in UNCHANGED | IMPROVING:
        if arguments.only in name:
            measure(name, arguments.children, arguments.seed, only_games=arguments.only_games)


if __name__ == "__main__":
    main()
