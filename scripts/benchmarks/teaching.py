"""Simulated children follow the big button. Run: python -m scripts.benchmarks.teaching -h

A minute is the English clips that she hears, and three seconds for each tap.
"""

import argparse
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import median

from kingscorner.game.cards import Rank
from kingscorner.game.rules import Variant
from kingscorner.records import Skill
from kingscorner.speech.clips import clip_for
from kingscorner.teaching import tutor
from kingscorner.teaching.knowledge import skills
from kingscorner.teaching.puzzles import puzzle as puzzles
from kingscorner.teaching.puzzles import walkthrough
from kingscorner.teaching.puzzles.lessons import BY_ID
from kingscorner.teaching.puzzles.rounds import Round
from kingscorner.teaching.reply import Reply
from kingscorner.teaching.simulation.career import Career
from kingscorner.teaching.simulation.pupils import RandomTapper, Tapper
from kingscorner.teaching.steps import Step
from kingscorner.teaching.turn import Tap
from scripts.benchmarks.learners import NUMERALS, STEPS, Child, Coin, Learner, up_to

STEPS_FOLLOWED, TAP_SECONDS = 40, 3
ROOT = Path(__file__).parents[2]

LEARNERS: dict[str, Callable[[], Learner]] = {
    "no numerals": lambda: Learner(set()),
    "counts to 5": lambda: Learner(up_to(5, NUMERALS)),
    "counts up": lambda: Learner(set(NUMERALS), counts_up=True),
    "one weak step": lambda: Learner({*NUMERALS, *up_to(10, STEPS)} - {("step", Rank.FOUR)}),
}
# Lessons that teach the same thing, in this release or an earlier one.
_ALIKE = {
    "one-fewer": "take-one",
    "stairs": "rocket",
    "fill-the-gap": "rocket",
    "count-down": "one-lower",
}


@dataclass
class Watched(Career):
    """She sees the puzzle as well as the table, as a child does."""

    def _solve(self, pupil: Tapper, round_: Round) -> Iterator[Reply[Round]]:
        for reply in super()._solve(pupil, round_):
            if isinstance(pupil, Child):
                pupil.puzzle = None if reply.state.is_finished else reply.state.solving.puzzle
            yield reply


class Journey:
    def __init__(self, child: Tapper, seed: str, steps: int = STEPS_FOLLOWED) -> None:
        self.child, self.career, self.seconds = child, Watched(Random(seed)), 0.0
        self.topics = Counter[str]()  # of rounds
        self.on_a_skill = Counter[tuple[str, bool]]()
        self.round_minutes: list[float] = []
        self.first_tries: list[bool] = []
        self.ended_well: list[bool] = []
        self.minutes_to: dict[str, float] = {}
        self.was_secure = False
        self.steps: list[tuple[float, int]] = []  # the seconds and the taps of each
        for _ in range(steps):
            self._take_a_step()

    def _take_a_step(self) -> None:
        played, began = dict(self.career.record.played), self.seconds
        replies = self.career.follow(self.child)
        record, first = self.career.record, replies[0].state
        topic, seconds = record.plays[0].topic, sum(_seconds(reply.steps) for reply in replies)
        if isinstance(first, Round):
            self._note_a_round(first, replies, seconds)  # type: ignore[arg-type]
            seconds += _said([Step(BY_ID[topic].invitation)] if topic in BY_ID else [])
        else:
            seconds += _said(tutor.greet(first, was_just_dealt=True)) - _said(replies[0].steps)
            self.seconds += 0 if topic in played else _rules_seconds(Variant(topic))
            self.minutes_to.setdefault(topic, self.seconds / 60)
        self.seconds += seconds + TAP_SECONDS
        self.steps.append((self.seconds - began, len(replies)))
        if record.has_certificate:
            self.minutes_to.setdefault("certificate", self.seconds / 60)
        verdicts = skills.standings(record.attempts)
        self.was_secure |= bool(getattr(record, "gained", None)) or any(
            verdicts[skill].verdict is skills.Verdict.SECURE for skill in Skill
        )

    def _note_a_round(self, first: Round, replies: list[Reply[Round]], seconds: float) -> None:
        count = first.solving.puzzle.count
        is_past_five = bool(count and max(ask.answer for ask in count.asks) > Rank.FIVE)
        self.topics[first.topic] += 1
        self.on_a_skill[_ALIKE.get(first.topic, first.topic), is_past_five] += 1
        self.round_minutes.append(seconds / 60)
        tries = list(_first_tries(replies))
        self.first_tries += tries
        self.ended_well.append(tries[-1])


