"""A check, a round whose score is the number right. `puzzle_table` hands it over."""

from dataclasses import dataclass
from random import Random

from kingscorner.language.text import _
from kingscorner.records import Device, Kind, SavedGame, Sitter
from kingscorner.services.classroom import directing
from kingscorner.services.errors import NotFound
from kingscorner.services.play import progress, saved_games
from kingscorner.store.classroom import assignments
from kingscorner.store.database import Transaction
from kingscorner.store.play import plays
from kingscorner.teaching import serialization
from kingscorner.teaching.directions import Wish
from kingscorner.teaching.puzzles import checks
from kingscorner.teaching.puzzles.checks import Check
from kingscorner.teaching.scenes.scene import Scene
from kingscorner.teaching.turn import Tap


class Closed(Exception):
    """The check was taken back while she was in it."""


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
    if left:
        return left.id
    if not any(each.task == topic for each in assignments.waiting_for(tx, player.id)):
        raise NotFound(_("That check has not been assigned to this child."))
    directing.require(tx, device, Wish.BEGIN)
    reply = checks.start(checks.begin(topic, rng))
    return saved_games.keep_new(tx, Kind.CHECK, topic, [Sitter(player.id)], reply)


def as_saved(saved: SavedGame) -> CheckTable:
    if saved.is_closed:
        raise Closed
    return CheckTable(saved.id, saved.revision, serialization.load(saved.state, Check))


def take_tap(tx: Transaction, saved: SavedGame, revision: int, tap: Tap) -> CheckTable:
    reply = checks.act(saved_games.take_up(saved, Check), tap)
    if saved.is_closed or revision != saved.revision or not reply.log:
        return as_saved(saved)
    check = reply.state
    saved = saved_games.keep_tap(tx, saved, reply, is_finished=check.is_finished)
    if check.is_finished:
        saved_games.keep_scores(tx, saved, {0: check.score})
    return CheckTable(saved.id, saved.revision, check)
