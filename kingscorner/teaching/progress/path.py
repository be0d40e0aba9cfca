"""Where she is on the way from her first card to the full game, and what to do next."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from kingscorner.game.cards import Rank
from kingscorner.game.rules import Variant
from kingscorner.records import ROUNDS, Attempt, Kind, Play, Skill, SmallSkill
from kingscorner.teaching.knowledge import SMALL_SKILLS, Knowledge
from kingscorner.teaching.knowledge.table import taught_by
from kingscorner.teaching.progress import skills, small_groups, troubles
from kingscorner.teaching.progress.skills import Standing, Verdict
from kingscorner.teaching.puzzles.lessons import BY_ID, LESSONS, Lesson
from kingscorner.teaching.puzzles.rounds import PRACTICE

# The lesson after which she knows all that a game needs.
_READY_AFTER = {Variant.EASY: "several-cards", Variant.FULL: "go-out"}
_PAST_NUMERALS = ("count-down",)
_PAST_COUNTING = (*_PAST_NUMERALS, "one-lower", "picture-cards")
_STARS_WHEN_LEARNED = 2
_GAMES_BEFORE_A_BIGGER = 2
_TRIES_WHEN_STUCK, _ROUNDS_WHEN_STUCK = 10, 3
# The lessons about one card at a time. Those after them are too hard while counting is.
_FIRST_LESSONS = LESSONS[: LESSONS.index(BY_ID[_READY_AFTER[Variant.EASY]])]
_FOR_A_REAL_TABLE = tuple(lesson for lesson in LESSONS if lesson.is_for_a_real_table)


@dataclass(frozen=True)
class Record:
    """All that her next step depends on."""

    game: Variant = Variant.LITTLE  # the last that she chose, or a grown-up's choice
    game_is_fixed: bool = False
    stars: Mapping[str, int] = field(default_factory=dict)  # her best, by lesson
    played: Mapping[Variant, int] = field(default_factory=dict)  # her own games with a move
    plays: Sequence[Play] = ()  # the last played first
    attempts: Sequence[Attempt] = ()  # the newest first
    has_certificate: bool = False  # she has finished the last game
    taken_as_known: Collection[SmallSkill] = ()
    gained: Mapping[SmallSkill, int] = field(default_factory=dict)  # when each was first secure

    @cached_property
    def knowledge(self) -> Knowledge:
        return Knowledge(self.attempts, self.stars, {*self.taken_as_known, *self.gained})

    @property
    def crowns(self) -> list[str]:
        """Of the lessons that she has finished, or has no need of."""
        proved = {x.id for x in LESSONS if all(s in self.gained for s in taught_by(x.id))}
        return [x.id for x in LESSONS if x.id in self.stars or x.id in proved]

    @cached_property
    def standings(self) -> dict[Skill, Standing]:
        return skills.standings(self.attempts)

    @property
    def finds_counting_hard(self) -> bool:
        return self.standings[Skill.COUNTING].verdict is Verdict.HARD


@dataclass(frozen=True)
class Practice:
    """A round on the steps of the ladder that she misses."""

    id: str = PRACTICE


@dataclass(frozen=True)
class LastGame:
    """A full game with standard cards and no glow."""


NextStep = Play | Lesson | Practice | LastGame | Variant
"""A play is one to go on with. A game that is not in `Record.played` begins with its rules."""


def next_step(record: Record) -> NextStep:
    """Where the big button leads: what she left unfinished, or else a lesson and a game in turn."""
    hers = [play for play in record.plays if not play.is_shared]
    latest = next((play for play in hers if play.is_begun), None)
    if latest and not latest.is_finished and _is_allowed(record, latest):
        return latest
    if puzzles := _puzzles_due(record):
        return puzzles
    if is_ready_for_the_last_game(record):
        return LastGame()
    game = _game_due(record)
    games = (p for p in hers if p.is_her_own_game and (p.is_begun or p.topic == game))
    last = next(games, None)
    return last if last and last.topic == game and not last.is_finished else game


def is_ready_for_the_last_game(record: Record) -> bool:
    needed = [_READY_AFTER[Variant.FULL], *(lesson.id for lesson in _FOR_A_REAL_TABLE)]
    return (
        all(record.stars.get(id_, 0) >= _STARS_WHEN_LEARNED for id_ in needed)
        and bool(record.played.get(Variant.FULL))
        and (record.game is Variant.FULL or not record.game_is_fixed)
        and not (record.has_certificate or record.finds_counting_hard)
    )


def stuck_on(record: Record) -> SmallSkill | None:
    """The first small skill that many rounds have not helped with. It is time for a grown-up."""
    rounds = Counter(play.topic for play in record.plays if play.is_finished)
    for skill, about in SMALL_SKILLS.items():
        has_tried = record.knowledge.tries(skill) >= _TRIES_WHEN_STUCK
        was_taught = sum(rounds[lesson] for lesson in about.lessons) >= _ROUNDS_WHEN_STUCK
        if has_tried and was_taught and not record.knowledge.can(skill):
            return skill
    return None


def _is_allowed(record: Record, play: Play) -> bool:
    return play.kind in ROUNDS or not record.game_is_fixed or play.topic == record.game


def _puzzles_due(record: Record) -> Lesson | Practice | None:
    """One round after each game. What her report names takes every other one."""
    since_her_game, *earlier = _rounds_between_games(record.plays)
    if not earlier or any(topic in BY_ID for topic in since_her_game):
        return None
    remedy = _remedy(record)
    due = remedy if remedy and remedy.id not in earlier[0] else lesson_on_her_path(record)
    return due if due and due.id not in since_her_game else None


def _rounds_between_games(plays: Iterable[Play]) -> list[list[str]]:
    """The topics that she has finished since her last game, then before it, and so on."""
    gaps: list[list[str]] = [[]]
    for play in plays:
        if play.is_finished and play.is_her_own_game:
            gaps.append([])
        elif play.is_finished and play.kind in ROUNDS and play.kind is not Kind.RETRY:
            gaps[-1].append(play.topic)
    return gaps


def _remedy(record: Record) -> Lesson | Practice | None:
    """For the first thing that her report names. A teacher's small groups go by the same."""
    named = troubles.troubles(record.attempts)
    if isinstance(named[0], Rank) if named else _steps_called_hard(record.attempts):
        return Practice()
    need = small_groups.need_of(record.standings, named)
    if need is small_groups.PLANNING and record.finds_counting_hard:
        need = small_groups.ONE_LOWER
    return BY_ID[need.lesson_id] if need.lesson_id and need is not small_groups.READY else None