def _first_tries(replies: list[Reply[Round]]) -> Iterator[bool]:
    """At each decision, shown or not, whether her first tap was taken."""
    is_fresh = True
    for before, reply in pairwise(replies):
        has_missed = bool(reply.state.solving.misses)
        if is_fresh and not before.state.is_between_puzzles:
            yield not has_missed
        is_fresh = not has_missed


def _said(steps: Iterable[Step]) -> float:
    clips = [(step.line, clip_for(step.line, "en")) for step in steps if step.line]
    # A line that is not recorded yet takes about this long.
    return sum(clip.seconds if clip else 0.4 * len(line.split()) for line, clip in clips)


def _seconds(steps: Iterable[Step]) -> float:
    return TAP_SECONDS + _said(steps)


def _rules_seconds(game: Variant) -> float:
    """All of them, though a child who comes from a smaller game hears only what is new."""
    seconds = 0.0
    for page in walkthrough.pages(game):
        solving = puzzles.begin(page)
        seconds += _seconds(page.intro) + _said(page.outro if solving.is_solved else ())
        while not solving.is_solved:
            reply = puzzles.act(solving, Tap(solving.right_action))
            solving, seconds = reply.state, seconds + _seconds(reply.steps)
    return seconds


def _share(answers: Iterable[bool]) -> str:
    answers = list(answers)
    return f"{sum(answers) / len(answers):.0%}"


def _spread(values: list[float]) -> str:
    return f"median {median(values):.1f}, most {max(values):.1f}" if values else "never"


def _rounds(journeys: list[Journey]) -> str:
    return (
        f"right at the first try {_share(x for j in journeys for x in j.first_tries)}; "
        f"minutes a round: {_spread([m for j in journeys for m in j.round_minutes])}; "
        f"ended on a success {_share(x for j in journeys for x in j.ended_well)}; "
        f"most of one round {max(max(j.topics.values()) for j in journeys)}"
    )


def _minutes(journeys: list[Journey], to: str) -> str:
    got = [j.minutes_to[to] for j in journeys if to in j.minutes_to]
    return f"minutes to {to} ({len(got)} got there): {_spread(got)}"


def measure(children: int, seed: str) -> None:
    def journeys(
        name: str, child: Callable[[], Tapper], steps: int = STEPS_FOLLOWED
    ) -> list[Journey]:
        print(f"\n{name}", flush=True)
        return [Journey(child(), f"{seed} {name} {n}", steps) for n in range(children)]

    print(" ", _rounds(journeys("Right half the time", lambda: Coin(0.5))))
    quick = journeys("Always right", lambda: Coin(1), steps=35)
    print(" ", _rounds(quick), *(_minutes(quick, to) for to in ("easy", "certificate")), sep="\n  ")
    for name, learner in LEARNERS.items():
        learning = journeys(f"Learns, from {name}", learner)
        spinning = _share(max(j.on_a_skill.values()) > 10 for j in learning)
        print(" ", _rounds(learning), f"over ten rounds on one skill {spinning}", sep="\n  ")
        print(" ", _minutes(learning, "easy"))
    guessers = journeys("Guesses", RandomTapper, steps=STEPS_FOLLOWED // 2)
    print("  ever secure", _share(j.was_secure for j in guessers), _rounds(guessers))


def on_a_release(commit: str, arguments: list[str]) -> None:
    """The same children, on the teaching of that commit."""
    with tempfile.TemporaryDirectory() as folder:
        archive = Path(folder, "release.tar")
        subprocess.run(
            ["git", "archive", "-o", archive, commit, "kingscorner"], cwd=ROOT, check=True
        )
        shutil.unpack_archive(archive, folder, filter="data")
        shutil.copytree(ROOT / "scripts", Path(folder, "scripts"))
        command = [sys.executable, "-m", "scripts.benchmarks.teaching", *arguments]
        subprocess.run(command, cwd=folder, check=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--children", type=int, default=100, help="of each kind")
    parser.add_argument("--seed", default="teaching")
    parser.add_argument("--release", metavar="COMMIT", help="run on that commit's teaching")
    given = parser.parse_args()
    if given.release:
        on_a_release(given.release, ["--children", str(given.children), "--seed", given.seed])
    else:
        measure(given.children, given.seed)


if __name__ == "__main__":
    main()
