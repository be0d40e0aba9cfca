"""The report on a child: her skills, her troubles, and how much she has played."""

from collections import Counter
from dataclasses import dataclass
from datetime import date, timedelta

from kingscorner.language.text import _
from kingscorner.records import Castle, Group, Grownup, Kind, Outcome, Player, Skill
from kingscorner.services import access, active_time, clock, daily_limit
from kingscorner.services.errors import NotFound
from kingscorner.services.play import castles, progress
from kingscorner.services.reports import certificates
from kingscorner.services.reports.certificates import Certificate
from kingscorner.services.reports.getting_better import getting_better
from kingscorner.services.reports.glances import Glance, glance_at
from kingscorner.store.classroom import assignments
from kingscorner.store.database import Database, Transaction
from kingscorner.store.play import activity, attempts, history
from kingscorner.store.play.activity import PlayedGame
from kingscorner.teaching.knowledge import skills, troubles
from kingscorner.teaching.knowledge.helped import Helped, with_help
from kingscorner.teaching.knowledge.troubles import Mistake, RungStanding
from kingscorner.teaching.puzzles.lessons import LESSONS, Lesson
from kingscorner.teaching.report.trend import Trend
from kingscorner.teaching.tasks import CHECKS, TASKS, Task

WEEKS = 6
DAYS = 28
DAYS_IN_A_HABIT = 3  # of seven
LATEST_GAMES = 3
GAMES_A_PAGE = 30
_LAST_PAGE = 100_000  # keeps the offset within what a database will take


@dataclass(frozen=True)
class Practicing:
    week: dict[date, int]  # her minutes on each of the last seven days, today last
    last_day: date | None  # on which she played, however long ago

    @property
    def days(self) -> int:
        return sum(map(bool, self.week.values()))

    @property
    def is_a_habit(self) -> bool:
        return self.days >= DAYS_IN_A_HABIT


@dataclass(frozen=True)
class Week:
    """The first tries at one skill, from a Monday on."""

    monday: date
    alone: int
    hinted: int
    shown: int
    slipped: int

    @property
    def tries(self) -> int:
        return self.alone + self.hinted + self.shown + self.slipped


@dataclass(frozen=True)
class Activity:
    """Of the last `DAYS` days."""

    minutes: dict[date, int]  # every day, the earliest first
    total_minutes: int
    games_finished: int
    games_won: int


@dataclass(frozen=True)
class Report:
    child: Player
    group: Group
    today: date
    glance: Glance
    castle: Castle
    waiting: list[Task]  # all that she has been assigned, her next one first
    practicing: Practicing
    trend: Trend
    weeks: dict[Skill, list[Week]]
    ladder: list[RungStanding]
    mistakes: list[tuple[Mistake, int]]  # the commonest first
    activity: Activity
    stars: list[tuple[Lesson, int]]  # every lesson; none until it is finished
    games: list[PlayedGame]
    helped: Helped
    answers: tuple[int, int]  # to “What comes next?”, unaided: those right, and all
    certificate: Certificate | None
    checks: list[tuple[Task, date]]  # those that she has finished
    minutes_used: int  # today, of her daily limit
    longest_chain: int  # in moves, of the card chains that she has made by herself


@dataclass(frozen=True)
class GamesPage:
    child: Player
    group: Group
    number: int  # from 1
    games: list[PlayedGame]
    has_older: bool


def report_on(db: Database, grownup: Grownup, child_id: int) -> Report:
    with db.reading() as tx:
        child = access.their_child(tx, grownup, child_id)
        return build(tx, child, access.their_group(tx, grownup, child.group_id))


def list_games(db: Database, grownup: Grownup, child_id: int, number: int) -> GamesPage:
    with db.reading() as tx:
        child = access.their_child(tx, grownup, child_id)
        group = access.their_group(tx, grownup, child.group_id)
        found = []
        if 1 <= number <= _LAST_PAGE:
            skip = (number - 1) * GAMES_A_PAGE
            found = activity.games_played(tx, child.id, GAMES_A_PAGE + 1, skip)
    if number != 1 and not found:
        raise NotFound(_("There is no such page of games."))
    return GamesPage(child, group, number, found[:GAMES_A_PAGE], len(found) > GAMES_A_PAGE)


def build(tx: Transaction, child: Player, group: Group) -> Report:
    """For a caller that has checked who is asking."""
    today = active_time.day_of(clock.now(), group.time_zone)
    record = progress.record_of(tx, child)
    glance, recent = glance_at(tx, child, record), record.attempts
    last_day = active_time.day_of(glance.last_tap, group.time_zone) if glance.last_tap else None
    played = _activity(tx, child, today, group.time_zone, last_day)
    return Report(
        child,
        group,
        today,
        glance,
        castles.of(tx, child).now,
        [TASKS[each.task] for each in assignments.waiting_for(tx, child.id)],
        Practicing(dict(list(played.minutes.items())[-7:]), last_day),
        getting_better(tx, child, group.time_zone),
        _weeks(tx, child, today, group.time_zone),
        troubles.rung_standings(recent),
        troubles.mistakes(recent).most_common(),
        played,
        [(lesson, record.stars.get(lesson.id, 0)) for lesson in LESSONS],
        activity.games_played(tx, child.id, LATEST_GAMES),
        with_help(recent),
        skills.answers(recent),
        certificates.find(tx, child),
        _checks(tx, child, group.time_zone),
        daily_limit.minutes_used(tx, child, group) if child.daily_minutes else 0,
        history.best_score(tx, child.id, Kind.WAY_OUT),
    )


def _weeks(tx: Transaction, child: Player, today: date, time_zone: str) -> dict[Skill, list[Week]]:
    mondays = [today - timedelta(today.weekday(), weeks=ago) for ago in reversed(range(WEEKS))]
    starts = [active_time.midnight(monday, time_zone) for monday in mondays]
    counts = attempts.count_by_period(tx, child.id, starts)

    def week(number: int, skill: Skill) -> Week:
        had = Counter({outcome: counts[number, skill, outcome] for outcome in Outcome})
        right = had[Outcome.ALONE], had[Outcome.WITH_A_HINT], had[Outcome.SHOWN]
        return Week(mondays[number], *right, slipped=had.total() - sum(right))

    return {skill: [week(number, skill) for number in range(WEEKS)] for skill in Skill}


def _activity(
    tx: Transaction, child: Player, today: date, time_zone: str, last_day: date | None
) -> Activity:
    days = [today - timedelta(ago) for ago in reversed(range(DAYS))]
    seconds = active_time.seconds_by_day(tx, [child.id], days[0], time_zone)
    played = {*seconds, last_day}
    minutes = {day: active_time.in_minutes(seconds[day]) if day in played else 0 for day in days}
    since = active_time.midnight(days[0], time_zone)
    return Activity(minutes, sum(minutes.values()), *activity.finished_and_won(tx, child.id, since))


def _checks(tx: Transaction, child: Player, time_zone: str) -> list[tuple[Task, date]]:
    taken = history.last_finished(tx, child.id, CHECKS)
    return [(TASKS[x], active_time.day_of(taken[x], time_zone)) for x in CHECKS if x in taken]
