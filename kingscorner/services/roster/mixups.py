"""A game that was played under the wrong animal goes to the child who really played it."""

from dataclasses import dataclass, replace
from datetime import date, datetime
from zoneinfo import ZoneInfo

from kingscorner.bots import Bot
from kingscorner.language.text import _
from kingscorner.records import ROUNDS, Grownup, Kind, Player, SavedGame
from kingscorner.services import access, names, tablets
from kingscorner.services.classroom import assigned
from kingscorner.services.errors import NotFound, Refused
from kingscorner.services.play import card_styles, castles, crowns, progress
from kingscorner.speech import labels
from kingscorner.store.classroom import assignments
from kingscorner.store.database import Database, Transaction
from kingscorner.store.people import players
from kingscorner.store.play import belongings, games
from kingscorner.store.play.belongings import GameRow
from kingscorner.teaching import serialization, tasks
from kingscorner.teaching.tutor.game import BOT_FACE, Game

LATEST = 40
_LOOKED_AT = 200


@dataclass(frozen=True)
class Played:
    id: str
    title: str
    started: datetime  # in the group's time zone
    is_finished: bool
    is_a_game: bool = True
    picture: str = ""
    score: int | None = None  # a lesson's stars, or 1 for a win
    taps: int = 0
    opponents: tuple[str, ...] = ()
    of_that_day: tuple[int, int] = (1, 1)  # the 2nd of 3 with this title
    is_a_check: bool = False  # so its score is the number right
    is_of_chains: bool = False  # so its score is the longest that she made alone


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
        rows, zone = belongings.games_of(tx, child.id, _LOOKED_AT), ZoneInfo(group.time_zone)
        played = [_described(tx, row, rows, others, zone) for row in rows[:LATEST]]
    return Mixup(child, names.in_order(others), played)


def move_games(
    db: Database, grownup: Grownup, child_id: int, game_ids: list[str], to_id: int | None
) -> None:
    with db.writing() as tx:
        child = access.their_child(tx, grownup, child_id)
        if not game_ids or to_id is None:
            raise Refused(_("Please choose a game, and the child who played it."))
        other = access.their_child(tx, grownup, to_id)
        if other.group_id != child.group_id:
            raise NotFound(_("That child is not here."))
        with castles.left_standing(tx, child):
            kinds = {_move(tx, game_id, child, other) for game_id in dict.fromkeys(game_ids)}
        assignments.close_stray_checks(tx, [other.id])
        progress.work_out_her_gains_again(tx, child)
        progress.keep_her_gains(tx, other.id)
        crowns.keep_only_if_earned(tx, players.get_player(tx, child.id))
        card_styles.follow_her_lessons(tx, child)
        card_styles.follow_her_lessons(tx, other)
        if Kind.GAME in kinds:
            progress.work_out_again(tx, child)
            progress.work_out_again(tx, other)


def _move(tx: Transaction, game_id: str, child: Player, other: Player) -> Kind:
    saved = tablets.her_game(tx, child, game_id, Kind.GAME, *ROUNDS, to_change=True)
    if any(sitter.player_id == other.id for sitter in saved.sitters):
        raise Refused(_("%(name)s already has a seat in that game.", name=other.nickname))
    belongings.hand_over(tx, _reseated(saved, child, other), child.id, other.id)
    assignments.reopen(tx, child.id, saved.id)
    assigned.settle(tx, other.id, games.find_game(tx, saved.id) or saved)
    return saved.kind


def seat_in_all_her_games(tx: Transaction, child: Player) -> None:
    """When her animal is new: she was a guest, or has changed it."""
    for row in belongings.games_of(tx, child.id, _LOOKED_AT):
        if row.kind == Kind.GAME and (saved := games.find_game(tx, row.id)):
            belongings.save_state(tx, _reseated(saved, child, child))


def _reseated(saved: SavedGame, child: Player, other: Player) -> SavedGame:
    """If the game goes on, it does so with her own animal."""
    if saved.kind is not Kind.GAME:
        return saved
    game = serialization.load(saved.state, Game)
    seats = list(game.seats)
    number = [sitter.player_id for sitter in saved.sitters].index(child.id)
    for place, (seat, sitter) in enumerate(zip(game.seats, saved.sitters, strict=True)):
        if seat.face == other.face and place != number:
            if sitter.player_id:  # another child had it first
                return saved
            seats[place] = replace(seat, face=seats[number].face)
    seats[number] = replace(seats[number], face=other.face or seats[number].face)
    return replace(saved, state=serialization.dump(replace(game, seats=tuple(seats))))


def _described(
    tx: Transaction, row: GameRow, rows: list[GameRow], others: list[Player], zone: ZoneInfo
) -> Played:
    def day(each: GameRow) -> date:
        return datetime.fromtimestamp(each.started_at, zone).date()

    saved = games.find_game(tx, row.id)
    assert saved
    nicknames: dict[int | None, str | None] = {other.id: other.nickname for other in others}
    opponents = tuple(
        labels.word(BOT_FACE[Bot(s.bot)]) if s.bot else nicknames.get(s.player_id) or _("a visitor")
        for seat, s in enumerate(saved.sitters)
        if seat != row.seat
    )
    alike = [r for r in reversed(rows) if (_title(r), day(r)) == (_title(row), day(row))]
    return Played(
        row.id,
        _title(row),
        datetime.fromtimestamp(row.started_at, zone),
        row.is_finished,
        row.kind == Kind.GAME,
        _picture(row),
        row.score,
        saved.revision,
        opponents,
        (alike.index(row) + 1, len(alike)),
        row.kind == Kind.CHECK,
        row.kind == Kind.WAY_OUT,
    )


def _picture(row: GameRow) -> str:
    return tasks.of_a_topic(row.topic).picture


def _title(row: GameRow) -> str:
    title = tasks.of_a_topic(row.topic).title
    return _("Lesson: %(title)s", title=title) if row.kind == Kind.LESSON else title
