"""Playing a game: opening its table, and tapping it."""

from dataclasses import dataclass, replace
from random import Random

from kingscorner.bots import Bot
from kingscorner.records import Device, Kind, Player, SavedGame, Sitter
from kingscorner.services import clock, tablets
from kingscorner.services.play import progress, saved_games
from kingscorner.store.database import Database, Transaction
from kingscorner.store.people import players
from kingscorner.store.play import attempts, games
from kingscorner.teaching import serialization, tutor
from kingscorner.teaching.reply import Reply
from kingscorner.teaching.turn import Tap
from kingscorner.teaching.tutor import log, prompts, scene
from kingscorner.teaching.tutor.game import Game
from kingscorner.teaching.tutor.scene import Scene

_KINDS = (Kind.GAME, Kind.TRY)


@dataclass(frozen=True)
class Table:
    id: str
    revision: int
    scene: Scene


def open_table(db: Database, token: str, game_id: str) -> Table:
    with db.reading() as tx:
        device = tablets.find(tx, token)
        saved = tablets.her_game(tx, device.player, game_id, *_KINDS)
        game, _ = _take_up(tx, device, saved)
    was_just_dealt = saved.revision == 0 and saved.kind is Kind.GAME
    return _as_it_stands(saved, game, viewer_of(saved, device.player), was_just_dealt)


def tap_table(
    db: Database, token: str, game_id: str, revision: int, tap: Tap, rng: Random
) -> Table:
    """The tap is stored before it is answered. One from an older table changes nothing."""
    with db.playing() as tx:
        device = tablets.find(tx, token)
        saved = tablets.her_game(tx, device.player, game_id, *_KINDS, to_change=True)
        before, player = _take_up(tx, device, saved)
        viewer = viewer_of(saved, device.player)
        if revision != saved.revision or before.waits_for_another(viewer):
            return _as_it_stands(saved, before, viewer)
        reply = tutor.act(before, tap, rng, viewer)
        if before.is_her_choice and log.has_a_move(reply.log):
            reply.state = replace(reply.state, is_her_choice=False)
        game = reply.state
        saved = saved_games.keep_tap(tx, saved, reply, is_finished=bool(game.winners))
        if player:
            _record_her_play(tx, player, saved, before, reply)
        if saved.kind is Kind.GAME and game.winners and not before.winners:
            _record_the_result(tx, device, saved, game)
    shown = replace(scene.of_a_game(game, reply.steps, viewer), picked=reply.picked)
    return Table(saved.id, saved.revision, shown)


def viewer_of(saved: SavedGame, player: Player) -> int | None:
    """The child who dealt passes her tablet round. Any other, on her own, keeps to her seat."""
    ids = [sitter.player_id for sitter in saved.sitters]
    return None if ids[0] in (None, player.id) else ids.index(player.id)


def _take_up(tx: Transaction, device: Device, saved: SavedGame) -> tuple[Game, Player | None]:
    """The game, at its holder's present level of help; and her, if this goes into her record."""
    game = serialization.load(saved.state, Game)
    player = _seated(tx, device, saved.sitters[game.holder]) if saved.kind is Kind.GAME else None
    return (prompts.with_help(game, player.fading) if player else game), player


def _as_it_stands(
    saved: SavedGame, game: Game, viewer: int | None, was_just_dealt: bool = False
) -> Table:
    game = tutor.cover(game)
    steps = tutor.greet(game, was_just_dealt=was_just_dealt, viewer=viewer)
    return Table(saved.id, saved.revision, scene.of_a_game(game, steps, viewer))


def _seated(tx: Transaction, device: Device, sitter: Sitter) -> Player | None:
    """A tablet that has left its group writes no more to the records of that group's children."""
    if sitter.player_id is None:
        return None
    if sitter.player_id == device.player.id:
        return device.player
    return next((c for c in tablets.children_at(tx, device) if c.id == sitter.player_id), None)


def _record_her_play(
    tx: Transaction, player: Player, saved: SavedGame, before: Game, reply: Reply[Game]
) -> None:
    attempts.add_attempts(tx, player.id, saved, reply.attempts, clock.now())
    fading = reply.state.seats[before.holder].fading
    has_chosen = before.is_her_choice and not reply.state.is_her_choice
    if fading != player.fading or has_chosen:
        now = players.get_player_to_change(tx, player.id)
        if now.fading == player.fading:
            now = replace(now, fading=fading)
        if has_chosen and not now.variant_is_fixed:
            now = replace(now, variant=before.rules.variant)
        players.save_learning(tx, now)


def _record_the_result(tx: Transaction, device: Device, saved: SavedGame, game: Game) -> None:
    scores = {
        seat: int(seat in game.winners)
        for seat, sitter in enumerate(saved.sitters)
        if sitter.player_id is None or _seated(tx, device, sitter)
    }
    games.save_scores(tx, saved.id, scores)
    player_id = saved.sitters[0].player_id
    if player_id and all(seat.bot is Bot.GENTLE for seat in game.seats[1:]):
        player = players.get_player_to_change(tx, player_id)
        has_won = 0 in game.winners
        players.save_learning(
            tx, progress.with_a_result(player, game.rules.variant, has_won=has_won)
        )
