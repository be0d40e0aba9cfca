"""Measure card chains on simulated children. Run: python -m scripts.benchmarks.chains -h"""

import argparse
from collections.abc import Iterator
from random import Random
from statistics import fmean, quantiles
from time import process_time

from kingscorner.game.rules import Variant
from kingscorner.teaching.puzzles import puzzle as puzzles
from kingscorner.teaching.puzzles import rounds
from kingscorner.teaching.puzzles.chains.climb import puzzle_of
from kingscorner.teaching.puzzles.chains.grades import GRADES
from kingscorner.teaching.puzzles.puzzle import Puzzle
from kingscorner.teaching.puzzles.rounds import Round
from kingscorner.teaching.simulation.planners import PLANNERS, Planner
from kingscorner.teaching.turn import Button, Tap

SETTLING = 2  # rounds


def does_it_alone(child: Planner, puzzle: Puzzle, rng: Random) -> bool:
    solving = puzzles.begin(puzzle)
    while not (solving.is_solved or solving.needed_help):
        solving = puzzles.act(solving, child.tap(solving.turn, rng)).state
    return solving.was_alone


def by_grade(count: int) -> None:
    print("| Grade | Moves | Milliseconds to make: mean, most | ", end="")
    print(" | ".join(child.name for child in PLANNERS), "|")
    for number, grade in enumerate(GRADES, 1):
        made, times = [], []
        for seed in range(count):
            began = process_time()
            made.append(puzzle_of(grade, Variant.FULL, Random(f"{number} {seed}")))
            times.append(1000 * (process_time() - began))
        rng = Random(number)
        shares = (fmean(does_it_alone(child, each, rng) for each in made) for child in PLANNERS)
        print(f"| {number} | {grade.moves} | {fmean(times):.1f}, {max(times):.0f} | ", end="")
        print(" | ".join(f"{share:.0%}" for share in shares), "|")


def finished_rounds(child: Planner, count: int, rng: Random) -> Iterator[Round]:
    climb = None
    for _ in range(count):
        round_ = rounds.start(rounds.of_chains(climb, Variant.FULL, rng)).state
        while not round_.is_finished:
            is_between = round_.is_between_puzzles
            tap = Tap(Button.NEXT) if is_between else child.tap(round_.solving.turn, rng)
            round_ = rounds.act(round_, tap).state
        climb = round_.climb
        yield round_


def share_alone(some: list[Round]) -> float:
    return fmean(made.was_alone for each in some if each.climb for made in each.climb.made)


def by_child(children: int, count: int) -> None:
    print(
        "| Child | Alone: rounds 1-2, 3-4, later | Grade: after 2 | later, 10-90% ",
        end="",
    )
    print("| Minutes: mean, most | Ends alone | Ends unsolved |")
    for child in PLANNERS:
        careers = [list(finished_rounds(child, count, Random(seed))) for seed in range(children)]
        first, then, later, every = (
            [each for career in careers for each in career[part]]
            for part in (slice(SETTLING), slice(SETTLING, 4), slice(4, None), slice(None))
        )
        early = [int(c.level) + 1 for career in careers if (c := career[SETTLING - 1].climb)]
        grades = quantiles([int(each.climb.level) + 1 for each in later if each.climb], n=10)
        minutes = [each.seconds / 60 for each in every]
        print(
            f"| {child.name} | {', '.join(f'{share_alone(x):.0%}' for x in (first, then, later))}",
            f"| {fmean(early):.1f} | {grades[0]:.0f} to {grades[-1]:.0f}",
            f"| {fmean(minutes):.1f}, {max(minutes):.1f}",
            f"| {fmean(each.solving.is_solved and each.solving.was_alone for each in every):.0%}",
            f"| {fmean(not each.solving.is_solved for each in every):.1%} |",
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--puzzles", type=int, default=200, help="of each grade")
    parser.add_argument("--children", type=int, default=30, help="of each kind")
    parser.add_argument("--rounds", type=int, default=12, help="for each child")
    options = parser.parse_args()
    by_grade(options.puzzles)
    print()
    by_child(options.children, options.rounds)


if __name__ == "__main__":
    main()
