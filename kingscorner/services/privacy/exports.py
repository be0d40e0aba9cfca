"""A child's or a group's data, to take away. Times are in the group's time zone.

A file is made in small pieces, each from a transaction that ends before the piece is handed on.
So a slow download holds nothing up, and play during it may or may not be in it.
"""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import fields, replace
from datetime import datetime
from functools import lru_cache
from zoneinfo import ZoneInfo

from kingscorner.language.text import _
from kingscorner.records import ROUNDS, Group, Grownup, Kind, Player
from kingscorner.services import access, active_time
from kingscorner.services.csv_files import more_csv, write_csv
from kingscorner.services.errors import NotFound
from kingscorner.services.play import castles
from kingscorner.store.classroom import assignments, small_groups, stations
from kingscorner.store.classroom.stations import StationTurn
from kingscorner.store.database import Database
from kingscorner.store.pacing import paced
from kingscorner.store.people import players
from kingscorner.store.play import belongings
from kingscorner.store.play.belongings import AttemptRow, GameRow

Row = GameRow | AttemptRow

_TIMES = ("at", "started_at", "played_at")
_ROWS_AT_ONCE = 500
_LOGS_AT_ONCE = 20


def stream_child(db: Database, grownup: Grownup, child_id: int, file: str) -> Iterator[bytes]:
    """Refuses at once, before any piece is asked for."""
    with db.reading() as tx:
        child = access.their_child(tx, grownup, child_id)
        group = access.their_group(tx, grownup, child.group_id)
    return _write(db, group, _still_theirs(db, grownup, group, [child]), file)


def stream_group(db: Database, grownup: Grownup, group_id: int, file: str) -> Iterator[bytes]:
    with db.reading() as tx:
        group = access.their_group(tx, grownup, group_id)
        children = players.children_of(tx, group.id)
    return _write(db, group, _still_theirs(db, grownup, group, children), file)


def _still_theirs(
    db: Database, grownup: Grownup, group: Group, children: list[Player]
) -> Iterator[Player]:
    """A child who was deleted meanwhile is left out. Losing the group breaks the download off."""
    for listed in children:
        with db.reading() as tx:
            access.their_group(tx, grownup, group.id)
            child = players.find_player(tx, listed.id)
        if child and child.group_id == group.id:
            yield child


def _write(db: Database, group: Group, children: Iterable[Player], file: str) -> Iterator[bytes]:
    zone = ZoneInfo(group.time_zone)

    def table(
        kind: type[Row], rows_of: Callable[[Database, Player], Iterable[Sequence[Row]]]
    ) -> Iterator[bytes]:
        yield write_csv([["child", *(field.name for field in fields(kind))]])
        for child in children:
            for rows in rows_of(db, child):
                yield more_csv([child.nickname, *_cells(row, zone).values()] for row in rows)

    match file:
        case "attempts.csv":
            return paced(table(AttemptRow, _attempts))
        case "games.csv":
            return paced(table(GameRow, _games))
        case "everything.json":
            return paced(piece.encode() for piece in _everything(db, group, children, zone))
    raise NotFound(_("There is no such export."))


def _games(db: Database, child: Player, at_once: int = _ROWS_AT_ONCE) -> Iterator[list[GameRow]]:
    with db.reading() as tx:
        games = belongings.games_of(tx, child.id)
    # An export's `kind` is game, try or lesson. Its `topic` tells the rounds apart.
    games = [replace(game, kind=Kind.LESSON) if game.kind in ROUNDS else game for game in games]
    for start in range(0, len(games), at_once):
        yield games[start : start + at_once]


def _attempts(db: Database, child: Player) -> Iterator[list[AttemptRow]]:
    last = None
    while True:
        with db.reading() as tx:
            found = belongings.some_attempts(tx, child.id, last, _ROWS_AT_ONCE)
        if not found:
            return
        yield list(found.values())
        last = max(found)


