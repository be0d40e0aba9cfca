"""Records to order: what she played, and how her tries went."""

from dataclasses import replace

from kingscorner.game.cards import Rank
from kingscorner.game.rules import Variant
from kingscorner.records import Attempt, Kind, Outcome, Play, Skill
from kingscorner.teaching.progress.record import Record
from kingscorner.teaching.puzzles.lessons import BY_ID

_OUTCOMES = {
    "+": (Outcome.ALONE, True),
    "-": (Outcome.WRONG_NUMBER, True),
    "g": (Outcome.SHOWN, False),  # it glowed from the start
    "w": (Outcome.SHOWN, False),  # she waited for it
    "h": (Outcome.WITH_A_HINT, False),
}


def tries(marks, step=None, skill=Skill.COUNTING, **facts):
    """The marks are the oldest first, and the attempts the newest first, as in a record."""
    step = step and Rank(step)
    return [
        Attempt(skill, *_OUTCOMES[mark], step, has_waited=mark == "w", **facts)
        for mark in reversed(marks)
    ]


def cards_played(count, step):
    """Right by herself, in number and color."""
    return (tries("+", skill=Skill.COLORS) + tries("+", step)) * count


def play(topic, **facts):
    kind = (
        Kind.GAME if topic in tuple(Variant) else Kind.LESSON if topic in BY_ID else Kind.PRACTICE
    )
    return Play(topic, facts.pop("kind", kind), topic, **facts)


def after(*plays, **facts):
    """Her record, from what she played, the oldest first."""
    plays = [play(each) if isinstance(each, str) else each for each in reversed(plays)]
    games = [p.topic for p in plays if p.is_her_own_game and p.is_begun]
    stars = {p.topic: 3 for p in plays if p.topic in BY_ID and p.is_finished}
    played = {Variant(game): games.count(game) for game in games}
    game = Variant(games[0]) if games else Variant.LITTLE
    return replace(Record(game, stars=stars, played=played, plays=plays), **facts)
