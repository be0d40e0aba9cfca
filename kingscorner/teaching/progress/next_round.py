"""Which round would help her most, and when to stop trying the same one."""

from collections.abc import Iterator, Sequence

from kingscorner.game.rules import Variant
from kingscorner.records import SmallSkill
from kingscorner.teaching.knowledge import SMALL_SKILLS, Grasp, Knowledge
from kingscorner.teaching.knowledge.evidence import counting_down_from
from kingscorner.teaching.knowledge.table import proved_by
from kingscorner.teaching.puzzles.practice import PRACTICE

# A round comes at most twice in this many plays, and once a skill is stuck, only one of its rounds.
RESTS_FOR = 20
_TRIES_OF_EACH_WAY, _FEWEST_ROUNDS = 10, 3  # before she is stuck


def best_first(
    knowledge: Knowledge, done: Sequence[str], reached: Variant, goal: Sequence[SmallSkill]
) -> Iterator[str]:
    """Topics. `done` is what she has finished, the latest first; `goal`, her next game's needs.

    With her certificate she has no goal, and only real trouble brings a round.
    """
    lately = done[: RESTS_FOR - 1]
    if knowledge.hard_steps:
        yield from _rested(done, [PRACTICE])
    wanted, is_held_up = _open(knowledge, reached, goal), False
    for skill in _within_reach(knowledge, wanted, goal):
        about = SMALL_SKILLS[skill]
        is_resting = _is_stuck(knowledge, done, skill) and set(about.lessons) & set(lately)
        if not is_resting and (ways := _rested(done, about.lessons)):
            yield from ways
            continue
        is_held_up = True
        for need in about.needs:
            if knowledge.grasp(need) is not Grasp.SECURE:
                yield from (way for way in SMALL_SKILLS[need].lessons if way not in lately)
    if is_held_up:  # she still meets something new
        ways = [way for skill in wanted for way in SMALL_SKILLS[skill].lessons]
        yield from (way for way in ways if way not in knowledge.stars)
        yield from (way for way in ways if way not in lately)


def toward(goal: Sequence[SmallSkill], knowledge: Knowledge, done: Sequence[str]) -> Iterator[str]:
    """More topics, for what her next game still waits for. A smaller game cannot teach it."""
    missing, fits = [skill for skill in goal if not knowledge.can(skill)], SmallSkill.BOTH_AT_ONCE
    is_all_taught = all(was_taught(done, skill) for skill in missing)
    if missing and is_all_taught and knowledge.grasp(fits) is Grasp.CAN:
        yield from _rested(done, SMALL_SKILLS[fits].lessons)  # to be sure of it is now enough
    lacking = [s for s in SMALL_SKILLS if s in _on_the_way_to(goal) and not knowledge.can(s)]
    for skill in lacking:
        if not _is_stuck(knowledge, done, skill):
            yield from _rested(done, SMALL_SKILLS[skill].lessons)
    if any(counting_down_from(step) in lacking for step in knowledge.missed_steps[:1]):
        yield from _rested(done, [PRACTICE])


def stuck_on(knowledge: Knowledge, done: Sequence[str]) -> SmallSkill | None:
    """Once rounds have not helped with something hard, the simplest thing that she finds hard."""
    hard = [skill for skill in SMALL_SKILLS if knowledge.grasp(skill) is Grasp.HARD]
    for skill in hard:
        rounds = sum(map(done.count, SMALL_SKILLS[skill].lessons))
        if rounds >= _FEWEST_ROUNDS and _is_stuck(knowledge, done, skill):
            return hard[0]
    if knowledge.hard_steps and done.count(PRACTICE) >= _FEWEST_ROUNDS:
        return counting_down_from(knowledge.hard_steps[0])
    return None


def was_taught(done: Sequence[str], skill: SmallSkill) -> bool:
    """Each way of teaching it has had two chances."""
    ways = SMALL_SKILLS[skill].lessons
    return sum(map(done.count, ways)) >= 2 * len(ways)


def _rested(done: Sequence[str], topics: Sequence[str]) -> list[str]:
    """The way that she has had least comes first."""
    lately = done[: RESTS_FOR - 1]
    return sorted((topic for topic in topics if lately.count(topic) < 2), key=lately.count)


def _is_stuck(knowledge: Knowledge, done: Sequence[str], skill: SmallSkill) -> bool:
    has_tried = knowledge.tries(skill) >= _TRIES_OF_EACH_WAY * len(SMALL_SKILLS[skill].lessons)
    return has_tried and was_taught(done, skill) and not knowledge.can(skill)


def _open(knowledge: Knowledge, reached: Variant, goal: Sequence[SmallSkill]) -> list[SmallSkill]:
    games = list(Variant)
    skills = [
        skill
        for skill, about in SMALL_SKILLS.items()
        if not knowledge.can(skill) and games.index(about.after) <= games.index(reached)
    ]
    return [skill for skill in skills if goal or knowledge.grasp(skill) is Grasp.HARD]


def _on_the_way_to(goal: Sequence[SmallSkill]) -> frozenset[SmallSkill]:
    return frozenset(goal).union(*map(proved_by, goal))


def _within_reach(
    knowledge: Knowledge, skills: Sequence[SmallSkill], goal: Sequence[SmallSkill]
) -> list[SmallSkill]:
    """A quick child takes two steps at a time, where the second proves the first.

    Nor does she wait for what she has met too seldom to prove, such as a king.
    """

    def is_next(skill: SmallSkill) -> bool:
        return all(map(knowledge.can, SMALL_SKILLS[skill].needs))

    def is_next_but_one(skill: SmallSkill) -> bool:
        lacks = [need for need in SMALL_SKILLS[skill].needs if not knowledge.can(need)]
        return all(
            is_next(need) if need in proved_by(skill) else knowledge.has_always_managed(need)
            for need in lacks
        )

    if not knowledge.is_quick:
        return list(filter(is_next, skills))
    reachable = list(filter(is_next_but_one, skills))
    skipped = frozenset().union(*map(proved_by, reachable))
    on_her_way = _on_the_way_to(goal)
    return sorted(
        (skill for skill in reachable if skill not in skipped),
        key=lambda skill: (skill not in on_her_way, -len(proved_by(skill))),
    )
