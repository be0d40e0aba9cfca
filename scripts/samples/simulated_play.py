"""Storing what simulated children have played, as live play would have."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import pairwise
from random import Random
from typing import Any, NamedTuple

from kingscorner.bots import Bot
from kingscorner.records import Kind, Player, SavedGame, Sitter
from kingscorner.services.play import saved_games
from kingscorner.store.database import Transaction
from kingscorner.store.play import attempts, games
from kingscorner.teaching.puzzles.checks import Check
from kingscorner.teaching.puzzles.rounds import Round
from kingscorner.teaching.reply import Reply
from kingscorner.teaching.tutor import log
from kingscorner.teaching.tutor.game import Game


class Played(NamedTuple):
    game: SavedGame
    ended_at: int


def keep(
    tx: Transaction,
    children: Sequence[Player],
    replies: Iterable[Reply[Any]],
    now: int,
    rng: Random,
) -> Played:
    """One game or round, of a child or a pair, from that time on."""
    every = list(replies)
    saved, scores = _as_saved(every[-1].state, [Sitter(child.id) for child in children])
    saved = replace(saved, id=f"{children[0].id:06x}{now:010x}")  # the same on every server
    games.add_game(tx, saved, every[0].log, now)
    for revision, (before, reply) in enumerate(pairwise(every), 1):
        saved, now = replace(saved, revision=revision), now + rng.randint(4, 14)
        saved = replace(saved, is_begun=saved.is_begun or log.begins_a_play(reply.log))
        games.save_game(tx, saved, reply.log, now)
        child = children[before.state.holder if len(children) > 1 else 0]
        attempts.add_attempts(tx, child.id, saved, reply.attempts, now)
    games.save_scores(tx, saved.id, scores)
    return Played(saved, now)


def _as_saved(end: Game | Round | Check, sitters: list[Sitter]) -> tuple[SavedGame, dict[int, int]]:
    """With each seat's score, once it is finished."""
    if isinstance(end, Game):
        kind, topic = Kind.GAME, end.rules.variant.value
        sitters = [*sitters, Sitter(bot=Bot.GENTLE)][:2]
        scores = {seat: int(seat in end.winners) for seat in (0, 1) if end.winners}
    else:
        topic = end.topic
        kind, score = (Kind.CHECK, end.score) if isinstance(end, Check) else (end.kind, end.stars)
        scores = {0: score} if end.is_finished else {}
    saved = replace(saved_games.new(kind, topic, sitters, end), is_finished=bool(scores))
    return replace(
        saved, earned_certificate=isinstance(end, Game) and end.earns_certificate
    ), scores
