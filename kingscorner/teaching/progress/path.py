"""Where she is on the way from her first card to the full game, and what to do next."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from kingscorner.bots import Bot
from kingscorner.game.rules import Variant
from kingscorner.records import ROUNDS, Kind, Play, SmallSkill
from kingscorner.teaching.knowledge.table import (
    FOR_A_REAL_TABLE,
    HOLD_BACK,
    NEEDED_FOR,
)
from kingscorner.teaching.progress import next_round, variety
from kingscorner.teaching.progress.record import Record
from kingscorner.teaching.progress.variety import Chains, Review, Visit
from kingscorner.teaching.puzzles.lessons import BY_ID, Lesson
from kingscorner.teaching.puzzles.practice import PRACTICE

_GAMES = tuple(Variant)
_ROUNDS_BETWEEN_GAMES, _FOR_A_QUICK_CHILD = 2, 5  # hers are half as long


@dataclass(frozen=True)
class Practice:
    """A round on the steps of the ladder that she misses."""

    id: str = PRACTICE


@dataclass(frozen=True)
class LastGame:
    """A full game with standard cards and no glow."""


NextRound = Lesson | Practice | Chains | Review
NewStep = NextRound | LastGame | Visit | Variant
NextStep = Play | NewStep
"""A play is one to go on with. A game that is not in `Record.played` begins with its rules."""


def next_step(record: Record) -> NextStep:
    """Where the big button leads: what she left unfinished, or else rounds and games in turn."""
    hers = [play for play in record.plays if not play.is_shared]
    latest = next((play for play in hers if play.is_begun), None)
    if latest and not latest.is_finished and _is_allowed(record, latest):
        return latest
    has_just_tried = any(play.is_last_game for play in record.finished[:2])
    if is_ready_for_the_last_game(record) and not has_just_tried:
        return LastGame()
    game = _game_due(record)
    if record.played.get(game) and (puzzles := _round_due(record, game)):
        return puzzles
    games = (p for p in hers if p.is_her_own_game and (p.is_begun or p.topic == game))
    last = next(games, None)
    if last and last.topic == game and not last.is_finished:
        return last
    return (variety.visit(record) if game is record.game else None) or game


def is_ready_for_the_last_game(record: Record) -> bool:
    return (
        record.is_ready_for(Variant.FULL)
        and all(map(record.has_had_enough_of, FOR_A_REAL_TABLE))
        and bool(record.played.get(Variant.FULL))
        and (record.game is Variant.FULL or not record.game_is_fixed)
        and not record.has_certificate
    )


def lesson_on_her_path(record: Record) -> Lesson | None:
    return next((BY_ID[topic] for topic in _helpful_rounds(record) if topic in BY_ID), None)


def stuck_on(record: Record) -> SmallSkill | None:
    """The small skill that rounds have not helped with. It is time for a grown-up."""
    return next_round.stuck_on(record.knowledge, record.topics)


def _is_allowed(record: Record, play: Play) -> bool:
    return play.kind in ROUNDS or not record.game_is_fixed or play.topic == record.game


def _round_due(record: Record, game: Variant) -> NextRound | None:
    """A few after each game, and none of them twice."""
    since = record.rounds_since_a_game
    most = _FOR_A_QUICK_CHILD if record.knowledge.is_quick else _ROUNDS_BETWEEN_GAMES
    if len(since) >= most or len(since) == len(record.finished):
        return None
    if topic := next((topic for topic in _helpful_rounds(record) if topic not in since), None):
        return BY_ID.get(topic) or Practice()
    return variety.between_games(record) if game is record.game else None


def _helpful_rounds(record: Record) -> Iterator[str]:
    reached = max(filter(record.played.get, _GAMES), key=_GAMES.index, default=Variant.LITTLE)
    goal = FOR_A_REAL_TABLE if reached is Variant.FULL else NEEDED_FOR[_bigger(reached)]
    goal = () if record.has_certificate else goal
    yield from next_round.best_first(record.knowledge, record.topics, reached, goal)
    if not record.rounds_since_a_game and not record.is_ready_for(_bigger(reached)):
        # In place of chains or a review, which hold only what she can do already.
        yield from next_round.toward(goal, record.knowledge, record.topics)
    if record.has_certificate and record.wins.get(Bot.STEADY) and HOLD_BACK not in record.stars:
        yield HOLD_BACK  # in time for the friends who hold their own cards back


def _game_due(record: Record) -> Variant:
    """The next bigger one, once she is ready. If she went back to this one, after two of it."""
    game = record.game
    if record.game_is_fixed:
        return game
    if not record.played.get(game) and not record.is_ready_for(game):
        game = last_game(record.plays)
    bigger = _bigger(game)
    needed = 2 if record.played.get(bigger) else 1
    latest = [play.topic for play in record.finished if play.kind is Kind.GAME][:needed]
    return bigger if latest == [game] * needed and record.is_ready_for(bigger) else game


def _bigger(game: Variant) -> Variant:
    return _GAMES[min(_GAMES.index(game) + 1, len(_GAMES) - 1)]


def last_game(plays: Iterable[Play]) -> Variant:
    """The last game of her own in which she made a move."""
    begun = (Variant(play.topic) for play in plays if play.is_her_own_game and play.is_begun)
    return next(begun, Variant.LITTLE)


def half_done(plays: Sequence[Play]) -> dict[str, Play]:
    """By topic, the rounds that she began and left, and has not done again since."""
    begun = {p.topic: p for p in reversed(plays) if p.kind in ROUNDS and p.is_begun}
    return {topic: play for topic, play in begun.items() if not play.is_finished}
