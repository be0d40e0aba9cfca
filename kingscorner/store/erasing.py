"""Deleting for good. Foreign keys take each game's seats, log and attempts along with it."""

from collections.abc import Sequence

from sqlalchemy import ColumnElement, delete, exists, func, insert, select, update

from kingscorner.store.classroom import assignments, small_groups, stations
from kingscorner.store.database import Transaction
from kingscorner.store.play import seat_links
from kingscorner.store.tables import (
    attempts,
    deleted_players,
    devices,
    games,
    groups,
    guesses,
    invitations,
    join_codes,
    last_members,
    memberships,
    players,
    seats,
    sessions,
    visit_times,
)

_SEATS_AT_ONCE = 4
# As rows of `last_members`.
MEMBERS = select(memberships, groups.c.created_at.label("group_created_at")).join(groups)


def delete_players(tx: Transaction, ids: Sequence[int]) -> None:
    """A game that someone else played in too stays, with a nameless seat."""
    _delete_games(tx, ids, seats.c.player_id.in_(ids))
    tx.execute(delete(players).where(players.c.id.in_(ids)))


def begin_deleting(tx: Transaction, ids: Sequence[int]) -> None:
    """Erases who they were, and every way to reach them. `delete_a_little` does the rest."""
    if not ids:
        return
    tx.execute(insert(deleted_players), [{"player_id": id_} for id_ in ids])
    tx.execute(delete(devices).where(devices.c.guest_id.in_(ids)))
    leave_the_group(tx, ids)
    assignments.forget(tx, ids)
    blank = dict.fromkeys(("group_id", "nickname", "face", "color", "crown", "report_link_hash"))
    tx.execute(update(players).where(players.c.id.in_(ids)).values(**blank, secret=""))


def leave_the_group(tx: Transaction, ids: Sequence[int]) -> None:
    """Its tablets, its small groups, its line for a turn, any partner in it, and its visitors."""
    seat_links.end_those_of_players(tx, ids)
    tx.execute(update(devices).where(devices.c.player_id.in_(ids)).values(player_id=None))
    small_groups.take_out(tx, ids)
    stations.forget(tx, ids)
    assignments.leave_the_group(tx, ids)


def delete_a_little(tx: Transaction) -> bool:
    """A few games of a deleted player, or at last her own row. False when nobody is left."""
    if (her := tx.scalar(select(func.min(deleted_players.c.player_id)))) is None:
        return False
    query = select(seats.c.id, seats.c.game_id).where(seats.c.player_id == her)
    some = dict(tx.execute(query.limit(_SEATS_AT_ONCE)).all())
    if not some:
        delete_players(tx, [her])
    elif _delete_games(tx, [her], seats.c.id.in_(some)) < len(some):  # the others are shared
        in_those = select(attempts.c.id, attempts.c.player_id).where(
            attempts.c.game_id.in_(some.values())
        )
        hers = [id_ for id_, player_id in tx.execute(in_those) if player_id == her]
        tx.execute(delete(attempts).where(attempts.c.id.in_(hers)))
        tx.execute(update(seats).where(seats.c.id.in_(some)).values(player_id=None))
    return True


def _delete_games(tx: Transaction, ids: Sequence[int], their_seats: ColumnElement[bool]) -> int:
    other = seats.alias()
    is_shared = exists().where(
        other.c.game_id == seats.c.game_id,
        other.c.player_id.is_not(None),
        other.c.player_id.not_in(ids),
    )
    theirs_alone = select(seats.c.game_id).where(their_seats, ~is_shared)
    return tx.execute(delete(games).where(games.c.id.in_(theirs_alone))).rowcount


def delete_group(tx: Transaction, group_id: int) -> None:
    its_members = MEMBERS.where(groups.c.id == group_id)
    tx.execute(insert(last_members).from_select(list(last_members.c), its_members))
    tx.execute(delete(groups).where(groups.c.id == group_id))


def idle_guests(tx: Transaction, since: int, count: int) -> list[tuple[int, int | None]]:
    """Each guest's id, and her tablet's if it has joined a group."""
    has_played = exists().where(
        seats.c.player_id == players.c.id, games.c.id == seats.c.game_id, games.c.played_at > since
    )
    has_visited = exists().where(visit_times.c.player_id == players.c.id, visit_times.c.at > since)
    is_joined = (devices.c.guest_id == players.c.id) & devices.c.group_id.is_not(None)
    query = (
        select(players.c.id, devices.c.id)
        .outerjoin_from(players, devices, is_joined)
        .where(players.c.group_id.is_(None), players.c.created_at <= since)
        .where(~has_played, ~has_visited)
        .where(players.c.id.not_in(select(deleted_players.c.player_id)))
        .limit(count)
        .with_for_update(of=players, skip_locked=True)
    )
    return [(guest_id, device_id) for guest_id, device_id in tx.execute(query)]


def last_played_at(tx: Transaction) -> int | None:
    moment: int | None = tx.scalar(select(func.max(games.c.played_at)))
    return moment


def lock_sessions_ahead(tx: Transaction, after: int, locked_since: int) -> None:
    """Stamped by a clock that was ahead, they must not open when that time comes round."""
    ahead = update(sessions).where(sessions.c.active_at > after)
    tx.execute(ahead.values(is_locked=True, active_at=locked_since))


def delete_expired(tx: Transaction, now: int, sessions_since: int, guesses_since: int) -> None:
    tx.execute(delete(invitations).where(invitations.c.expires_at <= now))
    tx.execute(delete(join_codes).where(join_codes.c.expires_at <= now))
    seat_links.delete_expired(tx, now)
    tx.execute(delete(sessions).where(sessions.c.active_at <= sessions_since))
    tx.execute(delete(guesses).where(guesses.c.at <= guesses_since))
