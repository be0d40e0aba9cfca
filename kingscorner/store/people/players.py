"""Players, and the tablets that they play on."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from sqlalchemy import Row, bindparam, func, insert, select, update

from kingscorner.game.rules import Variant
from kingscorner.records import (
    BadgeColor,
    CardStyle,
    Castle,
    Device,
    Face,
    Fading,
    Help,
    Player,
    SmallSkill,
    Tile,
)
from kingscorner.store.database import Transaction
from kingscorner.store.prepared import Prepared
from kingscorner.store.tables import devices, players

# Built once, as they run for every tap or poll.
_DEVICE = Prepared(
    select(
        players,
        devices.c.id.label("device_id"),
        devices.c.group_id.label("device_group_id"),
        (devices.c.has_chosen & devices.c.player_id.is_not(None)).label("has_chosen"),
        devices.c.last_setup,
    )
    .join_from(
        devices, players, players.c.id == func.coalesce(devices.c.player_id, devices.c.guest_id)
    )
    .where(devices.c.token_hash == bindparam("token_hash"))
)
_BADGES = select(*players.c["id", "nickname", "face", "color"]).where(
    players.c.group_id == bindparam("group_id")
)
_PLAYER = select(players).where(players.c.id == bindparam("player_id"))
_PLAYER_TO_CHANGE = _PLAYER.with_for_update(key_share=True)
_CHILDREN = (
    select(players).where(players.c.group_id == bindparam("group_id")).order_by(players.c.id)
)
_SAVE = update(players).where(players.c.id == bindparam("player_id"))


def as_player(row: Row[Any]) -> Player:
    return Player(
        row.id,
        row.nickname,
        Face(row.face) if row.face else None,
        Variant(row.variant),
        Fading(Help(row.help), row.help_is_fixed, tuple(row.chances)),
        {Variant(variant): dial for variant, dial in row.dials.items()},
        row.group_id,
        BadgeColor(row.color) if row.color else None,
        row.has_sound,
        row.daily_minutes,
        row.variant_is_fixed,
        row.secret,
        row.report_link_hash is not None,
        row.crown,
        CardStyle(row.chosen_cards) if row.chosen_cards else None,
        CardStyle(row.fixed_cards) if row.fixed_cards else None,
        row.language,
        row.plays_cards,
        {SmallSkill(skill): at for skill, at in row.gained.items()},
        frozenset(map(SmallSkill, row.taken_as_known)),
        _as_castle(**row.castle),
        frozenset(map(Tile, row.tiles)),
    )


def _as_castle(pieces: Sequence[str] = Castle.pieces, **numbers: int) -> Castle:
    return Castle(tuple(pieces), **numbers)


def find_device(tx: Transaction, token_hash: str) -> Device | None:
    row = next(iter(_DEVICE.run(tx, {"token_hash": token_hash})), None)
    if row is None:
        return None
    return Device(
        row.device_id, as_player(row), row.device_group_id, row.last_setup, row.has_chosen
    )


def get_device(tx: Transaction, device_id: int) -> Device:
    token_hash = tx.execute(select(devices.c.token_hash).where(devices.c.id == device_id))
    device = find_device(tx, token_hash.scalar_one())
    assert device
    return device


def add_device(tx: Transaction, token_hash: str, now: int) -> Device:
    """A new tablet, with a guest of its own."""
    guest = add_player(tx, now)
    values = {"token_hash": token_hash, "guest_id": guest.id, "last_setup": "", "created_at": now}
    query = insert(devices).values(**values, has_chosen=False).returning(devices.c.id)
    return Device(tx.execute(query).scalar_one(), guest)


def remember_setup(tx: Transaction, device_id: int, setup: str) -> None:
    tx.execute(update(devices).where(devices.c.id == device_id).values(last_setup=setup))


def add_player(tx: Transaction, now: int) -> Player:
    values = {**_learning(Player(0)), **_profile(Player(0)), "created_at": now}
    return as_player(tx.execute(insert(players).returning(players), values).one())


def get_player(tx: Transaction, player_id: int) -> Player:
    return as_player(tx.execute(_PLAYER, {"player_id": player_id}).one())


def get_player_to_change(tx: Transaction, player_id: int) -> Player:
    """Her taps on two tablets may run side by side, and neither may undo the other's."""
    return as_player(tx.execute(_PLAYER_TO_CHANGE, {"player_id": player_id}).one())


