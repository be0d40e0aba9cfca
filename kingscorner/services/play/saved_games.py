"""Storing a new game or a tap, within limits that only a runaway script could reach."""

import secrets
from collections import OrderedDict
from collections.abc import Mapping, Sequence
from dataclasses import replace

from kingscorner.language import formats
from kingscorner.language.text import _
from kingscorner.records import Kind, SavedGame, Sitter
from kingscorner.services import clock
from kingscorner.services.errors import Refused
from kingscorner.services.play import assigned
from kingscorner.services.tablets import station
from kingscorner.store.database import Transaction
from kingscorner.store.people import players
from kingscorner.store.play import games
from kingscorner.teaching import serialization
from kingscorner.teaching.reply import Reply, State

GAMES_A_DAY = 5000  # lessons included, for one child or one tablet's guest
TAPS_A_GAME = 20_000  # a match to 100 takes a few thousand

_TABLES_REMEMBERED = 1000
_just_kept: OrderedDict[str, object] = OrderedDict()  # by its JSON, so it is never out of date


def take_up(saved: SavedGame, kind: type[State]) -> State:
    """The state that the last one left still knows its position and its moves."""
    state = _just_kept.pop(saved.state, None)
    return state if isinstance(state, kind) else serialization.load(saved.state, kind)


def new_id() -> str:
    return secrets.token_hex(8)


def keep_new(
    tx: Transaction, kind: Kind, topic: str, sitters: Sequence[Sitter], reply: Reply[State]
) -> str:
    """Returns the new game's id."""
    now = clock.now()
    for sitter in sitters:
        started_at = sitter.player_id and games.nth_latest_start(tx, sitter.player_id, GAMES_A_DAY)
        if started_at and started_at > now - clock.DAY:
            raise Refused(
                _(
                    "That makes %(most)s games in one day. Play again tomorrow.",
                    most=formats.number(GAMES_A_DAY),
                )
            )
    saved = SavedGame(new_id(), kind, topic, tuple(sitters), serialization.dump(reply.state))
    games.add_game(tx, saved, reply.log, now)
    player_ids = [sitter.player_id for sitter in sitters if sitter.player_id]
    for partner_id in player_ids if len(player_ids) > 1 else ():
        station.keep_her_place(tx, players.get_player(tx, partner_id))
    return saved.id


def keep_tap(
    tx: Transaction, saved: SavedGame, reply: Reply[State], *, is_finished: bool
) -> SavedGame:
    if saved.revision >= TAPS_A_GAME:
        raise Refused(
            _(
                "This game has had %(most)s taps. Please start a new one.",
                most=formats.number(TAPS_A_GAME),
            )
        )
    state = serialization.dump(reply.state)
    _just_kept[state] = reply.state
    if len(_just_kept) > _TABLES_REMEMBERED:
        _just_kept.popitem(last=False)
    saved = replace(saved, revision=saved.revision + 1, state=state, is_finished=is_finished)
    games.save_game(tx, saved, reply.log, clock.now())
    return saved


def keep_scores(tx: Transaction, finished: SavedGame, scores: Mapping[int, int]) -> None:
    """By seat. It may do an assignment for each child who gets one."""
    games.save_scores(tx, finished.id, scores)
    for player_id in filter(None, (finished.sitters[seat].player_id for seat in scores)):
        assigned.settle(tx, player_id, finished)
