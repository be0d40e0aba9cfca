"""Try the report's method on simulated pupils. Run: python -m scripts.benchmarks.assessment -h"""

import argparse
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from random import Random

from kingscorner.game.cards import Rank
from kingscorner.game.rules import Variant
from kingscorner.records import Help
from kingscorner.teaching.knowledge.skills import Verdict, standings
from kingscorner.teaching.knowledge.troubles import Mistake, Trouble, rung_standings, troubles
from kingscorner.teaching.simulation.career import Career
from kingscorner.teaching.simulation.pupils import (
    Careful,
    GlowFollower,
    Pupil,
    RandomTapper,
    Tapper,
)

Findings = dict[str, bool]
Trial = Callable[[Career, Variant], Findings]


def play(career: Career, pupil: Tapper, variant: Variant) -> set[Help]:
    """One game, and the levels of help that she had in it."""
    return {reply.state.seat.fading.level for reply in career.play_game(pupil, variant)}


def secure_skills(career: Career) -> list[bool]:
    return [s.verdict is Verdict.SECURE for s in standings(career.recent_attempts).values()]


def guesser(pupil: Tapper, career: Career, variant: Variant) -> Findings:
    levels, was_secure = set[Help](), False
    for _ in range(10):
        levels |= play(career, pupil, variant)
        was_secure |= any(secure_skills(career))
    return {
        "any skill ever called secure in 10 games": was_secure,
        "ever left to ask for the glow": Help.ON_REQUEST in levels,
    }


def careful(pupil: Careful, career: Career, variant: Variant) -> Findings:
    at_a_skill = at_a_step = False
    for _ in range(10):
        play(career, pupil, variant)
        at_a_skill |= any(secure_skills(career))
        at_a_step |= Verdict.SECURE in (r.verdict for r in rung_standings(career.recent_attempts))
    return {
        "any skill ever called secure in 10 games": at_a_skill,
        "any step ever called secure in 10 games": at_a_step,
        "any small skill gained in 10 games": bool(career.knowledge.proofs),
    }


def leaner(career: Career, variant: Variant) -> Findings:
    levels = set[Help]().union(*(play(career, Pupil(asks=0.7), variant) for _ in range(10)))
    return {
        "ever given less help in 10 games": levels != {Help.AT_ONCE},
        "ever left to ask for the glow": Help.ON_REQUEST in levels,
    }


def accurate(career: Career, variant: Variant) -> Findings:
    levels, was_secure, named = set[Help](), False, set[Trouble]()
    for game in range(20):
        levels_now = play(career, Pupil(), variant)
        named.update(troubles(career.recent_attempts))
        if game < 10:
            levels |= levels_now
            was_secure |= all(secure_skills(career))
    return {
        "all three skills secure within 10 games": was_secure,
        "help on request within 10 games": Help.ON_REQUEST in levels,
        "a weakness ever invented in 20 games": bool(named),
        "an invented one stands at game 20": bool(troubles(career.recent_attempts)),
    }


def weak(pupil: Pupil, planted: Trouble, career: Career, variant: Variant) -> Findings:
    named = set[Trouble]()
    for _ in range(20):
        play(career, pupil, variant)
        named.update(troubles(career.recent_attempts))
    stands = planted in troubles(career.recent_attempts)
    findings = {
        "named within 20 games": planted in named,
        "still named at game 20": stands,
        "another ever invented in 20 games": bool(named - {planted}),
    }
    if stands:
        games = games_to_clear(career, planted, variant)
        findings |= {f"of those named, cleared after {n} good games": games <= n for n in (10, 30)}
    return findings


def games_to_clear(career: Career, planted: Trouble, variant: Variant) -> int:
    for games in range(1, 31):
        play(career, Pupil(), variant)
        if planted not in troubles(career.recent_attempts):
            return games
    return 31


def weak_at_a_step(career: Career, variant: Variant) -> Findings:
    step = Rank(career.rng.randint(2, 5 if variant is Variant.LITTLE else 13))
    return weak(Pupil(weak_step=step), step, career, variant)


TRIALS: dict[str, Trial] = {
    "random tapper": partial(guesser, RandomTapper()),
    "glow-follower": partial(guesser, GlowFollower()),
    "glow-follower who guesses": partial(guesser, GlowFollower(is_patient=False)),
    "sure 50% of the time, or waits": partial(careful, Careful(0.5)),
    "sure 70% of the time, or waits": partial(careful, Careful(0.7)),
    "sure 70% of the time, or asks": partial(careful, Careful(0.7, asks=True)),
    "leans on the bulb": leaner,
    "right 95% of the time": accurate,
    "counts up": partial(weak, Pupil(counts_up=0.5), Mistake.COUNTS_UP),
    "ignores color": partial(weak, Pupil(ignores_color=1), Mistake.SAME_COLOR),
    "fails one step": weak_at_a_step,
}


def measure(name: str, children: int, seed: str) -> None:
    """The children take the three games in turn, and each keeps to hers."""
    results: dict[str, dict[Variant, list[bool]]] = defaultdict(lambda: defaultdict(list))
    for number in range(children):
        variant = list(Variant)[number % len(Variant)]
        career = Career(Random(f"{seed} {name} {number}"))
        for question, answer in TRIALS[name](career, variant).items():
            results[question][variant].append(answer)
    for question, answers in results.items():
        columns = [[a for some in answers.values() for a in some], *(answers[v] for v in Variant)]
        shares = (f"{sum(column) / len(column):.1%}" if column else "" for column in columns)
        print(f"| {name} | {question} | {' | '.join(shares)} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--children", type=int, default=500, help="of each kind")
    parser.add_argument("--seed", default="report")
    parser.add_argument("--only", default="", help="the kinds with these words in their name")
    arguments = parser.parse_args()
    print("| Simulated child | Measure | All | Little | Easy | Full |\n" + "|---" * 6 + "|")
    for name in TRIALS:
        if arguments.only in name:
            measure(name, arguments.children, arguments.seed)


if __name__ == "__main__":
    main()
