"""What she did with a glow or a hint. It earns no verdict, but it is all that a beginner has."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from kingscorner.game.cards import Rank
from kingscorner.records import Attempt, Skill
from kingscorner.teaching.knowledge import troubles
from kingscorner.teaching.knowledge.troubles import Mistake, RungStanding


@dataclass(frozen=True)
class Helped:
    tries: Counter[Skill] = field(default_factory=Counter)
    rungs: dict[Rank, RungStanding] = field(default_factory=dict)  # only those that she has met
    mistakes: Counter[Mistake] = field(default_factory=Counter)


def with_help(newest_first: Sequence[Attempt]) -> Helped:
    """Counted just as her tries alone are, so that the two can stand side by side."""
    aided = [replace(a, is_unaided=True) for a in newest_first if not a.is_unaided]
    return Helped(
        Counter(attempt.skill for attempt in aided if isinstance(attempt.skill, Skill)),
        {rung.rank: rung for rung in troubles.rung_standings(aided) if rung.all_tries},
        troubles.mistakes(aided),
    )
