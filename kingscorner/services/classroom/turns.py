"""A station: a class's tablet that calls the next child when one's turn at it is up.

A turn begins when she taps her animal. Like the daily limit, it cuts nothing short.
A tablet calls nobody while its last child has her turn, so one that she has left must forget her.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from kingscorner.records import Device, Player
from kingscorner.services.classroom.rota import Rota, rota_of
from kingscorner.services.tablets import identity
from kingscorner.store.classroom import class_tablets, stations
from kingscorner.store.classroom.stations import StationTurn
from kingscorner.store.database import Database, Transaction
from kingscorner.store.people import devices, players

_BETWEEN_HER_MOVES = 180  # seconds, at the most, while her partner thinks


@dataclass(frozen=True)
class Call:
    child: Player
    follows_a_turn: bool  # so there is someone at the tablet to fetch her


def call_the_next(db: Database, token: str) -> Call | None:
    """No other tablet calls her meanwhile, and whoever was playing here is signed out."""
    with db.reading() as tx:
        if next_at(tx, identity.find(tx, token)) is None:
            return None
    with db.writing() as tx:
        device = identity.find(tx, token)
        rota = rota_of(tx, device.group_id)
        if rota is None or (child_id := rota.next_at(device)) is None:
            return None
        stations.stop_calling(tx, device.id)
        called = replace(rota.turns[child_id], called_at=rota.now, called_by=device.id)
        stations.save(tx, child_id, called)
        devices.ask_on_one(tx, device.id)
        follows_a_turn = device.has_chosen and rota.has_had_a_turn(device.player.id)
        return Call(players.get_player(tx, child_id), follows_a_turn)


def pass_over(db: Database, token: str, child_id: int | None) -> None:
    """She was not found. She is called again after a turn's length, once the others have been."""
    with db.writing() as tx:
        device = identity.find(tx, token)
        rota = rota_of(tx, device.group_id)
        if rota and child_id and rota.next_at(device) == child_id:
            _call_later(tx, rota, child_id, 60 * rota.minutes)


def next_at(tx: Transaction, device: Device) -> int | None:
    """The child whom this tablet should call now."""
    rota = rota_of(tx, device.group_id)
    return rota.next_at(device) if rota else None


def begin_her_turn(tx: Transaction, child: Player) -> None:
    """Only her first of the day, so signing in again gains her nothing."""
    rota = rota_of(tx, child.group_id)
    if rota and not rota.has_had_a_turn(child.id):
        stations.save(tx, child.id, StationTurn(began_at=rota.now))
        class_tablets.forget_child(tx, child.id, unless_signed_in=True)


def sit_down(tx: Transaction, device_id: int, child_id: int) -> None:
    """She has signed in on this tablet, whether or not it was calling her."""
    child = players.get_player(tx, child_id)
    if rota := rota_of(tx, child.group_id):
        # Once she has a turn, this may be a classmate who has tapped the wrong animal.
        class_tablets.forget_child(tx, child.id, unless_signed_in=rota.has_had_a_turn(child.id))
    devices.choose_child(tx, device_id, child.id)
    stations.stop_calling(tx, device_id)
    begin_her_turn(tx, child)


def keep_her_place(tx: Transaction, child: Player) -> None:
    """She sits at another child's tablet, so none calls her for now."""
    if (rota := rota_of(tx, child.group_id)) and not rota.has_had_a_turn(child.id):
        _call_later(tx, rota, child.id, _BETWEEN_HER_MOVES)


def leave_her_own_tablet(tx: Transaction, partner: Player, device: Device) -> None:
    """She has come over to this one, so that one is free to call the next child."""
    if device.group_id and stations.turn_minutes(tx, device.group_id):
        for other in devices.tablets_of(tx, device.group_id):
            if other.player_id == partner.id and other.id != device.id:
                devices.choose_guest(tx, other.id)


def end_turns(tx: Transaction, group_id: int | None, child_ids: Iterable[int]) -> None:
    if rota := rota_of(tx, group_id):
        for id_ in filter(rota.is_playing, child_ids):
            began_at = max(rota.now - 60 * rota.minutes, rota.today.start)
            stations.save(tx, id_, StationTurn(began_at))


def give_up_her_turn(db: Database, device: Device) -> None:
    """She has stopped before her time, so a station may call the next child."""
    with db.reading() as tx:
        is_a_station = rota_of(tx, device.group_id) is not None
    if is_a_station:
        with db.writing() as tx:
            end_turns(tx, device.group_id, [device.player.id])


def give_back_time(tx: Transaction, group_id: int, held_since: int) -> None:
    """The teacher has held the tablets since then, which counts toward nobody's turn."""
    if rota := rota_of(tx, group_id):
        for id_ in filter(replace(rota, now=held_since).is_playing, rota.turns):
            began_at = (rota.turns[id_].began_at or 0) + rota.now - held_since
            stations.save(tx, id_, StationTurn(min(began_at, rota.now)))


def _call_later(tx: Transaction, rota: Rota, child_id: int, seconds: int) -> None:
    if not rota.is_away(child_id):
        until = min(rota.now + seconds, rota.today.stop - 1)
        stations.save(tx, child_id, StationTurn(rota.turns[child_id].began_at, away_until=until))
