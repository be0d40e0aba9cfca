"""Records a line again and again, until it is heard right."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise

from studio.hearing import Verdict, judge, likeness
from studio.parts import Part
from studio.setting import Setting


@dataclass(frozen=True)
class Manner:
    """Kokoro says the same thing the same way, so each take asks for something else."""

    tempo: float  # times the voice's speed
    lead: float  # the speed of the silence before the first word
    pause: float  # the speed of a pause that a cut is made in
    ends_its_frame: bool  # nothing is said after it, or after each number of a count


MANNERS = (
    Manner(1, 0.88, 0.5, False),
    Manner(0.95, 0.72, 1, True),
    Manner(1.07, 1.05, 1, False),
    Manner(1, 0.8, 0.3, True),
    Manner(0.86, 0.95, 0.3, False),
    Manner(1.14, 0.65, 0.6, True),
    Manner(0.97, 1.2, 1.5, False),
    Manner(1.2, 0.88, 0.4, False),
)
# How many takes to try before settling for each verdict.
PATIENCE = {Verdict.EXACT: 1, Verdict.KEY_WORDS: 4, Verdict.HOMOPHONE: 5}
# Below this likeness a take is garbled, even if its key words came through, or it has none.
CLEAR_ENOUGH = 0.7


@dataclass(frozen=True)
class Take:
    part: Part
    mp3: bytes
    seconds: float
    starts: tuple[float, ...]
    heard: str

    def verdict(self, setting: Setting) -> Verdict:
        if any(a >= b for a, b in pairwise(self.starts)):  # a word was swallowed
            return Verdict.MISHEARD
        is_clear = likeness(self.part.words, self.heard) >= CLEAR_ENOUGH
        verdict = judge(self.part.words, self.heard, setting)
        return verdict if is_clear or verdict == Verdict.EXACT else Verdict.MISHEARD


def best_take(part: Part, setting: Setting, record: Callable[[Part, Manner], Take]) -> Take:
    """The first take that is good enough, or else the best failure."""
    takes: list[Take] = []
    for manner in MANNERS:
        takes.append(record(part, manner))
        best = max(takes, key=lambda t: (t.verdict(setting), likeness(part.words, t.heard)))
        if len(takes) >= PATIENCE.get(best.verdict(setting), len(MANNERS)):
            break
    return best
