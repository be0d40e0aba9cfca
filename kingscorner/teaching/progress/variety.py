"""What keeps her games from being all alike: card chains, a short review, and a friend's visit."""

from dataclasses import dataclass

from kingscorner.bots import Bot
from kingscorner.game.rules import Variant
from kingscorner.records import Kind, SmallSkill
from kingscorner.teaching.knowledge.table import taught_by
from kingscorner.teaching.progress import friends
from kingscorner.teaching.progress.next_round import RESTS_FOR
from kingscorner.teaching.progress.record import Record
from kingscorner.teaching.puzzles.chains import WAY_OUT
from kingscorner.teaching.puzzles.lessons import LESSONS, Lesson

_PLAYS_BETWEEN_REVIEWS = 4
_GAMES_AFTER_A_LOSS = 2  # with Turtle, before a friend who beat her comes again


@dataclass(frozen=True)
class Chains:
    id: str = WAY_OUT


@dataclass(frozen=True)
class Review:
    lesson: Lesson

    @property
    def id(self) -> str:
        return self.lesson.id


@dataclass(frozen=True)
class Visit:
    """A game with a friend other than Turtle."""

    bot: Bot
    game: Variant


def between_games(record: Record) -> Chains | Review | None:
    """When no skill needs a round. Before her certificate it only parts one game from the next."""
    since = record.rounds_since_a_game
    if since and not record.has_certificate:
        return None
    may_chain = record.has_certificate or record.knowledge.can(SmallSkill.SEVERAL_CARDS)
    if may_chain and WAY_OUT not in since and not _is_only_chains(record):
        return Chains()
    lately = record.finished[:_PLAYS_BETWEEN_REVIEWS]
    if since and any(play.kind is Kind.LESSON for play in lately):
        return None
    return _review(record) or (Chains() if may_chain and not since else None)


def visit(record: Record) -> Visit | None:
    """At most every other game, from the friend whom she has not seen for longest."""
    games = [play for play in record.finished if play.kind is Kind.GAME]
    visits = [play for play in games if play.bot not in (None, Bot.GENTLE)]
    if visits and games.index(visits[0]) < (1 if visits[0].score else _GAMES_AFTER_A_LOSS):
        return None
    seen = [play.bot for play in visits]
    invitations = friends.invitations(record, record.wins)
    bot = max(invitations, key=lambda bot: [*seen, bot].index(bot), default=None)
    return Visit(bot, invitations[bot]) if bot else None


def _is_only_chains(record: Record) -> bool:
    """With room for one round between games, chains and reviews take turns."""
    rounds = (play for play in record.finished if play.kind is not Kind.GAME)
    return not record.has_certificate and any(play.topic == WAY_OUT for play in [*rounds][:1])


def _review(record: Record) -> Review | None:
    """Of what she can do, what she learned or went over longest ago."""
    done = record.topics

    def age(lesson: Lesson) -> tuple[int, int]:
        learned = [record.gained[skill] for skill in taught_by(lesson.id) if skill in record.gained]
        return [*done, lesson.id].index(lesson.id), -min(learned, default=0)

    known = [
        lesson
        for lesson in LESSONS
        if lesson.id in record.crowns and lesson.id not in done[:RESTS_FOR]
        if any(map(record.knowledge.can, taught_by(lesson.id)))
        if not lesson.is_in_order  # Owl shows those again, which is no short review
    ]
    return Review(max(known, key=age)) if known else None
