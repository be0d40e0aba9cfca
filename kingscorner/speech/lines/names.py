"""What a rung, a card or a number says when she taps it."""

from kingscorner.game.cards import Rank
from kingscorner.speech.phrase import ANY_CARD, Phrase

RUNG = Phrase("{rank}.", rank=(rank for rank in Rank if rank is not Rank.ACE))
ONE = "One."
CARD = Phrase("The {card}.", card=ANY_CARD)


def number(rank: Rank) -> str:
    return ONE if rank is Rank.ACE else RUNG(rank=rank)
