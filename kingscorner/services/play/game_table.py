"""Playing a game: opening its table, and tapping it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from kingscorner.records import CardStyle, Kind, Player, SavedGame
from kingscorner.services import clock, tablets
from kingscorner.services.classroom import assigned, directing
from kingscorner.services.play import card_styles, new_game, results, saved_games
from kingscorner.services.play.seats import far_seats, seating, visiting
from kingscorner.services.play.seats.far_seats import FarSeat
from kingscorner.services.play.seats.seating import OpenGame
from kingscorner.speech.lines import company, endings, real_cards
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


@dataclass(frozen=True)
class Table:
    id: str
    revision: int
    scene: GameScene
    has_sound: bool
    her_seat: int  # of the one who is signed in, or of the visitor
    is_a_visitors: bool
    events: int | None  # of the game so far; none if no other device can add to them
    far_seats: Sequence[FarSeat]
    may_play_again: bool  # no daily limit is reached, and no station's turn is up
    is_dealt_again: bool
    is_visit_over: bool  # so her own big button leads on

    @property
    def empty_seats(self) -> list[FarSeat]:
        return [seat for seat in self.far_seats if seat.is_empty]


def open_table(db: Database, token: str, game_id: str, seen: int | None = None) -> Table:
    """A device that has `seen` so many of the game's events is shown the rest."""
    with db.reading() as tx:
        hers = seating.arrive(tx, token, game_id)
        if not hers.link:
            saved_games.admit_to(tx, hers.device, hers.saved)
        has_moved = seating.has_changed_tablets(hers)
        table = None if has_moved else _as_it_stands(tx, token, hers, seen, was_opened=True)
        is_timed = visiting.whose_time(tx, hers)
    if is_timed:
        visiting.note_a_look(db, hers)
    if table:
        return table
    with db.playing() as tx:
        hers = seating.arrive(tx, token, game_id, to_change=True)
        hers = replace(hers, game=seating.sit_down(hers))
        saved_games.keep_news(tx, hers.saved, hers.game)
        return _as_it_stands(tx, token, hers, was_opened=True)


def tap_table(
    db: Database, token: str, game_id: str, revision: int, tap: Tap, rng: Random
) -> Table:
    """The tap is stored before it is answered. One from an older table changes nothing."""
    with db.playing() as tx:
        hers = _arrive_to_tap(tx, token, game_id)
        visiting.note_a_tap(tx, hers)
        before, player, news = _take_up(tx, hers)
        if revision != hers.saved.revision or before.waits_for_another(hers.viewer):
            return _as_it_stands(tx, token, hers)
        reply = tutor.act(before, tap, rng, hers.viewer)
        if before.is_her_choice and log.has_a_move(reply.log):
            reply.state = replace(reply.state, is_her_choice=False)
        game = reply.state
        saved = saved_games.keep_tap(tx, hers.saved, reply, is_finished=bool(game.winners))
        hers = replace(hers, saved=saved, game=game)
        if player:
            _record_her_play(tx, player, saved, before, reply)
        if player and player.id != hers.device.player.id:
            assigned.count_as_her_turn(tx, player)
        if saved.kind is Kind.GAME and game.winners and not before.winners:
            results.record(tx, hers)
        if game.holder == before.holder and not (game.is_passing or game.position.is_over):
            reply.steps += news
        shown = replace(scene.of_a_game(game, reply.steps, hers.viewer), picked=reply.picked)
        return _table(tx, token, hers, shown)


def swap_cards(db: Database, token: str, game_id: str, revision: int, style: CardStyle) -> Table:
    """It is no move, so the game stays as it is. The choice holds for her later games too."""
    with db.playing() as tx:
        hers = _arrive_to_tap(tx, token, game_id)
        hers = replace(hers, game=_take_up(tx, hers)[0])
        game, player = hers.game, _whose_cards(tx, hers)
        is_her_turn = not (
            game.is_passing or game.position.is_over or game.waits_for_another(hers.viewer)
        )
        if revision != hers.saved.revision or not is_her_turn or not _may_swap(player, game):
            return _as_it_stands(tx, token, hers)
        players.save_chosen_cards(tx, player.id, style)
        steps = [Step(real_cards.HERE_ARE[style]), *prompts.reminder(game)]
        shown = scene.of_a_game(game, steps, hers.viewer)
        return _table(tx, token, replace(hers, device=tablets.find(tx, token)), shown)


def _arrive_to_tap(tx: Transaction, token: str, game_id: str) -> OpenGame:
    device = tablets.find(tx, token)
    directing.require(tx, device, Wish.GO_ON)
    return seating.arrive(tx, token, game_id, device, to_change=True)


