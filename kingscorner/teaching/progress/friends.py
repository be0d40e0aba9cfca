"""When Bear and Fox invite her to play, and to which game."""

from collections.abc import Mapping

from kingscorner.bots import Bot
from kingscorner.game.rules import Variant
from kingscorner.records import Skill
from kingscorner.teaching.knowledge.skills import Verdict, standings
from kingscorner.teaching.progress.record import Record

_WINS_BEFORE_STEADY = 5  # against gentle
_WINS_BEFORE_CLEVER = 3  # against steady


def invitations(record: Record, wins: Mapping[str, int]) -> dict[Bot, Variant]:
    """`wins` are hers, by bot. A bot that she has beaten stays, whatever her counting does."""
    if not record.played.get(record.game):  # its rules come first
        return {}
    # Gentle lets any child win, so wins alone show nothing.
    counting = standings(record.attempts)[Skill.COUNTING].verdict
    found = {}
    if wins.get(Bot.STEADY) or (
        wins.get(Bot.GENTLE, 0) >= _WINS_BEFORE_STEADY
        and counting in (Verdict.GROWING, Verdict.SECURE)
    ):
        found[Bot.STEADY] = record.game
    if wins.get(Bot.CLEVER) or (
        wins.get(Bot.STEADY, 0) >= _WINS_BEFORE_CLEVER and counting is Verdict.SECURE
    ):
        # In the full game, clever beats even a flawless child nine times in ten.
        is_hopeless = record.game is Variant.FULL and not record.game_is_fixed
        found[Bot.CLEVER] = Variant.EASY if is_hopeless else record.game
    return found
