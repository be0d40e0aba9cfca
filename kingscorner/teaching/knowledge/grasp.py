"""How firmly she holds each small skill: a pure function of her record."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from functools import cached_property
from itertools import islice
from math import inf

from kingscorner.game.cards import Rank
from kingscorner.records import Attempt, SmallSkill
from kingscorner.teaching.knowledge import troubles
from kingscorner.teaching.knowledge.evidence import BLIND_TO_WAITING, KNOWN_BY_STARS, evidence_in
from kingscorner.teaching.knowledge.table import SMALL_SKILLS, proved_by, taught_by

# A skill's score gains one for a try that is right, and so rises only above three in four.
MISS = -3
LOWEST, HARD_UP_TO, CAN_FROM, SECURE_FROM, HIGHEST = -6, -4, 3, 8, 12
RIGHT_RUNNING = 3  # lets her go on, whatever came before
RUNNING_IF_LEANING = 25  # or a child who answers only when she is sure would soon be secure
STARS_WHEN_LEARNED = 2
QUICK_SHARE, QUICK_OUT_OF = 0.9, 20


class Grasp(IntEnum):
    HARD = 0
    NEW = 1
    LEARNING = 2
    CAN = 3  # enough to go on to what needs it
    SECURE = 4  # too steady for luck


@dataclass
class _Score:
    points: int = 0
    tries: int = 0
    running: int = 0
    ages: list[int] = field(default_factory=list)  # of its tries, the oldest first

    def add(self, *, is_right: bool, age: int, is_held: bool) -> None:
        self.ages.append(age)
        highest = SECURE_FROM - 1 if is_held and self.points < SECURE_FROM else HIGHEST
        self.points = max(LOWEST, min(highest, self.points + (1 if is_right else MISS)))
        self.tries += 1
        self.running = self.running + 1 if is_right else 0

    @property
    def age(self) -> float:
        return self.ages[-1] if self.ages else inf

    @property
    def grasp(self) -> Grasp:
        if self.points >= SECURE_FROM:
            return Grasp.SECURE
        if self.points >= CAN_FROM or self.running >= RIGHT_RUNNING:
            return Grasp.CAN
        if self.points <= HARD_UP_TO:
            return Grasp.HARD
        return Grasp.LEARNING if self.tries else Grasp.NEW


@dataclass(frozen=True)
class Knowledge:
    attempts: Sequence[Attempt] = ()  # from games and rounds alike, the newest first
    stars: Mapping[str, int] = field(default_factory=dict)  # her best, by lesson
    taken_as_known: Collection[SmallSkill] = ()  # until her play shows otherwise

    def grasp(self, skill: SmallSkill) -> Grasp:
        return self._grasps[skill]

    def can(self, skill: SmallSkill) -> bool:
        return self._grasps[skill] >= Grasp.CAN

    def tries(self, skill: SmallSkill) -> int:
        return self._replayed[0][skill].tries

    def has_always_managed(self, skill: SmallSkill) -> bool:
        score = self._replayed[0][skill]
        return score.running == score.tries > 0

    def ages(self, skill: SmallSkill) -> Sequence[int]:
        """The places of the attempts that bear on it, the oldest first."""
        return self._replayed[0][skill].ages

    @property
    def proofs(self) -> Mapping[SmallSkill, int]:
        """Each skill that has ever been secure, and the place of the attempt that made it so."""
        return self._replayed[1]

    @cached_property
    def is_quick(self) -> bool:
        """She has hardly missed, so she may try a skill before those that it would prove."""
        chances = (a for a in self.attempts if a.had_a_chance and a.step not in self.hard_steps)
        latest = [a.was_right_alone for a in islice(chances, QUICK_OUT_OF)]
        is_right = len(latest) >= RIGHT_RUNNING and sum(latest) >= QUICK_SHARE * len(latest)
        return is_right and Grasp.HARD not in self._grasps.values()

    @cached_property
    def hard_steps(self) -> list[Rank]:
        """Those that she misses far more than her others, the worst first."""
        return [rung.rank for rung in troubles.steps_that_stand_out(self.attempts)]

    @property
    def missed_steps(self) -> list[Rank]:
        """Her hard steps, and then those that she has missed most often."""
        rungs = [
            rung for rung in troubles.rung_standings(self.attempts) if rung.right < rung.all_tries
        ]
        # The extra try keeps one slip at a rare step from outranking a steady trouble.
        rungs.sort(key=lambda rung: (rung.right + 1) / (rung.all_tries + 1))
        return list(dict.fromkeys([*self.hard_steps, *(rung.rank for rung in rungs)]))

    def has_met(self, lesson_id: str) -> bool:
        """She has been through it, or can do all that it teaches."""
        skills = taught_by(lesson_id)
        return lesson_id in self.stars or (bool(skills) and all(map(self.can, skills)))

    @cached_property
    def _replayed(self) -> tuple[dict[SmallSkill, _Score], dict[SmallSkill, int]]:
        scores = {skill: _Score() for skill in SMALL_SKILLS}
        proofs: dict[SmallSkill, int] = {}
        for skill, is_right, age, is_leaning in evidence_in(self.attempts, but_for=self.hard_steps):
            is_long = scores[skill].running + 1 >= RUNNING_IF_LEANING
            is_held = is_leaning and (skill in BLIND_TO_WAITING or not is_long)
            scores[skill].add(is_right=is_right, age=age, is_held=is_held)
            is_new = scores[skill].points >= SECURE_FROM and skill not in proofs
            if is_new and all(need in proofs for need in _rests_on(skill)):
                proofs = dict.fromkeys((skill, *proved_by(skill)), age) | proofs
        return scores, proofs

    @cached_property
    def _grasps(self) -> dict[SmallSkill, Grasp]:
        scores, own = self._replayed[0], {skill: self._own_grasp(skill) for skill in SMALL_SKILLS}
        grasps = dict(own)
        for skill, grasp in own.items():
            for need in proved_by(skill) if grasp >= Grasp.CAN else ():
                # Trouble with the simpler thing stands, until she has done the harder one since.
                if own[need] is not Grasp.HARD or scores[skill].age < scores[need].age:
                    grasps[need] = max(grasps[need], grasp)
        for skill in SMALL_SKILLS:
            weakest = min((grasps[need] for need in _rests_on(skill)), default=Grasp.SECURE)
            if weakest is not Grasp.SECURE:
                at_most = Grasp.LEARNING if weakest is Grasp.HARD else Grasp.CAN
                grasps[skill] = min(grasps[skill], at_most)
        return grasps

    def _own_grasp(self, skill: SmallSkill) -> Grasp:
        grasp = self._replayed[0][skill].grasp
        if skill in KNOWN_BY_STARS:
            stars = max(self.stars.get(lesson, 0) for lesson in SMALL_SKILLS[skill].lessons)
            grasp = Grasp.CAN if stars >= STARS_WHEN_LEARNED else Grasp.LEARNING if stars else grasp
        if skill in self.taken_as_known and grasp is not Grasp.HARD:
            return max(grasp, Grasp.CAN)
        return grasp


def _rests_on(skill: SmallSkill) -> tuple[SmallSkill, ...]:
    """A wrong card is held against counting alone, so a guesser's plans are all lucky ones."""
    about = SMALL_SKILLS[skill]
    return () if about.proves_its_needs else about.needs
