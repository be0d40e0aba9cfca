"""What is said away from the table."""

from kingscorner.game.rules import Variant
from kingscorner.records import BOT_FACES, Face
from kingscorner.speech.phrase import Phrase

HELLO = "Hello! I am Owl. Tap the big button, and I will show you how to play."
RESUME = "Your game is waiting. Tap the big button!"
RESUME_LESSON = "Your puzzle is waiting. Tap the big button!"
NEXT_LESSON = "I have a puzzle for you. Tap the big button!"
NEXT_PRACTICE = "Let's practice a tricky number. Tap the big button!"
NEXT_REVIEW = "You know this one! Let's see what you remember. Tap the big button!"
COME_AND_PLAY = Phrase(
    "{bot} has come over to play cards with you!",
    "Hello! Would you like to play cards with me?",
    bot=(face for face in BOT_FACES if face is not Face.TURTLE),
)
TAP_THE_BIG_BUTTON = "Tap the big button!"
NEXT_GAME_OF = Phrase("Let's play the {game} game. Tap the big button!", game=Variant)
NEW_GAME = "Here is a new game for you! Tap the big button, and I will show you how to play."
FROM_HOME = "Your grown-up picked this for you. Tap the big button!"
FROM_YOUR_TEACHER = "Your teacher picked this for you. Tap the big button!"
ENOUGH_FOR_TODAY = "That is all for today. Tap the big button."

# Each catalog names its own language here.
IN_THIS_LANGUAGE = "Let's play in English!"

PICK_A_GAME = "Pick a game. Then tap the big button to play."
GAMES = {
    Variant.LITTLE: "The little game is our own starter game, with just a few cards.",
    Variant.EASY: "The easy game has all the cards.",
    Variant.FULL: "The full game has all the cards, and piles that move.",
}
MORE_WAYS = "Here are more ways to play. A grown-up can help you choose."
SET_UP = "The cards are ready. Tap the big button to play."
PATH = "This is your path. Tap a picture to play some puzzles, and win a crown!"

LOST = "Oops, that did not work. Tap the house to go home."
GONE = "That one is not here any more."
OFFLINE = "Oops, I cannot reach the cards. Your game is safe. Let's wait a moment."
CANNOT_START = "Oops, I cannot get the cards out. You did nothing wrong. Please ask a grown-up."
BACK_ONLINE = "There they are! Let's keep playing."
TRY_AGAIN = "Oops, that did not work. Your game is safe. Please try again."
