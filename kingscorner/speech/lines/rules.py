"""The read-aloud rules."""

from kingscorner.speech.phrase import Phrase

HOW_TO_WIN = "To win this game, be the first to play all your cards."
YOUR_HAND = Phrase("You get {count} cards.", count=(4, 7))
AROUND_THE_DECK = "Four more cards go around the deck."
NEXT_NUMBER_DOWN = "Play the next number down, in the other color."
TAP_THE_CARD = "Tap the card that glows, and then its pile."
AN_EXAMPLE = "Let's do one together."
KINGS = "Kings go in the corners. Put your king in a corner!"
FIVE_ON_A_KING = "Our little starter game has a short ladder, so a five goes on a king."
QUEEN_ON_A_KING = "Corners count down as well. A queen goes on a king."
TAKE_A_CARD = "To end your turn, take one card. Tap the deck!"
NEXT_PLAYER = "Then the next player has a turn."
KEEP_PLAYING = "When the deck is empty, we keep playing. To end your turn, you pass."
# A turn with a move in it ends with a pass too, and that pass does not count.
BLOCKED = "If everybody passes in a row, without making a move, whoever has the fewest cards wins."
SEVERAL_CARDS = "You may play several cards in one turn."
GO_OUT = "Play all your cards to win. Try it!"
YOU_KNOW_THE_RULES = "You did it! Now you know how to play."

BIGGER_NUMBERS = "There are bigger numbers now, and picture cards. We still count down."

PILES_MOVE = "In the full game, a whole pile can move, if its first card fits."
TAP_THE_PILE = "Tap the pile that glows, and then tap where it goes."
SPACES = "That leaves a space. Any of your cards can go there, but not a king."
KING_ON_A_SIDE = "When a king turns up beside the deck, you can move it to a corner."
THEN_FILL_THE_SPACE = "Then fill the space."
EMPTY_DECK = "When the deck is empty, we keep playing. Tap the waving hand to pass."
READY = "Tap the big button to play a game!"
