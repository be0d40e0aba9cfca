"""What a grown-up can do for her next: one thing on the tablet, and one by hand."""

from dataclasses import dataclass

from kingscorner.game.rules import Variant
from kingscorner.language.text import _, joined
from kingscorner.records import Play, SmallSkill
from kingscorner.teaching import tasks
from kingscorner.teaching.knowledge import SMALL_SKILLS, Grasp
from kingscorner.teaching.progress import path, troubles
from kingscorner.teaching.progress.summary import Idea, summarize
from kingscorner.teaching.puzzles.practice import PRACTICE
from kingscorner.teaching.tasks import TASKS, Task

# Her path alone leads to it, so it is not among the tasks that can be assigned.
_LAST_GAME = Task("last-game", _("The big game"), "lessons/last-game", Variant.FULL)


@dataclass(frozen=True)
class Advice:
    task: Task
    by_hand: Idea
    why: str = ""  # what she finds hard, if anything
    stuck_on: str = ""  # the skill that the app's rounds have not helped with


def advice_for(name: str, record: path.Record) -> Advice:
    """A habit or a step is named where there is one, as it says more than a skill does."""
    found, knowledge = summarize(name, record.attempts), record.knowledge
    habit = found.hard if troubles.troubles(record.attempts) else ""
    if stuck := path.stuck_on(record):
        title = SMALL_SKILLS[stuck].title
        why = _("Lessons have not helped with “%(skill)s”.", skill=title)
        return Advice(
            _lesson(stuck), _by_hand(stuck), joined([why, habit]) if habit else why, title
        )
    if habit and found.remedy:
        return Advice(TASKS[found.remedy], found.idea, habit)
    if hard := next((x for x in SMALL_SKILLS if knowledge.grasp(x) is Grasp.HARD), None):
        why = _("“%(skill)s” is still hard.", skill=SMALL_SKILLS[hard].title)
        return Advice(_lesson(hard), _by_hand(hard), why)
    to_learn = next((x for x in SMALL_SKILLS if not knowledge.can(x)), None)
    return Advice(_for_a_change(record), _by_hand(to_learn) if to_learn else found.idea)


def next_task(record: path.Record) -> Task:
    """Where her big button leads, unless something is assigned."""
    match step := path.next_step(record):
        case path.LastGame() | Play(is_last_game=True):
            return _LAST_GAME
        case Play():
            return tasks.of_a_topic(step.topic)
        case Variant():
            return TASKS[step]
    return TASKS[step.id]


def _for_a_change(record: path.Record) -> Task:
    lesson, anyway = path.lesson_on_her_path(record), next_task(record)
    ids = (lesson and lesson.id, record.game, PRACTICE)
    return next(TASKS[id_] for id_ in ids if id_ and id_ != anyway.id)


def _lesson(skill: SmallSkill) -> Task:
    return next(TASKS[id_] for id_ in SMALL_SKILLS[skill].lessons if id_ in TASKS)


def _by_hand(skill: SmallSkill) -> Idea:
    return Idea(SMALL_SKILLS[skill].by_hand, ())
