"""Simulated pupils follow the big button. Run: python -m scripts.benchmarks.journeys -h"""

import argparse
from itertools import groupby
from random import Random
from statistics import median

from kingscorner.game.cards import Rank
from kingscorner.game.rules import Variant
from kingscorner.records import Help, Kind
from kingscorner.teaching.progress.troubles import Mistake, Trouble, troubles
from kingscorner.teaching.puzzles.lessons import LESSONS
from kingscorner.teaching.puzzles.practice import PRACTICE
from kingscorner.teaching.simulation.career import Career
from kingscorner.teaching.simulation.pupils import GlowFollower, Pupil, RandomTapper, Tapper

STEPS = 80

KINDS: dict[str, tuple[Tapper, Trouble | None]] = {
    "random tapper": (RandomTapper(), None),
    "glow-follower": (GlowFollower(), None),
    "glow-follower who guesses": (GlowFollower(is_patient=False), None),
    "leans on the bulb": (Pupil(asks=0.7), None),
    "right 95% of the time": (Pupil(), None),
    "counts up": (Pupil(counts_up=0.5), Mistake.COUNTS_UP),
    "ignores color": (Pupil(ignores_color=1), Mistake.SAME_COLOR),
    "fails one step": (Pupil(weak_step=Rank.FOUR), Rank.FOUR),
}
REMEDIES = {Mistake.COUNTS_UP: "count-down", Mistake.SAME_COLOR: "other-color", Rank.FOUR: PRACTICE}


class Journey:
    def __init__(self, kind: str, seed: str) -> None:
        pupil, planted = KINDS[kind]
        self.career, self.levels = Career(Random(f"{seed} {kind}")), set[Help]()
        self.is_led_to_her_weakness = False
        for _ in range(STEPS):
            known = self.career.record.attempts
            self.career.follow(pupil)
            # The path visits every lesson anyway, so her report must have named it by then.
            if planted and self.career.record.plays[0].topic == REMEDIES[planted]:
                self.is_led_to_her_weakness |= planted in troubles(known)
            self.levels.add(self.career.fading.level)
        self.plays = self.career.record.plays[::-1]
        self.topics = [play.topic for play in self.plays]

    @property
    def loops(self) -> bool:
        """The same round twice running, or three games running while a lesson is still new."""
        rounds = [play.topic for play in self.plays if play.kind is Kind.LESSON]
        last_new = max(map(self.topics.index, set(rounds) - {PRACTICE}), default=STEPS)
        early = groupby(self.plays[:last_new], key=lambda play: play.kind)
        if any(len(list(run)) > 2 for _, run in early):
            return True
        return any(len(list(run)) > 1 for topic, run in groupby(self.topics) if topic in rounds)

    @property
    def has_every_crown(self) -> bool:
        return len(self.career.record.stars) == len(LESSONS)


def measure(kind: str, children: int, seed: str) -> None:
    journeys = [Journey(kind, f"{seed} {number}") for number in range(children)]

    def share(answers: list[bool]) -> str:
        return f"{sum(answers) / children:.0%}"

    steps = [j.topics.index(Variant.FULL) + 1 for j in journeys if Variant.FULL in j.topics]
    cells = [
        share([j.loops for j in journeys]),
        share([j.is_led_to_her_weakness for j in journeys]) if KINDS[kind][1] else "",
        share([j.has_every_crown for j in journeys]),
        f"{len(steps) / children:.0%}" + (f", at step {median(steps):.0f}" if steps else ""),
        share([j.career.record.has_certificate for j in journeys]),
        share([Help.ON_REQUEST in j.levels for j in journeys]),
    ]
    print(f"| {kind} | {' | '.join(cells)} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--children", type=int, default=100, help="of each kind")
    parser.add_argument("--seed", default="journeys")
    arguments = parser.parse_args()
    reached = "Every crown | Full game | Certificate | Least help"
    print(f"| Simulated child | Loops | Led to her weakness | {reached} |")
    print("|---" * 7 + "|")
    for kind in KINDS:
        measure(kind, arguments.children, arguments.seed)


if __name__ == "__main__":
    main()