def lesson_on_her_path(record: Record) -> Lesson | None:
    lessons = _FIRST_LESSONS if record.finds_counting_hard else LESSONS
    if record.stars.get(_READY_AFTER[Variant.EASY], 0) < _STARS_WHEN_LEARNED:
        lessons = tuple(lesson for lesson in lessons if lesson not in _FOR_A_REAL_TABLE)
    done = [play.topic for play in record.plays if play.is_finished]
    return next_lesson(record.stars, done, lessons)


def next_lesson(
    stars: Mapping[str, int], latest_first: Sequence[str] = (), among: Iterable[Lesson] = LESSONS
) -> Lesson | None:
    """The first that is new to her; after that, the shaky one that she did longest ago."""

    def order(lesson: Lesson) -> tuple[bool, int]:
        ago = latest_first.index(lesson.id) if lesson.id in latest_first else len(latest_first)
        return lesson.id in stars, -ago

    shaky = (lesson for lesson in among if stars.get(lesson.id, 0) < _STARS_WHEN_LEARNED)
    return min((x for x in shaky if not _has_outgrown(x, stars)), key=order, default=None)


def _has_outgrown(lesson: Lesson, stars: Mapping[str, int]) -> bool:
    """A child who has come this far without a counting lesson is not sent back for it."""
    proof = _PAST_NUMERALS if lesson is LESSONS[0] else _PAST_COUNTING
    is_past_it = all(later in stars for later in proof)
    return lesson.is_counting and lesson.id not in stars and is_past_it


def _game_due(record: Record) -> Variant:
    """After two in a row of her current game, the biggest that she is ready for."""
    if record.game_is_fixed:
        return record.game
    game = record.game if record.played.get(record.game) else last_game(record.plays)
    finished = [play.topic for play in record.plays if play.is_her_own_game and play.is_finished]
    is_settled = finished[:_GAMES_BEFORE_A_BIGGER] == [game] * _GAMES_BEFORE_A_BIGGER
    while is_settled and not record.finds_counting_hard:
        bigger = next_game(game, record.stars, {game: record.played.get(game, 0)})
        if bigger is game:
            break
        game = bigger
    return game


def last_game(plays: Iterable[Play]) -> Variant:
    """The last game of her own in which she made a move."""
    begun = (Variant(play.topic) for play in plays if play.is_her_own_game and play.is_begun)
    return next(begun, Variant.LITTLE)


def half_done(plays: Sequence[Play]) -> dict[str, Play]:
    """By topic, the rounds that she began and left, and has not done again since."""
    begun = {p.topic: p for p in reversed(plays) if p.kind in ROUNDS and p.is_begun}
    return {topic: play for topic, play in begun.items() if not play.is_finished}


def next_game(current: Variant, stars: Mapping[str, int], played: Mapping[Variant, int]) -> Variant:
    """Her current game, until the lessons and two games of it have readied her for a new one."""
    games = list(Variant)
    bigger = games[min(games.index(current) + 1, len(games) - 1)]
    has_learned = stars.get(_READY_AFTER[bigger], 0) >= _STARS_WHEN_LEARNED
    is_ready = has_learned and played.get(current, 0) >= _GAMES_BEFORE_A_BIGGER
    return bigger if is_ready and not played.get(bigger) else current


def hard_steps(newest_first: Sequence[Attempt]) -> list[Rank]:
    """The steps that she misses: any that her report calls hard, then the most often missed."""
    named = _steps_called_hard(newest_first)
    tries, misses = Counter[Rank](), Counter[Rank]()
    for attempt in newest_first:
        if attempt.step:
            tries[attempt.step] += 1
            misses[attempt.step] += not attempt.outcome.is_right
    # The extra try keeps one slip at a rare step from outranking a steady trouble.
    return sorted(+misses, key=lambda step: (step not in named, -misses[step] / (tries[step] + 1)))


def _steps_called_hard(newest_first: Sequence[Attempt]) -> set[Rank]:
    return {
        rung.rank for rung in troubles.rung_standings(newest_first) if rung.verdict is Verdict.HARD
    }
