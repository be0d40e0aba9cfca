"""What a grown-up can do for her next: one thing on the tablet, and one by hand."""

from dataclasses import dataclass, replace

from kingscorner.game.notation import read_cards
from kingscorner.game.rules import Variant
from kingscorner.language.text import _, joined
from kingscorner.records import Play, SmallSkill
from kingscorner.speech import labels
from kingscorner.teaching import tasks
from kingscorner.teaching.knowledge import SMALL_SKILLS, Grasp, Knowledge
from kingscorner.teaching.knowledge.skills import TRIES_READ
from kingscorner.teaching.progress import path
from kingscorner.teaching.progress.record import Record
from kingscorner.teaching.progress.variety import Review, Visit
from kingscorner.teaching.puzzles.practice import PRACTICE
from kingscorner.teaching.report.summary import Idea, idea_for_a_step, step_name, summarize
from kingscorner.teaching.tasks import TASKS, Task
from kingscorner.teaching.tutor.game import BOT_FACE

# Her path alone leads to it, so it is not among the tasks that can be assigned.
_LAST_GAME = Task("last-game", _("The big game"), "lessons/last-game", Variant.FULL)
_LAST_IDEA = Idea(
    _(
        "Play a whole game with a real deck, and ask to be taught. "
        "Make a mistake on purpose now and then, and see if you are caught."
    ),
    read_cards("KS QH JC"),
)


@dataclass(frozen=True)
class Advice:
    task: Task
    by_hand: Idea
    why: str = ""  # what she finds hard, if anything
    stuck_on: str = ""  # the skill that the app's rounds have not helped with
    doubts: SmallSkill | None = None  # a skill that the habit in `why` belies


def advice_for(name: str, record: Record) -> Advice:
    """A habit or a step is named where there is one, as it says more than a skill does."""
    found, knowledge = summarize(name, record.attempts), record.knowledge
    if stuck := path.stuck_on(record):
        title, by_hand = SMALL_SKILLS[stuck].title, _by_hand(stuck)
        if knowledge.can(stuck) and knowledge.hard_steps:  # all of it but one step
            step = knowledge.hard_steps[0]
            title, by_hand = step_name(step), idea_for_a_step(step)
        why = _("Lessons have not helped with “%(skill)s”.", skill=title)
        why, doubts = (joined([why, found.hard]), found.skill) if found else (why, None)
        return Advice(_lesson(stuck), by_hand, why, title, doubts)
    if found:
        return Advice(TASKS[found.remedy], found.idea, found.hard, doubts=found.skill)
    if hard := next((x for x in SMALL_SKILLS if knowledge.grasp(x) is Grasp.HARD), None):
        return Advice(_lesson(hard), _by_hand(hard), _why_hard(name, hard, knowledge))
    to_learn = next((x for x in SMALL_SKILLS if not knowledge.can(x)), None)
    return Advice(_for_a_change(record), _by_hand(to_learn) if to_learn else _LAST_IDEA)


def next_task(record: Record) -> Task:
    """Where her big button leads, unless something is assigned."""
    match step := path.next_step(record):
        case path.LastGame() | Play(is_last_game=True):
            return _LAST_GAME
        case Play():
            return tasks.of_a_topic(step.topic)
        case Variant():
            return TASKS[step]
        case Visit():
            game, friend = TASKS[step.game], BOT_FACE[step.bot]
            title = _("%(game)s with %(name)s", game=game.title, name=labels.word(friend))
            return replace(game, title=title, picture=friend)
        case Review():
            return replace(TASKS[step.id], title=_("Review: %(title)s", title=step.lesson.title))
    return TASKS[step.id]


def _why_hard(name: str, skill: SmallSkill, knowledge: Knowledge) -> str:
    """A child who does not try needs other help than one who tries and slips."""
    latest = [knowledge.attempts[age] for age in knowledge.ages(skill)[-TRIES_READ:]]
    title = SMALL_SKILLS[skill].title
    if 2 * sum(attempt.is_unaided for attempt in latest) < len(latest):
        return _("%(name)s mostly waits or asks for help with “%(skill)s”.", name=name, skill=title)
    return _("“%(skill)s” is still hard.", skill=title)


def _for_a_change(record: Record) -> Task:
    lesson, anyway = path.lesson_on_her_path(record), next_task(record)
    ids = (lesson and lesson.id, record.game, PRACTICE)
    return next(TASKS[id_] for id_ in ids if id_ and id_ != anyway.id)


def _lesson(skill: SmallSkill) -> Task:
    return TASKS[SMALL_SKILLS[skill].lessons[0]]


def _by_hand(skill: SmallSkill) -> Idea:
    return Idea(SMALL_SKILLS[skill].by_hand, ())
