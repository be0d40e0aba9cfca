"""How long a check takes, and what the class table costs. Run: python -m scripts.benchmarks.checks

The class is that of `big_class`, so it needs as much disk.
"""

from contextlib import closing
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time

from kingscorner.services.operations.startup import open_database
from kingscorner.services.play.progress import record_of
from kingscorner.services.reports import class_figures
from kingscorner.services.reports.glances import glance_at
from kingscorner.speech.clips import clip_for
from kingscorner.store.people import groups, players
from kingscorner.teaching.puzzles import checks
from kingscorner.teaching.tasks import CHECKS
from scripts.benchmarks import big_class

THINKING_SECONDS = 4  # after each question has been said; an assumption
REPEATS = 5


def seconds_of_speech(topic: str) -> float:
    replies = checks.taken_by(checks.begin(topic, Random(1)), 1, Random(1))
    clips = [clip_for(step.line, "en") for reply in replies for step in reply.steps]
    assert all(clips), "Record the lines first: python3 scripts/voice.py"
    return sum(clip.seconds for clip in clips if clip)


def time_the_table(folder: Path) -> None:
    with closing(open_database(folder)) as db, db.reading() as tx:
        group = groups.get_group(tx, 2)
        children = players.children_of(tx, group.id)
        for title, work in (
            ("figures", lambda: class_figures.figures_of(tx, group)),
            ("verdicts", lambda: [glance_at(tx, x, record_of(tx, x)) for x in children]),
        ):
            times = []
            for _ in range(REPEATS):
                began = process_time()
                work()
                times.append(process_time() - began)
            print(f"The {title} of {len(children)} children: {median(times):.2f} s")


def main() -> None:
    for topic in CHECKS:
        spoken, thinking = seconds_of_speech(topic), checks.LENGTH * THINKING_SECONDS
        print(f"{topic}: {spoken:.0f} s of speech, {spoken + thinking:.0f} s with her thinking")
    with TemporaryDirectory() as scratch:
        big_class.build(Path(scratch))
        time_the_table(Path(scratch))


if __name__ == "__main__":
    main()
