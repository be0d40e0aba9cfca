"""When Bear, Squirrel and Fox invite her to play, and to which game.

Each comes once she has beaten the one before. An invitation may be to Easy while her own game is
Full. She wins at most one Full game in ten against Fox, so he asks her there only for a rematch.
"""

from collections.abc import Mapping
from typing import NamedTuple

from kingscorner.bots import Bot
from kingscorner.game.rules import Variant
from kingscorner.records import Skill
from kingscorner.teaching.knowledge.skills import Verdict, standings
from kingscorner.teaching.knowledge.table import HOLD_BACK
from kingscorner.teaching.progress.record import Record


class _Friend(NamedTuple):
    follows: Bot
    wins: int  # that she needs against that one
    counting: tuple[Verdict, ...]  # Gentle lets any child win, so wins alone show nothing.
    full_from: float | None  # her dial in Full, from which she wins there about one time in four


_FRIENDS = {
    Bot.STEADY: _Friend(Bot.GENTLE, 4, (Verdict.GROWING, Verdict.SECURE), 0.75),
    Bot.THRIFTY: _Friend(Bot.STEADY, 2, (Verdict.GROWING, Verdict.SECURE), 0.85),
    Bot.CLEVER: _Friend(Bot.THRIFTY, 1, (Verdict.SECURE,), None),
}


def invitations(record: Record, wins: Mapping[str, int]) -> dict[Bot, Variant]:
    """The weakest first. `wins` are hers, by bot. One whom she has beaten need not wait."""
    if not record.played.get(record.game):  # its rules come first
        return {}
    counting = standings(record.attempts)[Skill.COUNTING].verdict
    found = {}
    for bot, friend in _FRIENDS.items():
        is_ready = wins.get(friend.follows, 0) >= friend.wins and counting in friend.counting
        if (is_ready or wins.get(bot)) and (game := _game_with(bot, record)):
            found[bot] = game
    return found


def _game_with(bot: Bot, record: Record) -> Variant | None:
    """Luck gives any child a chance in the smaller games, but not in Full."""
    if record.game is not Variant.FULL or _has_hope_in_full(bot, record):
        return record.game
    return None if record.game_is_fixed else Variant.EASY


def _has_hope_in_full(bot: Bot, record: Record) -> bool:
    if bot is not Bot.STEADY and HOLD_BACK not in record.stars:
        return False
    scores = (p.score for p in record.finished if p.bot == bot and p.topic == Variant.FULL)
    least, dial = _FRIENDS[bot].full_from, record.dials.get(Variant.FULL, 0)
    return bool(next(scores, 0)) or (least is not None and dial >= least)
