"""A game that was played under the wrong animal goes to the child who really played it."""

from dataclasses import dataclass, replace
from datetime import datetime
from zoneinfo import ZoneInfo

from kingscorner.records import Grownup, Kind, Player, SavedGame
from kingscorner.services import access, tablets
from kingscorner.services.errors import NotFound, Refused
from kingscorner.services.play import progress
from kingscorner.store.database import Database
from kingscorner.store.people import players
from kingscorner.store.play import belongings
from kingscorner.store.play.belongings import GameRow
from kingscorner.teaching import serialization
from kingscorner.teaching.puzzles.lessons import BY_ID
from kingscorner.teaching.tutor.game import Game

LATEST = 40


@dataclass(frozen=True)
class Played:
    id: str
    title: str
    started: datetime  # in the group's time zone
    is_finished: bool


@dataclass(frozen=True)
class Mixup:
    child: Player
    others: list[Player]
    played: list[Played]


def list_games_to_move(db: Database, grownup: Grownup, child_id: int) -> Mixup:
    with db.reading() as tx:
        child = access.their_child(tx, grownup, child_id)
        group = access.their_group(tx, grownup, child.group_id)
        others = [other for other in players.children_of(tx, group.id) if other.id != child.id]
        rows = belongings.games_of(tx, child.id, LATEST)
    zone = ZoneInfo(group.time_zone)
    played = [
        Played(row.id, _title(row), datetime.fromtimestamp(row.started_at, zone), row.is_finished)
        for row in rows
    ]
    return Mixup(child, others, played)


def move_games(
    db: Database, grownup: Grownup, child_id: int, game_ids: list[str], to_id: int | None
) -> None:
    with db.writing() as tx:
        child = access.their_child(tx, grownup, child_id)
        if not game_ids or to_id is None:
            raise Refused("Please choose a game, and the child who played it.")
        other = access.their_child(tx, grownup, to_id)
        if other.group_id != child.group_id:
            raise NotFound("That child is not here.")
        kinds = set()
        for game_id in dict.fromkeys(game_ids):
            saved = tablets.her_game(tx, child, game_id, Kind.GAME, Kind.LESSON, to_change=True)
            if any(sitter.player_id == other.id for sitter in saved.sitters):
                raise Refused(f"{other.nickname} already has a seat in that game.")
            belongings.hand_over(tx, _reseated(saved, child, other), child.id, other.id)
            kinds.add(saved.kind)
        if Kind.GAME in kinds:
            progress.work_out_again(tx, child)
            progress.work_out_again(tx, other)


def _reseated(saved: SavedGame, child: Player, other: Player) -> SavedGame:
    """If the game goes on, it does so with her own animal."""
    if saved.kind is not Kind.GAME:
        return saved
    game = serialization.load(saved.state, Game)
    seats = list(game.seats)
    number = [sitter.player_id for sitter in saved.sitters].index(child.id)
    if other.face and other.face not in [seat.face for seat in seats]:
        seats[number] = replace(seats[number], face=other.face)
    return replace(saved, state=serialization.dump(replace(game, seats=tuple(seats))))


def _title(row: GameRow) -> str:
    if row.kind == Kind.GAME:
        return f"{row.topic.capitalize()} game"
    return f"Lesson: {BY_ID[row.topic].title}" if row.topic in BY_ID else "Practice"
