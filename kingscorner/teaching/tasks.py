"""All that a grown-up can assign. An id is stored with each assignment, so it never changes."""

from collections.abc import Sequence
from dataclasses import dataclass

from kingscorner.game.rules import Variant
from kingscorner.language.text import _, pgettext
from kingscorner.records import Assignment, Play
from kingscorner.teaching.puzzles import chains
from kingscorner.teaching.puzzles.lessons import BY_ID, LESSONS
from kingscorner.teaching.puzzles.practice import PRACTICE

CHECK_BEFORE, CHECK_AFTER = CHECKS = ("check-before", "check-after")

_GAMES = {
    Variant.LITTLE: _("Little game"),
    Variant.EASY: _("Easy game"),
    Variant.FULL: _("Full game"),
}


@dataclass(frozen=True)
class Task:
    id: str
    title: str
    picture: str
    topic: str  # of the game or round that does it
    is_for_pairs: bool = False

    @property
    def is_a_lesson(self) -> bool:
        return self.id in BY_ID

    def is_done_by(self, play: Play) -> bool:
        return play.topic == self.topic and (play.is_shared or not self.is_for_pairs)


def for_pairs(game: Variant) -> Task:
    return Task(
        f"pairs-{game}", _("%(game)s in pairs", game=_GAMES[game]), "icons/pair", game, True
    )


TASKS = {
    task.id: task
    for task in (
        *(Task(x.id, x.title, f"lessons/{x.id}", x.id) for x in LESSONS),
        Task(PRACTICE, pgettext("a task", "Practice"), "icons/practice", PRACTICE),
        Task(chains.WAY_OUT, chains.TITLE, chains.PICTURE, chains.WAY_OUT),
        *(Task(x.value, _GAMES[x], f"games/{x}", x) for x in Variant),
        *map(for_pairs, Variant),
        Task(CHECK_BEFORE, _("Check before the unit"), "icons/quiz", CHECK_BEFORE),
        Task(CHECK_AFTER, _("Check after the unit"), "icons/quiz", CHECK_AFTER),
    )
}
# The few games come first, so that a phone shows them without a scroll through the lessons.
IN_A_MENU = sorted(TASKS.values(), key=lambda task: (task.id in CHECKS, task.is_a_lesson))


def of_a_topic(topic: str) -> Task:
    """To name a stored game or round. A second try at a tricky turn is a kind of practice."""
    return TASKS.get(topic, TASKS[PRACTICE])


def done_by(play: Play, waiting: Sequence[Assignment]) -> Assignment | None:
    """One play does one assignment. A game with a friend does a pair's before any other."""
    doable = [each for each in waiting if TASKS[each.task].is_done_by(play)]
    for_two = [each for each in doable if play.is_shared and TASKS[each.task].is_for_pairs]
    return next(iter(for_two or doable), None)
