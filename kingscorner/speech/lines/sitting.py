"""What Owl says at the start of a sitting, on each stepping stone, and to say goodbye."""

from kingscorner.records import BOT_FACES
from kingscorner.speech.phrase import Phrase

WELCOME_BACK = "Welcome back! I am happy to see you."
YOU_EARNED_IT = "I remember how you earned your certificate!"
YOU_WON = Phrase("I remember how you won a game with {friend}!", friend=BOT_FACES)
YOU_PLAYED = Phrase("I remember your good game with {friend}!", friend=BOT_FACES)
YOU_PLAYED_TOGETHER = "I remember how you played a game together!"
YOU_SOLVED = "I remember how hard you worked on my puzzles!"
YOU_LEARNED = {
    "numbers": "I remember how you counted the shapes on the cards!",
    "red-and-black": "I remember how you put red and black together!",
    "take-one": "I remember how you took one away!",
    "one-fewer": "I remember how you found the shorter train!",
    "stairs": "I remember how you helped Duck down the stairs!",
    "rocket": "I remember how you counted down for the rocket!",
    "fill-the-gap": "I remember how you found the missing number!",
    "one-lower": "I remember how you found the card that is one lower!",
    "count-down": "I remember how you put your cards in order!",
    "other-color": "I remember how you found the other color!",
    "kings": "I remember how you put the kings in the corners!",
    "take-a-card": "I remember how you looked at every pile!",
    "picture-cards": "I remember how you met the picture cards!",
    "several-cards": "I remember how you played lots of cards in one turn!",
    "move-a-pile": "I remember how you moved a whole pile!",
    "go-out": "I remember how you planned a whole turn!",
    "real-cards": "I remember how you played with real cards!",
    "be-the-dealer": "I remember how you dealt the cards!",
    "hold-back": "I remember how you saved a card for later!",
    "way-out": "I remember the card chains that you made!",
    "is-turtle-right": "I remember how you checked on Turtle!",
}

ON_A_STONE = (
    "Hop! Two more stepping stones to go.",
    "Hop! One more stepping stone to go.",
    "Hop! You crossed all three stones!",
)
TIME_FOR_GOODBYE = "Tap the flag, and we will say goodbye."
IF_YOU_ARE_DONE = "If you are all done, tap the flag."
YOU_MAY_STOP = "You crossed all three stones. This is a good time to stop."

LOOK_WHAT_YOU_DID = "Hooray! Look at all that you did today."
GOODBYE = "Goodbye, my friend! I had a lovely time."

TRY_COUNTING = "Later, show somebody your fingers, and count them. One, two, three!"
TRY_ONE_FEWER = "Later, hold up three fingers, and fold one down. How many are left?"
TRY_FROM_FIVE = "Later, count down on your fingers. Five, four, three, two, one. Then jump!"
TRY_COLORS = "Later, make a long snake with real cards. Red, black, red, black!"
TRY_ONE_LOWER = "Later, turn over a real card. Can you find a card that goes on it?"
TRY_KINGS = "Later, look through some real cards. Can you find all four kings?"
TRY_PICTURE_CARDS = "Later, find a real king, queen and jack, and put them in order."
TRY_A_LONG_PILE = "Later, build a pile with real cards. How long can you make it?"
TRY_DEALING = "Later, deal some real cards, and teach somebody how to play."
