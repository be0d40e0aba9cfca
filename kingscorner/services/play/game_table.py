"""Playing a game: opening its table, and tapping it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from random import Random

from kingscorner.bots import Bot
from kingscorner.records import CardStyle, Device, Kind, Player, SavedGame
from kingscorner.services import clock, daily_limit, tablets
from kingscorner.services.classroom import assigned, directing
from kingscorner.services.play import card_styles, pair_game, progress, saved_games, seating
from kingscorner.speech.lines import real_cards
from kingscorner.store.database import Database, Transaction
from kingscorner.store.people import players
from kingscorner.store.play import attempts
from kingscorner.teaching import tutor
from kingscorner.teaching.directions import Wish
from kingscorner.teaching.reply import Reply
from kingscorner.teaching.steps import Step
from kingscorner.teaching.turn import Tap
from kingscorner.teaching.tutor import log, prompts, scene
from kingscorner.teaching.tutor.game import Game
from kingscorner.teaching.tutor.scene import GameScene

_KINDS = (Kind.GAME, Kind.TRY)


@dataclass(frozen=True)
class Table:
    id: str
    revision: int
    scene: GameScene
    has_sound: bool
    is_watched: bool = False  # another child's tablet may change it
    may_play_again: bool = True  # no daily limit is reached, and no station's turn is up
    her_seat: int = 0  # of the one who is signed in, at a pair's table

    @property
    def turn_mark(self) -> str:
        """Changes when a watched table must be drawn again, and not with each move elsewhere."""
        return str(self.scene.waits_for or self.revision)


def open_table(db: Database, token: str, game_id: str) -> Table:
    with db.reading() as tx:
        device = tablets.find(tx, token)
        saved = saved_games.open_hers(tx, device, game_id, *_KINDS)
        was_just_dealt = saved.revision == 0 and saved.kind is Kind.GAME
        return _as_it_stands(tx, device, saved, was_just_dealt=was_just_dealt)


def turn_at(db: Database, token: str, game_id: str) -> str:
    """For a watched table. Looking is no tap, so no tablet is turned away."""
    with db.reading() as tx:
        device = tablets.find(tx, token)
        saved = tablets.her_game(tx, device.player, game_id, *_KINDS)
        return _as_it_stands(tx, device, saved).turn_mark


def tap_table(
    db: Database, token: str, game_id: str, revision: int, tap: Tap, rng: Random
) -> Table:
    """The tap is stored before it is answered. One from an older table changes nothing."""
    with db.playing() as tx:
        device = tablets.find(tx, token)
        directing.require(tx, device, Wish.GO_ON)
        saved = tablets.her_game(tx, device.player, game_id, *_KINDS, to_change=True)
        before, player, news = _take_up(tx, device, saved)
        viewer = seating.viewer_at(device, saved, before)
        if revision != saved.revision or before.waits_for_another(viewer):
            return _as_it_stands(tx, device, saved)
        reply = tutor.act(seating.sit_down(device, viewer, before), tap, rng, viewer)
        if before.is_her_choice and log.has_a_move(reply.log):
            reply.state = replace(reply.state, is_her_choice=False)
        game = reply.state
        saved = saved_games.keep_tap(tx, saved, reply, is_finished=bool(game.winners))
        if player:
            _record_her_play(tx, player, saved, before, reply)
        if player and player.id != device.player.id:
            assigned.count_as_her_turn(tx, player)
        if saved.kind is Kind.GAME and game.winners and not before.winners:
            _record_the_result(tx, device, saved, game)
        if game.holder == before.holder and not (game.is_passing or game.position.is_over):
            reply.steps += news
        shown = replace(scene.of_a_game(game, reply.steps, viewer), picked=reply.picked)
        return _table(tx, device, saved, game, shown)


def swap_cards(db: Database, token: str, game_id: str, revision: int, style: CardStyle) -> Table:
    """It is no move, so the game stays as it is. The choice holds for her later games too."""
    with db.playing() as tx:
        device = tablets.find(tx, token)
        directing.require(tx, device, Wish.GO_ON)
        saved = tablets.her_game(tx, device.player, game_id, *_KINDS)
        game = _take_up(tx, device, saved)[0]
        viewer = seating.viewer_at(device, saved, game)
        player = _whose_cards(tx, device, saved, game)
        is_her_turn = not (
            game.is_passing or game.position.is_over or game.waits_for_another(viewer)
        )
        if revision != saved.revision or not is_her_turn or not _may_swap(player, game):
            return _as_it_stands(tx, device, saved)
        players.save_chosen_cards(tx, player.id, style)
        steps = [Step(real_cards.HERE_ARE[style]), *prompts.reminder(game)]
        shown = scene.of_a_game(game, steps, viewer)
        return _table(tx, tablets.find(tx, token), saved, game, shown)


def _take_up(
    tx: Transaction, device: Device, saved: SavedGame
) -> tuple[Game, Player | None, list[Step]]:
    """The game at its holder's present level of help; her, if it counts; and Owl's word of that."""
    game = seating.with_their_languages(tx, device, saved, saved_games.take_up(saved, Game))
    if saved.kind is not Kind.GAME:
        return game, None, []
    if game.is_pair:
        game = pair_game.brought_up_to_date(game, _players_here(tx, device, saved))
    if (player := seating.player_of(tx, device, saved.sitters[game.holder])) is None:
        return game, None, []
    if game.last_game and player.fixed_cards is CardStyle.OURS:
        # Her certificate speaks of standard cards only if she has had them all the way.
        game = replace(game, last_game=CardStyle.OURS)
    news = [] if game.last_game else prompts.on_a_new_level(game.seat.fading, player.fading)
    return prompts.with_help(game, player.fading), player, news


def _as_it_stands(
    tx: Transaction, device: Device, saved: SavedGame, *, was_just_dealt: bool = False
) -> Table:
    game = tutor.cover(_take_up(tx, device, saved)[0])
    viewer = seating.viewer_at(device, saved, game)
    steps = tutor.greet(game, was_just_dealt=was_just_dealt, viewer=viewer)
    if _may_swap(device.player, game) and not (game.is_shared or game.position.is_over):
        cue = -1 if was_just_dealt else 0  # the cards come first, and what she must do last
        steps[cue:cue] = card_styles.word_of_the_swap(tx, device.player)
    return _table(tx, device, saved, game, scene.of_a_game(game, steps, viewer))


def _whose_cards(tx: Transaction, device: Device, saved: SavedGame, game: Game) -> Player:
    """Each child who takes the tablet gets her own. A visitor plays with its owner's."""
    return seating.player_of(tx, device, saved.sitters[game.holder]) or device.player


