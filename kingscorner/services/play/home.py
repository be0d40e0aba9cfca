"""The child's home and her path: what she has done, and the one obvious thing to do next."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from kingscorner.bots import Bot
from kingscorner.game.rules import Variant
from kingscorner.records import Device, Face, Kind, Play, SavedGame, Tile
from kingscorner.services import active_time, clock, tablets
from kingscorner.services.classroom import assigned, directing, turns
from kingscorner.services.classroom.assigned import Assigned
from kingscorner.services.classroom.state import ASSIGNED
from kingscorner.services.play import castles, progress
from kingscorner.services.play.seats import waiting_game
from kingscorner.store.classroom import errands
from kingscorner.store.database import Database, Transaction
from kingscorner.store.play import activity, games, plays
from kingscorner.teaching import serialization
from kingscorner.teaching.directions import Direction, Wish, direct
from kingscorner.teaching.progress import friends, path, tiles
from kingscorner.teaching.progress.record import Record
from kingscorner.teaching.progress.sitting import Sitting, sitting_at
from kingscorner.teaching.puzzles.lessons import Lesson
from kingscorner.teaching.tasks import TASKS, Task
from kingscorner.teaching.tutor.game import Game

MOST_DOORS = 100  # an older game gets its door back when one of these is finished


@dataclass(frozen=True)
class Door:
    """The way back into an unfinished game."""

    game: SavedGame
    players: list[tuple[Face, int]]  # with their points in a match, or else their cards
    target: int | None


@dataclass(frozen=True)
class Home:
    device: Device
    stars: dict[str, int]  # by lesson
    played: dict[Variant, int]  # her own games with a move in them
    next_lesson: Lesson | None
    next_step: SavedGame | path.NewStep  # to go on with, or start
    waiting: list[SavedGame]  # the other unfinished games, for her home screen
    has_children: bool  # the tablet has joined a group, and there is someone to choose
    direction: Direction  # for her big button
    half_done: frozenset[str] = field(default_factory=frozenset)  # lessons
    crowns: Sequence[str] = ()  # by their lessons
    castle: castles.Growing = field(kw_only=True)
    tiles: set[Tile] = field(kw_only=True)
    last_finished: str = ""  # the id of that game or round
    invitations: dict[Bot, Variant] = field(default_factory=dict)
    beaten: frozenset[str] = field(default_factory=frozenset)  # bots
    is_ready_for_the_last_game: bool = False
    has_certificate: bool = False
    assigned: Assigned | None = None  # it comes before her next step
    errand: Task | None = None  # on which her teacher has sent her
    is_awaited: bool = False  # at another device, in the game that is her next step
    seat_mark: int | None = None  # for her home to watch
    just_proved: Sequence[str] = ()  # the crowns that `last_finished` won without their lessons
    sitting: Sitting = field(default_factory=Sitting)
    is_time_for_goodbye: bool = False

    @property
    def doors(self) -> list[Door]:
        return list(map(_door, self.waiting))


def open_home(db: Database, token: str, *, is_at_home: bool = False) -> Home:
    """Outside a room, only her home screen asks who is playing. An ending lets her play on."""
    with db.reading() as tx:
        device = tablets.find(tx, token)
        player, has_children = device.player, bool(tablets.children_at(tx, device))
        facts = directing.facts_about(tx, device, Wish.BEGIN)
        if is_at_home and has_children and not device.has_chosen:
            facts = replace(facts, must_sign_in=True)
        record = progress.record_of(tx, player)
        step, given = path.next_step(record), assigned.next_for(tx, player, record.plays)
        step = (awaited_in := waiting_game.find(tx, device, record.plays)) or step
        if awaited_in and given and not given.is_from_a_teacher:
            given = None  # it can wait, and her brother cannot
        if facts.is_time_to_rest and given and not (given.begun and given.begun.is_begun):
            given = None  # she may still finish something of her own
        offered = given.begun if given else step
        wish = Wish.GO_BACK if isinstance(offered, Play) else Wish.BEGIN
        waiting = _waiting(tx, player.id, record.plays, offered) if is_at_home else []
        if facts.is_a_classmate_waiting and (in_hand := _in_hand(tx, device, record.plays)):
            step, given, waiting, wish = in_hand, None, [], Wish.GO_ON
        sitting = sitting_at(
            clock.now(), record.plays, partial(activity.moves_between, tx, player.id)
        )
        is_wanted = step is awaited_in or bool(given and given.is_from_a_teacher)
        direction = direct(facts, wish)
        # A limit or a waiting classmate must not cost her the goodbye that she has just earned.
        may_part = sitting.is_over if direction.lets_her_play else sitting.has_just_ended
        return Home(
            device,
            dict(record.stars),
            dict(record.played),
            path.lesson_on_her_path(record),
            _saved(tx, step) if isinstance(step, Play) else step,
            [_saved(tx, play) for play in waiting],
            has_children,
            direction,
            frozenset(path.half_done(record.plays)),
            record.crowns,
            next((play.id for play in record.plays if play.is_finished), ""),
            friends.invitations(record, record.wins),
            frozenset(record.wins),
            path.is_ready_for_the_last_game(record),
            record.has_certificate,
            given,
            _errand(tx, device, given) if facts.has_an_errand else None,
            castle=castles.of(tx, player),
            tiles=tiles.met(player, record) | player.tiles,
            is_awaited=step is awaited_in,
            seat_mark=waiting_game.mark_at_home(tx, device) if is_at_home else None,
            just_proved=_just_proved(record),
            sitting=sitting,
            is_time_for_goodbye=may_part and not is_wanted and not _is_led(tx, device),
        )


def say_goodbye(db: Database, token: str) -> Home | None:
    """None unless her sitting is over. At a station, so is her turn."""
    home = open_home(db, token)
    if not home.is_time_for_goodbye:
        return None
    turns.give_up_her_turn(db, home.device)
    return open_home(db, token)


def _is_led(tx: Transaction, device: Device) -> bool:
    """In a live lesson, her teacher says when it ends."""
    return directing.in_its_class(tx, device)[1] is not None


def _just_proved(record: Record) -> list[str]:
    before = [play for play in record.plays if play.is_finished][1:]
    return record.proved_since(before[0].played_at if before else 0)


def _errand(tx: Transaction, device: Device, given: Assigned | None) -> Task | None:
    errand = errands.of_a_tablet(tx, device.id)
    assert errand
    return given.task if given and errand.destination == ASSIGNED else TASKS.get(errand.destination)


def _in_hand(tx: Transaction, device: Device, latest: Sequence[Play]) -> Play | None:
    """What she was in the middle of a moment ago, which a slip of the finger must not cost her."""
    if not (device.has_chosen and latest and not latest[0].is_finished):
        return None
    lately = activity.tap_times(tx, device.player.id, clock.now() - active_time.IDLE_SECONDS)
    return latest[0] if lately else None


def _waiting(
    tx: Transaction, player_id: int, latest: Sequence[Play], next_step: object
) -> list[Play]:
    """A deal with no move has no door, unless it is her family's last match or game."""
    dealt = [play for play in latest if play.kind is Kind.GAME and play != next_step]
    set_up = [p for p in dealt if p.is_match][:1]
    set_up += [p for p in dealt if p.is_shared and not p.is_match][:1]
    begun = [p for p in plays.unfinished_games(tx, player_id, MOST_DOORS) if p != next_step]
    begun.sort(key=lambda play: not (play.is_match or play.is_shared))
    return [*(play for play in set_up if not play.is_begun), *begun]


def _saved(tx: Transaction, play: Play) -> SavedGame:
    saved = games.find_game(tx, play.id)
    assert saved
    return saved


def _door(saved: SavedGame) -> Door:
    game = serialization.load(saved.state, Game)
    scores = tuple(map(len, game.position.hands))
    if game.rules.target:
        scores = game.new_totals if game.position.is_over else game.totals
    return Door(
        saved, [(s.face, n) for s, n in zip(game.seats, scores, strict=True)], game.rules.target
    )
