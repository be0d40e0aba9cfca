"""What her last game shows about playing with a real deck, where nothing stops a wrong move."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from kingscorner.game.moves import Refusal
from kingscorner.game.notation import read_move
from kingscorner.language.text import _
from kingscorner.teaching.turn import Button
from kingscorner.teaching.tutor import log
from kingscorner.teaching.tutor.log import Frame
from kingscorner.teaching.tutor.own_play import ENOUGH_DECISIONS, READY_FROM, WITH_HELP_FROM

_SHOWS_NOTHING = (Button.DRAW, Button.UNDO)
_OVERLOOKED = _("taking a card while one would fit")
_WRONG_PLACE = _("moving a pile, or filling a space, against the rules")
_SLIPS = {
    Refusal.COUNTED_UP: _("counting up instead of down"),
    Refusal.WRONG_NUMBER: _("a number that does not come next"),
    Refusal.NOTHING_ON_AN_ACE: _("a card on an ace"),
    Refusal.SAME_COLOR: _("red on red, or black on black"),
    Refusal.KING_NEEDS_A_CORNER: _("a king outside an empty corner"),
    Refusal.CORNER_NEEDS_A_KING: _("a corner started without a king"),
}


class Outlook(StrEnum):
    READY = "ready"
    WITH_HELP = "with-help"
    NOT_YET = "not-yet"


@dataclass(frozen=True)
class Readiness:
    decisions: int  # those in which she made a move, or needed help
    alone: int  # with no hint and no wrong try
    hinted: int
    slips: list[tuple[str, int]]  # in a parent's words, by decision, the commonest first

    @property
    def outlook(self) -> Outlook:
        share = self.alone / (self.decisions or 1)
        if share >= READY_FROM and self.decisions >= ENOUGH_DECISIONS:
            return Outlook.READY
        return Outlook.WITH_HELP if share >= WITH_HELP_FROM else Outlook.NOT_YET


def readiness(entries: Iterable[str]) -> Readiness:
    """From the game's log. Hers is the first seat, and a move played again counts once."""
    by_position: dict[str, list[Frame]] = {}
    for frame in log.replay(entries):
        if frame.before.turn == 0 and not frame.entry.startswith(log.DEAL):
            by_position.setdefault(f"{frame.before.piles} {frame.before.hand}", []).append(frame)
    # Taking a card when nothing fits could be a guess, so it shows nothing.
    decisions = [taps for taps in by_position.values() if taps[0].entry not in _SHOWS_NOTHING]
    hinted = [any(tap.entry == Button.HINT for tap in taps) for taps in decisions]
    slips = [{_slip(tap) for tap in taps if tap.entry.startswith(log.TRIED)} for taps in decisions]
    alone = sum(not (hint or slip) for hint, slip in zip(hinted, slips, strict=True))
    kinds = Counter(kind for some in slips for kind in sorted(some))
    return Readiness(len(decisions), alone, sum(hinted), kinds.most_common())


def _slip(frame: Frame) -> str:
    tried = frame.entry.removeprefix(log.TRIED)
    if tried == Button.DRAW:
        return _OVERLOOKED
    reason = frame.before.try_move(read_move(tried))
    return _SLIPS.get(reason, _WRONG_PLACE) if isinstance(reason, Refusal) else _WRONG_PLACE
