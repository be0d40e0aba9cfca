"""Where a child stands, at a glance. Her report and her group's pages all read this."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from threading import Lock

from kingscorner.game.cards import Rank
from kingscorner.game.rules import Variant
from kingscorner.language.formats import listed
from kingscorner.language.text import _
from kingscorner.records import Player, Skill, SmallSkill
from kingscorner.services import clock
from kingscorner.services.play import progress
from kingscorner.store.database import Database, Transaction
from kingscorner.store.play import attempts, class_activity, history
from kingscorner.store.play.class_activity import Stamp
from kingscorner.teaching.knowledge import SMALL_SKILLS, Grasp, Knowledge, skills
from kingscorner.teaching.knowledge.evidence import counting_down_from
from kingscorner.teaching.knowledge.skills import Standing
from kingscorner.teaching.knowledge.table import proved_by
from kingscorner.teaching.progress.record import Record
from kingscorner.teaching.report import advice
from kingscorner.teaching.report.advice import Advice
from kingscorner.teaching.report.small_groups import Need, need_of
from kingscorner.teaching.report.summary import step_name
from kingscorner.teaching.tasks import Task

OLD_AFTER_DAYS = 42
_TRIES_TO_RENEW = 3  # one tap after months away does not make a verdict today's
_ONE_AT_A_TIME = Lock()  # a reload then shares the work, and leaves children's taps their turn


@dataclass(frozen=True)
class Verdict:
    skill: SmallSkill
    grasp: Grasp
    gained_at: int | None
    shown_at: int | None  # when her play last bore it out
    but_for: list[Rank]  # steps of it that trip her up, however well the rest goes

    @property
    def title(self) -> str:
        return self.qualified(SMALL_SKILLS[self.skill].title)

    def qualified(self, words: str) -> str:
        if not self.but_for:
            return words
        return _(
            "%(words)s (but not %(steps)s)", words=words, steps=listed(map(step_name, self.but_for))
        )

    @property
    def is_old(self) -> bool:
        return bool(self.shown_at and self.shown_at < clock.now() - OLD_AFTER_DAYS * clock.DAY)


@dataclass(frozen=True)
class Glance:
    verdicts: list[Verdict]  # in the order of teaching
    crowns: list[str]
    game: Variant
    has_certificate: bool
    next_task: Task
    advice: Advice
    need: Need
    standings: dict[Skill, Standing]  # for the exports
    last_tap: int | None

    @property
    def gains(self) -> list[Verdict]:
        """Those that she still has, the newest first."""
        kept = [x for x in reversed(self.verdicts) if x.gained_at and x.grasp >= Grasp.CAN]
        return sorted(kept, key=lambda each: each.gained_at or 0, reverse=True)

    @property
    def old_since(self) -> int | None:
        """When her play last bore out any verdict, if that is long ago."""
        dated = (each for each in self.verdicts if each.shown_at)
        newest = max(dated, key=lambda each: each.shown_at or 0, default=None)
        return newest.shown_at if newest and newest.is_old else None

    def is_secure_at(self, step: Rank) -> bool:
        secure = (each for each in self.those(Grasp.SECURE) if step not in each.but_for)
        return any(each.skill is counting_down_from(step) for each in secure)

    def those(self, grasp: Grasp) -> list[Verdict]:
        return [each for each in self.verdicts if each.grasp is grasp]


def glance_at(tx: Transaction, child: Player, record: Record) -> Glance:
    knowledge, last_tap = record.knowledge, history.last_tap(tx, child.id)
    shown = _last_shown(knowledge, attempts.latest_times(tx, child.id, len(record.attempts)))
    advised, verdicts = advice.advice_for(child.nickname or "", record), []
    for skill in SMALL_SKILLS:
        grasp, gained_at = knowledge.grasp(skill), record.gained.get(skill)
        if grasp is Grasp.CAN and advised.doubts in (skill, *proved_by(skill)):
            grasp = Grasp.LEARNING  # a short run opens her path, but does not outweigh a habit
        shown_at = None if grasp is Grasp.NEW else shown.get(skill, max(shown.values(), default=0))
        steps = [step for step in knowledge.hard_steps if counting_down_from(step) is skill]
        but_for = steps if knowledge.can(skill) else []
        verdicts.append(Verdict(skill, grasp, gained_at, shown_at or None, but_for))
    standings = skills.standings(record.attempts)
    return Glance(
        verdicts,
        record.crowns,
        record.game,
        record.has_certificate,
        advice.next_task(record),
        advised,
        need_of(knowledge, advised.doubts),
        standings,
        last_tap,
    )


def glances_at(db: Database, group_id: int, children: Iterable[Player]) -> dict[int, Glance]:
    """By child's id. Only those who have played since the last time are worked out again."""
    with db.reading() as tx:
        stamps = class_activity.stamps(tx, group_id)
    found = {}
    for child in children:
        with _ONE_AT_A_TIME:
            found[child.id] = _remembered(db, _as_of(child, stamps.get(child.id)))
    return found


@dataclass(frozen=True)
class _AsOf:
    child: Player = field(compare=False)
    profile: str
    stamp: Stamp | None


def _as_of(child: Player, stamp: Stamp | None) -> _AsOf:
    """Those who have never played differ only in their settings, so a new class is read once."""
    if stamp is None:
        child = replace(child, id=0, nickname=None, face=None, color=None, secret="")
    return _AsOf(child, repr(child), stamp)


@lru_cache(maxsize=2000)
def _remembered(db: Database, asked: _AsOf) -> Glance:
    with db.reading() as tx:
        return glance_at(tx, asked.child, progress.record_of(tx, asked.child))


def _last_shown(knowledge: Knowledge, times: Sequence[int]) -> dict[SmallSkill, int]:
    latest = {skill: knowledge.ages(skill)[-_TRIES_TO_RENEW:] for skill in SMALL_SKILLS}
    own = {skill: times[ages[0]] for skill, ages in latest.items() if ages}
    shown = dict(own)
    for skill, moment in own.items():
        for need in proved_by(skill) if knowledge.can(skill) else ():
            shown[need] = max(moment, shown.get(need, 0))
    return shown
