"""Other ways to say what Owl says often. Each tuple begins with the usual words."""

from kingscorner.records import BOT_FACES
from kingscorner.speech.lines import table
from kingscorner.speech.phrase import LADDER_STEPS, ON_A_KING_BY_RULE, Phrase

YOUR_TURN = (table.YOUR_TURN, "Now it is your turn.", "You are next!", "Back to you!")
NOTHING_FITS = (
    table.NOTHING_FITS,
    "No card fits this time. Take one from the deck!",
    "There is nothing to play. Tap the deck!",
    "There is nothing to play, so take a card.",
)
NOTHING_FITS_PASS = (
    table.NOTHING_FITS_PASS,
    "There is nothing to play, so you can pass.",
    "No card fits this time. You can pass.",
)
NOW_TAKE_A_CARD = (table.NOW_TAKE_A_CARD, "Time to take a card.", "Now tap the deck.")
NOW_PASS = (table.NOW_PASS, "Now you can pass.", "It is time to pass.")
ABOUT_TAPPING = (NOTHING_FITS[2], NOW_TAKE_A_CARD[2], table.NOTHING_FITS_PASS, table.NOW_PASS)
LOOK_AGAIN = (
    table.LOOK_AGAIN,
    "Look again. I can see a move!",
    "Not yet! Look again, something fits.",
)
FITS_A_KING = (
    table.FITS_A_KING,
    Phrase("That's right! A {rank} may go on a king.", rank=ON_A_KING_BY_RULE),
)
KING_PLACED = (table.KING_PLACED, "The king has found his corner!")
PILE_MOVED = (table.PILE_MOVED, "The whole pile moved. Look, a space!")
SPACE_FILLED = (table.SPACE_FILLED, "Into the space it goes!")
FITS = (
    table.FITS,
    Phrase("That's right! {step[0]}, then {step[1]}.", step=LADDER_STEPS),
    Phrase("Very good! {step[0]}, then {step[1]}.", step=LADDER_STEPS),
)
BOT_TAKES_A_CARD = (
    table.BOT_TAKES_A_CARD,
    Phrase("{bot} takes one from the deck.", "I take one from the deck.", bot=BOT_FACES),
)
BOT_PASSES = (
    table.BOT_PASSES,
    Phrase("{bot} passes this time.", "I pass this time.", bot=BOT_FACES),
)