def _take_up(tx: Transaction, hers: OpenGame) -> tuple[Game, Player | None, list[Step]]:
    """The game at its holder's present level of help; her, if it counts; and Owl's word of that."""
    game = seating.brought_up_to_date(tx, hers)
    if hers.saved.kind is not Kind.GAME:
        return game, None, []
    if (player := hers.player_at(tx, game.holder)) is None:
        return tutor.uncover(game, hers.viewer), None, []
    if game.last_game and player.fixed_cards is CardStyle.OURS:
        # Her certificate speaks of standard cards only if she has had them all the way.
        game = replace(game, last_game=CardStyle.OURS)
    news = [] if game.last_game else prompts.on_a_new_level(game.seat.fading, player.fading)
    return tutor.uncover(prompts.with_help(game, player.fading), hers.viewer), player, news


def _as_it_stands(
    tx: Transaction,
    token: str,
    hers: OpenGame,
    seen: int | None = None,
    *,
    was_opened: bool = False,
) -> Table:
    player, viewer = hers.device.player, hers.viewer
    game = tutor.cover(_take_up(tx, hers)[0], viewer)
    was_just_dealt = was_opened and hers.saved.revision == 0 and hers.saved.kind is Kind.GAME
    if seen is None or was_just_dealt:
        steps = [] if seen is None else game.news.since(seen)
        steps += tutor.greet(game, was_just_dealt=was_just_dealt, viewer=viewer)
    else:
        steps = tutor.catch_up(game, viewer, seen)
    if _may_swap(player, game) and not (game.is_shared or game.position.is_over):
        cue = -1 if was_just_dealt else 0  # the cards come first, and what she must do last
        steps[cue:cue] = card_styles.word_of_the_swap(tx, player)
    return _table(tx, token, replace(hers, game=game), scene.of_a_game(game, steps, viewer))


def _whose_cards(tx: Transaction, hers: OpenGame) -> Player:
    """Each child who takes the tablet gets her own. A friend plays with its owner's."""
    return hers.player_at(tx, hers.game.seen_by(hers.viewer).holder) or hers.device.player


def _may_swap(player: Player, game: Game) -> bool:
    return player.may_swap_cards and not (game.last_game or game.is_pair)


def _table(tx: Transaction, token: str, hers: OpenGame, shown: GameScene) -> Table:
    saved, game = hers.saved, hers.game
    far = far_seats.seen_from(tx, token, hers)
    shown = (_for_two if game.is_pair else _for_one)(tx, hers, shown)
    if awaited := [seat for seat in far if seat.is_empty]:
        line = company.SHOW_THE_CODE if awaited[0].offer else company.NEEDS_A_CODE
        shown = replace(shown, steps=[Step(line)], idle_prompts=())
    children = [sitter for sitter in saved.sitters if sitter.player_id]
    is_watched = game.is_passed_round and (children[1:] or game.is_on_several_devices(hers.viewer))
    has_left = visiting.is_over(tx, hers)
    return Table(
        saved.id,
        saved.revision,
        shown,
        hers.device.player.has_sound,
        hers.viewer.seat,
        is_a_visitors=hers.link is not None,
        events=game.news.count if is_watched else None,
        far_seats=far,
        may_play_again=saved.is_finished and not has_left and new_game.may_play_again(tx, hers),
        is_dealt_again=bool(game.next_id),
        is_visit_over=has_left,
    )


def _for_one(tx: Transaction, hers: OpenGame, shown: GameScene) -> GameScene:
    player, game = _whose_cards(tx, hers), hers.game
    if hers.link and shown.ending:  # a tricky turn is tried again on a child's own tablet
        steps = [step for step in shown.steps if step.line != endings.TRY_IT_AGAIN]
        shown = replace(shown, steps=steps, ending=replace(shown.ending, has_missed_chance=False))
    return replace(
        shown,
        card_style=game.last_game or player.card_style,
        may_swap_cards=_may_swap(player, game) and not shown.waits_for,
        at_the_gate=() if hers.link else shown.at_the_gate,
        language=player.language,
    )


def _for_two(tx: Transaction, hers: OpenGame, shown: GameScene) -> GameScene:
    """They share the piles, so the cards are standard only if both are used to those."""
    here = [hers.player_at(tx, seat) for seat in (0, 1)]
    hands = [
        replace(hand, nickname=player.nickname, crown=player.crown) if player else hand
        for hand, player in zip(shown.pair, here, strict=True)
    ]
    is_standard = all(player.card_style is CardStyle.STANDARD for player in here if player)
    style = CardStyle.STANDARD if is_standard else CardStyle.OURS
    return replace(shown, pair=hands, card_style=style, language=hers.game.seat.language)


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
