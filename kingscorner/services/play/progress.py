"""Where a child is in her learning: her current game, her level of help and her gentle bot."""

from collections import Counter
from dataclasses import replace

from kingscorner.bots import Bot, level
from kingscorner.game.rules import Variant
from kingscorner.records import Fading, Help, Player
from kingscorner.store.database import Transaction
from kingscorner.store.people import players
from kingscorner.store.play import attempts, games, plays, results
from kingscorner.teaching import serialization
from kingscorner.teaching.knowledge.for_a_game import knows_of
from kingscorner.teaching.knowledge.skills import RECENT_ATTEMPTS
from kingscorner.teaching.knowledge.table import KNOWN_TO_A_CARD_PLAYER
from kingscorner.teaching.progress import path
from kingscorner.teaching.progress.record import Record
from kingscorner.teaching.puzzles.lessons import BY_ID
from kingscorner.teaching.tutor import fading
from kingscorner.teaching.tutor.game import Game
from kingscorner.teaching.tutor.knows import Knows

RECENT_PLAYS = 100  # enough to go round every lesson twice, with games in between


def record_of(tx: Transaction, player: Player) -> Record:
    record = Record(
        player.variant,
        player.variant_is_fixed,
        {id_: stars for id_, stars in games.best_stars(tx, player.id).items() if id_ in BY_ID},
        plays.own_games(tx, player.id),
        plays.latest(tx, player.id, RECENT_PLAYS),
        attempts.latest_attempts(tx, player.id, RECENT_ATTEMPTS),
        plays.latest_with_a_certificate(tx, player.id) is not None,
        {*player.taken_as_known, *(KNOWN_TO_A_CARD_PLAYER if player.plays_cards else ())},
        player.gained,
        results.wins_by_bot(tx, player.id),
        player.dials,
    )
    proofs = record.knowledge.proofs
    if proofs.keys() <= player.gained.keys():
        return record
    times = attempts.latest_times(tx, player.id, RECENT_ATTEMPTS)
    return replace(record, gained={s: times[age] for s, age in proofs.items()} | player.gained)


def what_she_knows(tx: Transaction, player: Player) -> Knows:
    record = record_of(tx, player)
    return knows_of(record.knowledge, record.played, plays_cards=player.plays_cards)


def keep_her_gains(tx: Transaction, player_id: int) -> None:
    """Only her latest attempts are read, and a crown must outlast those that won it."""
    player = players.get_player_to_change(tx, player_id)
    if (gained := dict(record_of(tx, player).gained)) != player.gained:
        players.save_gained(tx, player_id, gained)


def work_out_her_gains_again(tx: Transaction, player: Player) -> None:
    """After plays have joined or left her record. Those too old to be read again stay."""
    times = attempts.latest_times(tx, player.id, RECENT_ATTEMPTS)
    oldest = times[-1] if len(times) == RECENT_ATTEMPTS else 0
    players.save_gained(tx, player.id, {s: at for s, at in player.gained.items() if at < oldest})
    keep_her_gains(tx, player.id)


def set_plays_cards(tx: Transaction, player: Player, value: bool) -> Player:
    """She then skips the little game and the first glows, unless a grown-up has fixed those."""
    if value and not player.plays_cards:
        if player.variant is Variant.LITTLE and not player.variant_is_fixed:
            player = replace(player, variant=Variant.EASY)
        if player.fading.level is Help.AT_ONCE and not player.fading.is_fixed:
            player = replace(player, fading=Fading(Help.AFTER_THINKING))
    player = replace(player, plays_cards=value)
    players.save_profile(tx, player)
    players.save_learning(tx, player)
    return player


def last_game(tx: Transaction, player: Player) -> Variant:
    return path.last_game(plays.latest(tx, player.id, RECENT_PLAYS))


def set_her_dial(tx: Transaction, player_id: int, game: Game) -> None:
    """After a game against gentle bots alone, which says whether they were gentle enough."""
    player, variant = players.get_player_to_change(tx, player_id), game.rules.variant
    nth = plays.count_against(tx, player_id, Bot.GENTLE, variant)
    dials = level.after_a_game(player.dials, variant, nth, game.form, has_won=0 in game.winners)
    players.save_learning(tx, replace(player, dials=dials))


def work_out_again(tx: Transaction, player: Player) -> None:
    """From her record, after games have joined or left it. What a grown-up fixed stays."""
    if not player.variant_is_fixed:
        player = replace(player, variant=last_game(tx, player))
    if not player.fading.is_fixed:
        first_tries = attempts.first_tries_in_games(tx, player.id, RECENT_ATTEMPTS)
        player = replace(player, fading=fading.from_her_record(first_tries))
    players.save_learning(tx, replace(player, dials=_dials_from_her_games(tx, player.id)))


def _dials_from_her_games(tx: Transaction, player_id: int) -> dict[Variant, float]:
    dials: dict[Variant, float] = {}
    played = Counter[Variant]()
    for state, has_won in plays.results_against(tx, player_id, Bot.GENTLE):
        game = serialization.load(state, Game)
        variant = game.rules.variant
        played[variant] += 1
        dials = level.after_a_game(dials, variant, played[variant], game.form, has_won=has_won)
    return dials