def find_player(tx: Transaction, player_id: int) -> Player | None:
    row = tx.execute(_PLAYER, {"player_id": player_id}).first()
    return as_player(row) if row else None


def children_of(tx: Transaction, group_id: int) -> list[Player]:
    """In the order that they were added, so that no badge moves when a child joins."""
    return [as_player(row) for row in tx.execute(_CHILDREN, {"group_id": group_id})]


def badges_of(tx: Transaction, group_id: int) -> list[Player]:
    """Each child's id, nickname and badge alone, which no tap changes."""
    rows = tx.execute(_BADGES, {"group_id": group_id}).all()
    return [
        Player(id_, name, Face(face), color=BadgeColor(color)) for id_, name, face, color in rows
    ]


def save_profile(tx: Transaction, player: Player) -> None:
    """What a grown-up decides: her group, her nickname and badge, and her controls."""
    tx.execute(_SAVE, {"player_id": player.id} | _profile(player))


def save_report_link(tx: Transaction, player_id: int, token_hash: str, maker_id: int) -> None:
    link = {"report_link_hash": token_hash, "report_link_maker_id": maker_id}
    tx.execute(_SAVE, {"player_id": player_id} | link)


def end_report_link(tx: Transaction, player_id: int) -> None:
    link = dict.fromkeys(("report_link_hash", "report_link_maker_id"))
    tx.execute(_SAVE, {"player_id": player_id} | link)


def report_link_makers(tx: Transaction, group_id: int) -> dict[int, int | None]:
    """By the id of each child who has a link."""
    has_one = (players.c.group_id == group_id) & players.c.report_link_hash.is_not(None)
    return dict(
        tx.execute(select(players.c.id, players.c.report_link_maker_id).where(has_one)).all()
    )


def save_crown(tx: Transaction, player_id: int, crown: str | None) -> None:
    tx.execute(_SAVE, {"player_id": player_id, "crown": crown})


def save_castle(tx: Transaction, player_id: int, castle: Castle) -> None:
    tx.execute(_SAVE, {"player_id": player_id, "castle": asdict(castle)})


def save_tiles(tx: Transaction, player_id: int, tiles: frozenset[Tile]) -> None:
    tx.execute(_SAVE, {"player_id": player_id, "tiles": sorted(tiles)})


def save_chosen_cards(tx: Transaction, player_id: int, style: CardStyle | None) -> None:
    tx.execute(_SAVE, {"player_id": player_id, "chosen_cards": style})


def save_language(tx: Transaction, player_id: int, language: str) -> None:
    tx.execute(_SAVE, {"player_id": player_id, "language": language})


def save_gained(tx: Transaction, player_id: int, gained: dict[SmallSkill, int]) -> None:
    tx.execute(_SAVE, {"player_id": player_id, "gained": gained})


def save_taken_as_known(tx: Transaction, player_id: int, skills: frozenset[SmallSkill]) -> None:
    tx.execute(_SAVE, {"player_id": player_id, "taken_as_known": sorted(skills)})


def find_by_report_link(tx: Transaction, token_hash: str) -> Player | None:
    row = tx.execute(select(players).where(players.c.report_link_hash == token_hash)).first()
    return as_player(row) if row else None


def save_learning(tx: Transaction, player: Player) -> None:
    """Her current game, her level of help and the gentle bot's dials."""
    tx.execute(_SAVE, {"player_id": player.id} | _learning(player))


def _learning(player: Player) -> dict[str, object]:
    return {
        "variant": player.variant,
        "help": player.fading.level,
        "help_is_fixed": player.fading.is_fixed,
        "chances": player.fading.chances,
        "dials": player.dials,
    }


def _profile(player: Player) -> dict[str, object]:
    return {
        "group_id": player.group_id,
        "nickname": player.nickname,
        "face": player.face,
        "color": player.color,
        "has_sound": player.has_sound,
        "daily_minutes": player.daily_minutes,
        "variant_is_fixed": player.variant_is_fixed,
        "fixed_cards": player.fixed_cards,
        "secret": player.secret,
        "language": player.language,
        "plays_cards": player.plays_cards,
    }
