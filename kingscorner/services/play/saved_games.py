"""Storing a new game or a tap, within limits that only a runaway script could reach."""

import secrets
from collections import OrderedDict
from collections.abc import Mapping, Sequence
from dataclasses import replace

from kingscorner.language import formats
from kingscorner.language.text import _
from kingscorner.records import Device, Kind, SavedGame, Sitter
from kingscorner.services import clock, tablets
from kingscorner.services.classroom import assigned, directing, turns
from kingscorner.services.errors import Refused
from kingscorner.services.play import progress
from kingscorner.store.database import Transaction
from kingscorner.store.people import players
from kingscorner.store.play import games, plays
from kingscorner.teaching import serialization
from kingscorner.teaching.directions import Wish
from kingscorner.teaching.reply import Reply, State
from kingscorner.teaching.tutor import log
from kingscorner.teaching.tutor.game import Game

GAMES_A_DAY = 5000  # lessons included, for one child or one tablet's guest
TAPS_A_GAME = 20_000  # a match to 100 takes a few thousand

_TABLES_REMEMBERED = 1000
_just_kept: OrderedDict[str, object] = OrderedDict()  # by its JSON, so it is never out of date


def take_up(saved: SavedGame, kind: type[State]) -> State:
    """The state that the last one left still knows its position and its moves."""
    state = _just_kept.pop(saved.state, None)
    return state if isinstance(state, kind) else serialization.load(saved.state, kind)


def open_hers(tx: Transaction, device: Device, game_id: str, *kinds: Kind) -> SavedGame:
    saved = tablets.her_game(tx, device.player, game_id, *kinds)
    admit_to(tx, device, saved)
    return saved


def admit_to(tx: Transaction, device: Device, saved: SavedGame) -> None:
    """Only the play that she was in last is in her hands. An old link leads back to any other."""
    latest = [play.id for play in plays.latest(tx, device.player.id, 1)]
    is_in_hand = saved.is_finished or saved.kind is Kind.TRY or saved.id in latest
    directing.require(tx, device, Wish.GO_ON if is_in_hand else Wish.GO_BACK)


def new(
    kind: Kind, topic: str, sitters: Sequence[Sitter], state: object, *, was_sent: bool = False
) -> SavedGame:
    """With the facts that queries need, since none looks into the state."""
    saved = SavedGame(secrets.token_hex(8), kind, topic, tuple(sitters), serialization.dump(state))
    if kind is not Kind.GAME or not isinstance(state, Game):
        return saved
    is_match, is_last_game = bool(state.rules.target), bool(state.last_game)
    return replace(saved, is_match=is_match, was_sent=was_sent, is_last_game=is_last_game)


def keep_new(
    tx: Transaction,
    kind: Kind,
    topic: str,
    sitters: Sequence[Sitter],
    reply: Reply[State],
    *,
    was_sent: bool = False,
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
    saved = new(kind, topic, sitters, reply.state, was_sent=was_sent)
    games.add_game(tx, saved, reply.log, now)
    player_ids = [sitter.player_id for sitter in sitters if sitter.player_id]
    for partner_id in player_ids if len(player_ids) > 1 else ():
        turns.keep_her_place(tx, players.get_player(tx, partner_id))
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
    is_begun = saved.is_begun or is_finished or log.begins_a_play(reply.log)
    saved = replace(
        saved, revision=saved.revision + 1, state=state, is_finished=is_finished, is_begun=is_begun
    )
    if isinstance(game := reply.state, Game):
        saved = replace(saved, news=game.news.mark, earned_certificate=game.earns_certificate)
    games.save_game(tx, saved, reply.log, clock.now())
    return saved


def keep_news(tx: Transaction, saved: SavedGame, game: Game) -> None:
    """A change that moves no card."""
    games.save_news(tx, replace(saved, state=serialization.dump(game), news=game.news.mark))


def keep_scores(tx: Transaction, finished: SavedGame, scores: Mapping[int, int]) -> None:
    """By seat. It may do an assignment for each child who gets one."""
    games.save_scores(tx, finished.id, scores)
    for player_id in filter(None, (finished.sitters[seat].player_id for seat in scores)):
        assigned.settle(tx, player_id, finished)
        progress.keep_her_gains(tx, player_id)