def _may_swap(player: Player, game: Game) -> bool:
    return player.may_swap_cards and not (game.last_game or game.is_pair)


def _table(
    tx: Transaction, device: Device, saved: SavedGame, game: Game, shown: GameScene
) -> Table:
    if game.is_pair:
        return _table_for_two(tx, device, saved, replace(shown, language=game.seat.language))
    is_at_another = game.is_shared and (
        game.holder not in seating.viewer_at(device, saved, game).seats_here
    )
    player = device.player if shown.waits_for else _whose_cards(tx, device, saved, game)
    shown = replace(
        shown,
        card_style=game.last_game or player.card_style,
        may_swap_cards=_may_swap(player, game),
        language=(device.player if is_at_another else player).language,
    )
    ids = [sitter.player_id for sitter in saved.sitters if sitter.player_id]
    must_stop = saved.is_finished and _must_stop(
        tx, device, (players.get_player(tx, i) for i in ids)
    )
    is_watched = shown.is_passing and len(ids) > 1
    return Table(
        saved.id, saved.revision, shown, device.player.has_sound, is_watched, not must_stop
    )


def _table_for_two(tx: Transaction, device: Device, saved: SavedGame, shown: GameScene) -> Table:
    """They share the piles, so the cards are standard only if both are used to those."""
    here = _players_here(tx, device, saved)
    hands = [
        replace(hand, nickname=player.nickname, crown=player.crown) if player else hand
        for hand, player in zip(shown.pair, here, strict=True)
    ]
    is_standard = all(player.card_style is CardStyle.STANDARD for player in here if player)
    style = CardStyle.STANDARD if is_standard else CardStyle.OURS
    must_stop = saved.is_finished and _must_stop(tx, device, filter(None, here))
    shown, hers = replace(shown, pair=hands, card_style=style), here.index(device.player)
    has_sound = device.player.has_sound
    return Table(
        saved.id, saved.revision, shown, has_sound, may_play_again=not must_stop, her_seat=hers
    )


def _must_stop(tx: Transaction, device: Device, at_the_table: Iterable[Player]) -> bool:
    return not directing.direction_for(tx, device, Wish.BEGIN).lets_her_play or any(
        daily_limit.is_time_to_rest(tx, player, device.group_id) for player in at_the_table
    )


def _players_here(tx: Transaction, device: Device, saved: SavedGame) -> list[Player | None]:
    return [seating.player_of(tx, device, sitter) for sitter in saved.sitters]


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
        if sitter.player_id is None or seating.player_of(tx, device, sitter)
    }
    saved_games.keep_scores(tx, saved, scores)
    player_id = saved.sitters[0].player_id
    if player_id and all(seat.bot is Bot.GENTLE for seat in game.seats[1:]):
        player = players.get_player_to_change(tx, player_id)
        has_won = 0 in game.winners
        players.save_learning(
            tx, progress.with_a_result(player, game.rules.variant, has_won=has_won)
        )
