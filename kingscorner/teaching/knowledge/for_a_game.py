"""What the tutor of a game is told of her."""

from collections.abc import Mapping

from kingscorner.game.rules import Variant
from kingscorner.records import Skill, SmallSkill
from kingscorner.teaching.knowledge.grasp import Knowledge
from kingscorner.teaching.knowledge.table import HOLD_BACK
from kingscorner.teaching.tutor.knows import Knows

CARDS_TO_LEARN_TAPPING = 3
WHOLE_DECKS_TO_LEARN_PASSING = 2  # most of those run out of cards, and half the little games


def knows_of(knowledge: Knowledge, played: Mapping[Variant, int], *, plays_cards: bool) -> Knows:
    cards = sum(a.skill is Skill.COUNTING and a.outcome.is_right for a in knowledge.attempts)
    whole_decks = sum(n / 2 if game is Variant.LITTLE else n for game, n in played.items())
    return Knows(
        tapping=plays_cards or cards >= CARDS_TO_LEARN_TAPPING,
        passing=whole_decks >= WHOLE_DECKS_TO_LEARN_PASSING,
        next_number=knowledge.can(SmallSkill.NEXT_NUMBER),
        the_ace=knowledge.has_met("picture-cards"),
        what_fits=knowledge.can(SmallSkill.BOTH_AT_ONCE),
        holding_back=knowledge.has_met(HOLD_BACK),
    )
