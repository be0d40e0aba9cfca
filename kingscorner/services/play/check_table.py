"""A check, stored as a round whose score is the number right. `puzzle_table` hands it over."""

from dataclasses import dataclass
from random import Random

from kingscorner.language.text import _
from kingscorner.records import Device, Kind, SavedGame, Sitter
from kingscorner.services.errors import NotFound
from kingscorner.services.play import limits, progress, saved_games
from kingscorner.store.database import Transaction
from kingscorner.store.play import assignments, plays
from kingscorner.teaching import serialization
from kingscorner.teaching.puzzles import checks
from kingscorner.teaching.puzzles.checks import Check
from kingscorner.teaching.turn import Tap
from kingscorner.teaching.tutor.scene import Scene


@dataclass(frozen=True)
class CheckTable:
    id: str
    revision: int
    check: Check

    @property
    def scene(self) -> Scene:
        return checks.scene(self.check)


def start(tx: Transaction, device: Device, topic: str, rng: Random) -> str:
    """One that she has left always goes on, or she could start again for a second try."""
    player = device.player
    hers = plays.latest(tx, player.id, progress.RECENT_PLAYS)
    left = next((play for play in hers if play.topic == topic and not play.is_finished), None)
    is_assigned = any(each.task == topic for each in assignments.waiting_for(tx, player.id))
    if left and (left.is_begun or is_assigned):
        return left.id
    if not is_assigned:
        raise NotFound(_("That check has not been assigned to this child."))
    limits.check(tx, device)
    reply = checks.start(checks.begin(topic, rng))
    return saved_games.keep_new(tx, Kind.LESSON, topic, [Sitter(player.id)], reply)


def as_saved(saved: SavedGame) -> CheckTable:
    return CheckTable(saved.id, saved.revision, serialization.load(saved.state, Check))


def take_tap(tx: Transaction, saved: SavedGame, revision: int, tap: Tap) -> CheckTable:
    reply = checks.act(saved_games.take_up(saved, Check), tap)
    if revision != saved.revision or not reply.log:
        return as_saved(saved)
    check = reply.state
    saved = saved_games.keep_tap(tx, saved, reply, is_finished=check.is_finished)
    if check.is_finished:
        saved_games.keep_scores(tx, saved, {0: check.score})
    return CheckTable(saved.id, saved.revision, check)
