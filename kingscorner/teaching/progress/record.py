"""What she has played and what she knows, as her path and her report read it."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import takewhile

from kingscorner.game.rules import Variant
from kingscorner.records import Attempt, Kind, Play, SmallSkill
from kingscorner.teaching.knowledge import Grasp, Knowledge
from kingscorner.teaching.knowledge.table import (
    NEEDED_FOR,
    SURE_BEFORE_FULL,
    taught_by,
)
from kingscorner.teaching.progress import next_round
from kingscorner.teaching.puzzles.lessons import LESSONS

_GAMES = tuple(Variant)
_ON_HER_PATH = (Kind.LESSON, Kind.PRACTICE, Kind.WAY_OUT)


@dataclass(frozen=True)
class Record:
    """All that her next step depends on."""

    game: Variant = Variant.LITTLE  # the last that she chose, or a grown-up's choice
    game_is_fixed: bool = False
    stars: Mapping[str, int] = field(default_factory=dict)  # her best, by lesson
    played: Mapping[Variant, int] = field(default_factory=dict)  # her own games with a move
    plays: Sequence[Play] = ()  # the last played first
    attempts: Sequence[Attempt] = ()  # the newest first
    has_certificate: bool = False
    taken_as_known: Collection[SmallSkill] = ()
    gained: Mapping[SmallSkill, int] = field(default_factory=dict)  # when each was first secure
    wins: Mapping[str, int] = field(default_factory=dict)  # hers, by bot
    dials: Mapping[Variant, float] = field(default_factory=dict)  # the gentle bot's

    @cached_property
    def knowledge(self) -> Knowledge:
        return Knowledge(self.attempts, self.stars, {*self.taken_as_known, *self.gained})

    @property
    def crowns(self) -> list[str]:
        """Of the lessons that she has finished, or has no need of."""
        taught = {x.id: set(taught_by(x.id)) for x in LESSONS}
        proved = {id_ for id_, skills in taught.items() if skills and skills <= self.gained.keys()}
        return [x.id for x in LESSONS if x.id in self.stars or x.id in proved]

    def proved_since(self, moment: int) -> list[str]:
        """The crowns that her play has won her since then, without their lessons."""
        unplayed = (id_ for id_ in self.crowns if id_ not in self.stars)
        return [id_ for id_ in unplayed if any(self.gained[s] > moment for s in taught_by(id_))]

    @cached_property
    def finished(self) -> list[Play]:
        """Her own games, and the rounds that her path leads to, the last first."""
        steps = (p for p in self.plays if p.is_her_own_game or p.kind in _ON_HER_PATH)
        return [play for play in steps if play.is_finished]

    @cached_property
    def topics(self) -> list[str]:
        return [play.topic for play in self.finished]

    @property
    def rounds_since_a_game(self) -> list[str]:
        return [p.topic for p in takewhile(lambda p: p.kind is not Kind.GAME, self.finished)]

    def is_ready_for(self, game: Variant) -> bool:
        earlier = (skill for each in _GAMES[: _GAMES.index(game)] for skill in NEEDED_FOR[each])
        if game is Variant.FULL and not {*self.gained, *self.taken_as_known} >= SURE_BEFORE_FULL:
            return False
        finds_any_hard = Grasp.HARD in map(self.knowledge.grasp, earlier)
        return not finds_any_hard and all(map(self.has_had_enough_of, NEEDED_FOR[game]))

    def has_had_enough_of(self, skill: SmallSkill) -> bool:
        """Once she is sure of how a card fits, a game can teach what rounds have not."""
        is_sure = self.knowledge.grasp(SmallSkill.BOTH_AT_ONCE) is Grasp.SECURE
        return self.knowledge.can(skill) or (is_sure and next_round.was_taught(self.topics, skill))
