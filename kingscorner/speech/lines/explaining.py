"""What is said at her second miss, about a large picture."""

from kingscorner.speech.phrase import ON_A_KING_BY_RULE, Phrase

ONE_IS_LEFT = "Just one is left."
ARE_LEFT = Phrase("Now {number} are left.", number=range(2, 10))
PICTURE_CARDS = "The picture cards go down like this. King, queen, jack, ten."
BIGGEST_NUMBER = Phrase(
    "Our biggest number is {rank}. That card gets to sit on the king.", rank=ON_A_KING_BY_RULE
)
ONE_SUIT = "In this game, a corner keeps to the suit of its king."

FIND_THAT_NUMBER = "Can you find that number?"
NOT_IN_HER_HAND = "You do not have that card."
TRY_ANOTHER_PLACE = "Look again. You have a different move!"