def _everything(
    db: Database, group: Group, children: Iterable[Player], zone: ZoneInfo
) -> Iterator[str]:
    about: dict[str, object] = {
        "name": group.name,
        "kind": group.kind,
        "time_zone": group.time_zone,
    }
    with db.reading() as tx:
        about["station_minutes"] = stations.turn_minutes(tx, group.id)
    yield f'{{"group": {_json(about)}, "children": ['
    for number, child in enumerate(children):
        about_her = _profile(child, zone) | _her_home(db, child) | _her_visits(db, group, child)
        about_her |= _in_her_class(db, group, child, zone)
        yield f'{", " if number else ""}{_json(about_her)[:-1]}, "games": ['
        yield from _items(_with_logs(db, some, zone) for some in _games(db, child, _LOGS_AT_ONCE))
        yield '], "attempts": ['
        yield from _items([_cells(row, zone) for row in rows] for rows in _attempts(db, child))
        yield "]}"
    yield "]}"


def _with_logs(db: Database, games: list[GameRow], zone: ZoneInfo) -> list[dict[str, object]]:
    with db.reading() as tx:
        logs = belongings.logs_in(tx, [game.id for game in games])
    return [
        _cells(game, zone)
        | {"log": [{"at": _time(at, zone), "entries": e.split()} for at, e in logs[game.id]]}
        for game in games
    ]


def _items(batches: Iterable[list[dict[str, object]]]) -> Iterator[str]:
    """The inside of one JSON list."""
    for number, batch in enumerate(batches):
        yield f"{', ' if number else ''}{_json(batch)[1:-1]}"


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _her_home(db: Database, child: Player) -> dict[str, object]:
    with db.reading() as tx:
        hers = castles.of(tx, child).now
    castle = {"pieces": hers.pieces, "flowers": hers.flowers}
    return {"castle": castle, "tiles_on_home": sorted(child.tiles)}


def _her_visits(db: Database, group: Group, child: Player) -> dict[str, object]:
    with db.reading() as tx:
        by_day = active_time.minutes_as_a_visitor(tx, child.id, group.time_zone)
    return {"minutes_as_a_visitor": {day.isoformat(): minutes for day, minutes in by_day.items()}}


def _profile(child: Player, zone: ZoneInfo) -> dict[str, object]:
    return {
        "nickname": child.nickname,
        "animal": child.face,
        "color": child.color,
        "crown": child.crown or None,
        "cards": child.card_style,
        "cards_are_fixed": child.fixed_cards is not None,
        "game": child.variant,
        "game_is_fixed": child.variant_is_fixed,
        "help": vars(child.fading),
        "gentle_bot_dials": child.dials,
        "plays_cards": child.plays_cards,
        "skills_gained": {skill: _time(at, zone) for skill, at in child.gained.items()},
        "skills_taken_as_known": sorted(child.taken_as_known),
        "language": child.language,
        "has_sound": child.has_sound,
        "daily_minutes": child.daily_minutes,
        "picture_password": child.secret.split(),
        "has_report_link": child.has_report_link,
    }


def _in_her_class(db: Database, group: Group, child: Player, zone: ZoneInfo) -> dict[str, object]:
    """It names no partner, since a child's file may go to her parents."""
    with db.reading() as tx:
        given = assignments.of_a_child(tx, child.id)
        kept = small_groups.of_a_class(tx, group.id)
        turn = stations.turns_in(tx, group.id).get(child.id, StationTurn())
    return {
        "small_group": next((each.name for each in kept if child.id in each.child_ids), None),
        "station_turn": {
            name: at and _time(at, zone) for name, at in vars(turn).items() if name != "called_by"
        },
        "assignments": [
            {
                "task": each.task,
                "has_a_partner": each.partner_id is not None,
                "given_at": _time(each.given_at, zone),
                "done_at": each.done_at and _time(each.done_at, zone),
            }
            for each in given
        ],
    }


def _cells(row: Row, zone: ZoneInfo) -> dict[str, object]:
    return {name: _time(cell, zone) if name in _TIMES else cell for name, cell in vars(row).items()}


@lru_cache(maxsize=64)  # the attempts of one tap share their time
def _time(seconds: int, zone: ZoneInfo) -> str:
    return datetime.fromtimestamp(seconds, zone).isoformat()
