"""How Owl says what goes on a rank.

A five on a king is a rule of the little game, and no fact about numbers. So whatever is said of a
step comes from here, where that one is never counted or asked for.
"""

from kingscorner.game.cards import Rank
from kingscorner.game.rules import Rules
from kingscorner.speech.lines import hints, refusals, table
from kingscorner.speech.phrase import count_down
from kingscorner.teaching.steps import Step, on_the_ladder


def told(rules: Rules, last: Rank) -> Step:
    below = rules.below[last]
    if rules.counts_on_from(last):
        return on_the_ladder(refusals.COMES_AFTER(step=(last, below)), last, below)
    return on_the_ladder(refusals.ON_A_KING(rank=below), last, below)


def praised(rules: Rules, last: Rank) -> Step:
    below = rules.below[last]
    if rules.counts_on_from(last):
        return on_the_ladder(table.FITS(step=(last, below)), last, below)
    return on_the_ladder(table.FITS_A_KING(rank=below), last, below)


def asked(rules: Rules, last: Rank) -> list[Step]:
    """A count that stops at a question. Where there is nothing to count, she is told."""
    if not rules.counts_on_from(last):
        return [told(rules, last)]
    ranks = count_down(rules, last)
    question = Step(hints.WHAT_COMES_NEXT, ask=rules.below[last])
    return [on_the_ladder(hints.COUNT(ranks=ranks), *ranks), question]
