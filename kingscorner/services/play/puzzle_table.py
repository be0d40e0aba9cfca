"""Lessons, practice rounds, card chains and second tries. A check comes in the same way."""

from dataclasses import dataclass, replace
from random import Random

from kingscorner.game.piles import Pile
from kingscorner.language.text import _
from kingscorner.records import ROUNDS, CardStyle, Device, Kind, Player, SavedGame, Sitter
from kingscorner.services import clock, tablets
from kingscorner.services.classroom import directing
from kingscorner.services.errors import NotFound
from kingscorner.services.play import card_styles, check_table, progress, saved_games
from kingscorner.services.play.check_table import CheckTable
from kingscorner.services.play.seats import seating
from kingscorner.speech.lines.real_cards import NOW_YOURS_ARE_REAL
from kingscorner.store.database import Database, Transaction
from kingscorner.store.play import attempts, games, plays
from kingscorner.teaching import serialization
from kingscorner.teaching.directions import Wish
from kingscorner.teaching.progress import path
from kingscorner.teaching.puzzles import puzzle, rounds
from kingscorner.teaching.puzzles.chains import WAY_OUT, game_for
from kingscorner.teaching.puzzles.jobs.scene import JobScene
from kingscorner.teaching.puzzles.lessons import BY_ID, REAL_CARDS
from kingscorner.teaching.puzzles.practice import PRACTICE
from kingscorner.teaching.puzzles.rounds import Round
from kingscorner.teaching.scenes.scene import Scene
from kingscorner.teaching.scenes.table import TableScene
from kingscorner.teaching.steps import Step
from kingscorner.teaching.tasks import CHECKS
from kingscorner.teaching.turn import Tap
from kingscorner.teaching.tutor.game import Game


@dataclass(frozen=True)
class RoundTable:
    id: str
    revision: int
    round: Round
    scene: Scene
    has_sound: bool


def start_round(db: Database, token: str, topic: str, rng: Random) -> str:
    """The topic is a lesson's id, `practice`, `way-out` or a check. A half-done one goes on."""
    if topic not in (*BY_ID, PRACTICE, WAY_OUT, *CHECKS):
        raise NotFound(_("There is no such lesson."))
    with db.writing() as tx:
        device = tablets.find_or_add(tx, token)
        half_done = path.half_done(plays.latest(tx, device.player.id, progress.RECENT_PLAYS))
        if topic in half_done:
            return half_done[topic].id
        dealt = None if topic in CHECKS else _just_dealt(tx, device, topic)
        return dealt.id if dealt else start(tx, device, topic, rng)


def retry_missed_chance(db: Database, token: str, game_id: str) -> str:
    with db.writing() as tx:
        device = tablets.find(tx, token)
        saved = tablets.her_game(tx, device.player, game_id, Kind.GAME, Kind.TRY)
        game = serialization.load(saved.state, Game)
        game = game.seen_by(seating.viewer_at(device, saved, game))
        missed = game.seat.notes.missed
        if missed is None or not saved.is_finished:
            raise NotFound(_("This game has no missed chance to try again."))
        round_ = rounds.of_a_missed_chance(missed, game.seats[missed.turn - 1].face)
        dealt = _just_dealt(tx, device, round_.topic)
        if dealt and dealt.state == serialization.dump(rounds.start(round_).state):
            return dealt.id  # and not another game's tricky turn
        return _add(tx, device, round_)


def open_round(db: Database, token: str, round_id: str) -> RoundTable | CheckTable:
    with db.reading() as tx:
        device = tablets.find(tx, token)
        saved = saved_games.open_hers(tx, device, round_id, *ROUNDS)
    if saved.kind is Kind.CHECK:
        return check_table.as_saved(saved)
    round_ = serialization.load(saved.state, Round)
    return _table(device.player, saved, round_, rounds.greet(round_))


def tap_round(
    db: Database, token: str, round_id: str, revision: int, tap: Tap
) -> RoundTable | CheckTable:
    with db.playing() as tx:
        device = tablets.find(tx, token)
        directing.require(tx, device, Wish.GO_ON)
        player = device.player
        saved = tablets.her_game(tx, player, round_id, *ROUNDS, to_change=True)
        if saved.kind is Kind.CHECK:
            return check_table.take_tap(tx, saved, revision, tap)
        round_ = saved_games.take_up(saved, Round)
        if revision != saved.revision:
            return _table(player, saved, round_, rounds.greet(round_))
        reply = rounds.act(round_, tap)
        round_ = reply.state
        saved = saved_games.keep_tap(tx, saved, reply, is_finished=round_.is_finished)
        if saved.kind is not Kind.RETRY:  # she has had her first try at that one
            attempts.add_attempts(tx, player.id, saved, reply.attempts, clock.now())
        if round_.is_finished:
            saved_games.keep_scores(tx, saved, {0: round_.score})
            card_styles.follow_her_lessons(tx, player)
            if round_.topic == REAL_CARDS and not (player.chosen_cards or player.fixed_cards):
                reply.steps.append(Step(NOW_YOURS_ARE_REAL))
    return _table(player, saved, round_, reply.steps, reply.picked)


def start(tx: Transaction, device: Device, topic: str, rng: Random) -> str:
    player = device.player
    if topic in CHECKS:
        return check_table.start(tx, device, topic, rng)
    record = progress.record_of(tx, player)
    if topic == WAY_OUT:
        last = games.latest_state(tx, player.id, Kind.WAY_OUT)
        climb = serialization.load(last, Round).climb if last else None
        met = [*record.played, *(p.topic for p in record.plays if p.is_begun)]
        return _add(tx, device, rounds.of_chains(climb, game_for([*met, *record.stars]), rng))
    if topic not in BY_ID:
        return _add(tx, device, rounds.of_practice(record.knowledge, rng))
    round_ = rounds.of_a_lesson(BY_ID[topic], record.knowledge, rng, player.variant)
    return _add(tx, device, replace(round_, had_its_crown=topic in record.crowns))


def _just_dealt(tx: Transaction, device: Device, topic: str) -> SavedGame | None:
    """Her latest play, if it is such a round and untouched. So a tap sent twice starts one."""
    latest = [play for play in plays.latest(tx, device.player.id, 1) if play.topic == topic]
    saved = games.find_game(tx, latest[0].id) if latest else None
    if saved is None or saved.revision:
        return None
    directing.require(tx, device, Wish.BEGIN)
    return saved


def _add(tx: Transaction, device: Device, round_: Round) -> str:
    directing.require(tx, device, Wish.BEGIN)
    sitters = [Sitter(device.player.id)]
    return saved_games.keep_new(tx, round_.kind, round_.topic, sitters, rounds.start(round_))


def _table(
    player: Player, saved: SavedGame, round_: Round, steps: list[Step], picked: Pile | None = None
) -> RoundTable:
    # The earlier lessons speak of our cards' shapes, and have her count their pips.
    needs_ours = round_.topic in BY_ID and not BY_ID[round_.topic].is_for_a_real_table
    style = CardStyle.OURS if needs_ours else player.card_style
    scene = replace(puzzle.scene(round_.solving, steps), card_style=style)
    if isinstance(scene, TableScene):
        scene = replace(scene, picked=picked)
    elif isinstance(scene, JobScene):
        scene = replace(scene, dealer=player.face)
    return RoundTable(saved.id, saved.revision, round_, scene, player.has_sound)
