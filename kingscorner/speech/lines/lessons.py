"""What is said in lessons and practice."""

from kingscorner.game.cards import Color
from kingscorner.speech.phrase import Phrase

WATCH_ME = "Watch me first."
NOW_YOU = "Now you try!"
ON_YOUR_OWN = "Try this one all by yourself."
NOT_QUITE = "Not quite. This one is tricky!"
ANOTHER_DAY = "We can finish this one another day."
ANOTHER_LOOK = "Let's look at it another way."
THIS_ONE_TOGETHER = "Let's do this one together."
THAT_ONE_AGAIN = "Remember this one? Now you can do it."
TOGETHER = "Let's do one more together."
ANOTHER_WAY = "That fits, but then a card is left over. Try another way."
SAVE_THE_SPACE = "Save the space for another card."
SAVE_THE_CARD = "Save that card for later. A pile needs this place."
NOT_THAT_ONE = "That fits too! But this time, tap what glows."
WELL_DONE = ("Well done!", "You got it!", "That's it!", "Wonderful!")
STARS = ("You earned a star!", "You earned two stars!", "You earned three stars!")
CROWN = "You finished the lesson. This crown is yours!"
PRACTICE_DONE = "Good practice! You worked hard on that."

ABOUT_COLORS = "Let's learn about red and black."
RED_AND_BLACK = "On my cards, the red ones also have a circle, and the black ones have a square."
RED_SUITS = "Hearts and diamonds are red."
BLACK_SUITS = "Spades and clubs are black."
SWAP_COLORS = "Red goes on black, and black goes on red."
COLOR_FITS = Phrase("Yes! A {color.other} card goes on a {color} card.", color=Color)
FIND_THE_COLOR = Phrase("This card is {color}. Put a {color.other} card on it.", color=Color)

ABOUT_COUNTING = "Let's put some cards in order."
ALL_MIXED_UP = "Oh my, your cards are all mixed up!"
WE_COUNT_DOWN = "In this game, we count down, like a rocket."
COUNT_DOWN_ALL = "Count down, and play all your cards."

ABOUT_ONE_LOWER = "Let's learn which card is one lower."
ONE_LOWER = "Each card is one lower than the card before it."
FIND_ONE_LOWER = "Find the card that is one lower."

ABOUT_THE_OTHER_COLOR = "Let's learn about the other color."
BOTH_THINGS = "A card must be one lower, and the other color too."
FIND_THE_CARD = "Find the card that fits."

ABOUT_PICTURE_CARDS = "Let's learn about the picture cards."
PICTURE_CARDS = "The picture cards come before ten. King, queen, jack, ten."
ACE_IS_ONE = "The ace is the number one. It comes last."

ABOUT_KINGS = "Let's learn where a king goes."
KINGS_START_CORNERS = "A king starts a new pile, in any empty corner."
NOT_A_KING = "That is not a king. Look for the king, with his crown."
FIND_THE_KING = "Put the king in a corner."

ABOUT_TAKING_A_CARD = "Let's learn when to take a card."
SOMETIMES_NOTHING = "Sometimes nothing fits. That is okay! Just take a card."
PLAY_OR_TAKE = "If a card fits, play it. If nothing fits, take a card."

ABOUT_SEVERAL_CARDS = "Let's learn to play lots of cards."
KEEP_GOING = "After you play a card, look again. Another one may fit."
PLAY_THEM_ALL = "Play all your cards."

ABOUT_MOVING_A_PILE = "Let's learn to move a pile."
MOVE_A_PILE = "A pile can move, if its first card fits on another pile."
MAKE_A_SPACE = "Move a pile. Then put your card in the space."

ABOUT_PLANNING = "Let's learn to plan a turn."
THINK_FIRST = "Think before you play. The order matters!"
FIND_THE_WAY = "Find a way to play all your cards."

ABOUT_HOLDING_BACK = "Let's learn a clever trick with kings."
A_KING_HELPS = "A king in the corner gives the other player a place for a queen."
THE_TRICK = (
    "There is always a corner for your king. "
    "You may play him now, but the trick is to keep him for later!"
)
TRY_THE_TRICK = (
    "Try the trick! Keep your king until you can play all your cards. Play the others that fit."
)
NOT_THE_KING_YET = "That fits, but it could help the other player. Keep your king for later."
KEEP_IT_AND_TAKE_A_CARD = "Keep your king for later, and take a card."
NOW_THE_KING_TOO = "You can play all your cards now, so play your king too!"
KING_IS_KEPT = "You kept your king. That was clever!"

PRACTICE = "Let's practice counting down."
TRICKY_TURN = "Here is that tricky turn. There is a move. Can you find it?"
