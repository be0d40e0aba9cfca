"""A child's or a group's data, to take away. Times are in the group's time zone."""

import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import fields
from datetime import datetime
from zoneinfo import ZoneInfo

from kingscorner.records import Group, Grownup, Player
from kingscorner.services import access
from kingscorner.services.csv_files import write_csv
from kingscorner.services.errors import NotFound
from kingscorner.store.database import Database, Transaction
from kingscorner.store.people import players
from kingscorner.store.play import belongings
from kingscorner.store.play.belongings import AttemptRow, GameRow

Row = GameRow | AttemptRow

_TIMES = ("at", "started_at", "played_at")


def export_child(db: Database, grownup: Grownup, child_id: int, file: str) -> bytes:
    with db.reading() as tx:
        child = access.their_child(tx, grownup, child_id)
        return _write(tx, access.their_group(tx, grownup, child.group_id), [child], file)


def export_group(db: Database, grownup: Grownup, group_id: int, file: str) -> bytes:
    with db.reading() as tx:
        group = access.their_group(tx, grownup, group_id)
        return _write(tx, group, players.children_of(tx, group.id), file)


def _write(tx: Transaction, group: Group, children: list[Player], file: str) -> bytes:
    zone = ZoneInfo(group.time_zone)

    def table(
        kind: type[Row], rows_of: Callable[[Transaction, int], Sequence[Row]]
    ) -> Iterator[list[object]]:
        yield ["child", *(field.name for field in fields(kind))]
        for child in children:
            for row in rows_of(tx, child.id):
                yield [child.nickname, *_cells(row, zone).values()]

    match file:
        case "attempts.csv":
            return write_csv(table(AttemptRow, belongings.attempts_of))
        case "games.csv":
            return write_csv(table(GameRow, belongings.games_of))
        case "everything.json":
            everything = {
                "group": {"name": group.name, "kind": group.kind, "time_zone": group.time_zone},
                "children": [_all_about(tx, child, zone) for child in children],
            }
            return json.dumps(everything, ensure_ascii=False).encode()
    raise NotFound("There is no such export.")


def _all_about(tx: Transaction, child: Player, zone: ZoneInfo) -> dict[str, object]:
    logs = belongings.logs_of(tx, child.id)
    return {
        "nickname": child.nickname,
        "animal": child.face,
        "color": child.color,
        "game": child.variant,
        "game_is_fixed": child.variant_is_fixed,
        "help": vars(child.fading),
        "gentle_bot_dials": child.dials,
        "has_sound": child.has_sound,
        "daily_minutes": child.daily_minutes,
        "picture_password": child.secret.split(),
        "has_report_link": child.has_report_link,
        "games": [
            _cells(game, zone)
            | {"log": [{"at": _time(at, zone), "entries": e.split()} for at, e in logs[game.id]]}
            for game in belongings.games_of(tx, child.id)
        ],
        "attempts": [_cells(row, zone) for row in belongings.attempts_of(tx, child.id)],
    }


def _cells(row: Row, zone: ZoneInfo) -> dict[str, object]:
    return {name: _time(cell, zone) if name in _TIMES else cell for name, cell in vars(row).items()}


def _time(seconds: int, zone: ZoneInfo) -> str:
    return datetime.fromtimestamp(seconds, zone).isoformat()
