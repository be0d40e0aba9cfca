"""Why a move does not work."""

from kingscorner.game.cards import Color, Suit
from kingscorner.game.moves import Refusal
from kingscorner.speech.phrase import LADDER_STEPS, ON_A_KING_BY_RULE, Phrase

SAME_COLOR = Phrase("Both cards are {color}. We need the other color.", color=Color)
WRONG_SUIT = Phrase("That is a different suit. This corner takes only {suit}.", suit=Suit)
COMES_AFTER = Phrase("After the {step[0]} comes the {step[1]}.", step=LADDER_STEPS)
ON_A_KING = Phrase("In this game, a {rank} goes on a king.", rank=ON_A_KING_BY_RULE)

REASONS = {
    Refusal.WRONG_NUMBER: "That is not the next number down.",
    Refusal.COUNTED_UP: "That is counting up. In this game, we count down.",
    Refusal.NOTHING_ON_AN_ACE: "This ace means one. It comes last, so nothing goes on it.",
    Refusal.KING_NEEDS_A_CORNER: "A king goes only in an empty corner.",
    Refusal.CORNER_NEEDS_A_KING: "Only a king can start a corner.",
    Refusal.NO_SPACES: "There is no pile there. Try a pile with a card on it.",
    Refusal.NO_PILE_MOVES: "In this game, the piles stay where they are.",
    Refusal.CORNERS_STAY: "Corner piles stay where they are.",
    Refusal.PILE_INTO_A_SPACE: "A space is for one of your own cards, not for a pile.",
    Refusal.MIXED_SUITS: "A corner takes just one suit, so only one card can go there at a time.",
    Refusal.NOTHING_TO_MOVE: "Tap one of your cards, and then tap a pile.",
    Refusal.HAND_IS_OVER: "This game is all done.",
}
