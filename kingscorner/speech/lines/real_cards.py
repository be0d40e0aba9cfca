"""What is said on the last stretch of the path, which leads to a real deck."""

from kingscorner.records import BOT_FACES, CardStyle, Face
from kingscorner.speech.phrase import Phrase, said_by

THIS_ONE = "It is this one."

ABOUT_REAL_CARDS = "Let's look at some real cards."
REAL_CARDS = "Real cards look a little different. Their number is small, up in the corner."
REAL_COLORS = "Hearts and diamonds are still red. Spades and clubs are still black."
FIND_ITS_TWIN = "Find the real card that is the same as this one."
LOOK_IN_THE_CORNER = "Look up in the corner of each card."
CHECK_THE_COLOR = "Look at the color, too."
THEY_MATCH = "Yes, they are the same!"
NOW_YOURS_ARE_REAL = "Now your games will have real cards!"
THE_SWAP_BUTTON = "These are real cards! This little button brings the big numbers back."
HERE_ARE = {
    CardStyle.STANDARD: "Here are the real cards.",
    CardStyle.OURS: "Here are the cards with big numbers.",
}

ABOUT_DEALING = "Let's learn to deal the cards."
YOU_ARE_THE_DEALER = "Today, you are the dealer. The dealer gets the game ready."
TAKE_OUT_THE_JOKERS = "First, take out the two jokers."
A_JOKER_LOOKS_LIKE = "A joker has a funny hat, and no number."
KEEP_THAT_CARD = "We need that card for our game."
JOKER_IS_OUT = ("Goodbye, joker! There is one more.", "No more jokers. We do not play with them.")
SHUFFLE = "Now we shuffle, to mix the cards up. Tap the deck!"
SHUFFLED = ("Shuffle them again!", "And one more time!", "Now they are all mixed up.")
DEAL = Phrase("Deal {count} cards to each player, one at a time.", count=(4, 7))
START_WITH = Phrase("Start with {bot}, and count out loud with me.", bot=BOT_FACES[:1])
WHO_IS_NEXT = "Who gets the next card?"
ROUND_AND_ROUND = "We go round and round. Each player gets one, and you come last."
ALL_DEALT = Phrase("Everybody has {count} cards.", count=(4, 7))
DECK_IN_THE_MIDDLE = "Put the deck in the middle of the table."
TURN_UP_FOUR = "Turn up four cards, one on each side of the deck."
THAT_SIDE_HAS_ONE = "That place has its card already."
CORNERS_ARE_FOR_KINGS = "The corners are only for kings."
KING_MUST_SLIDE = "A king turned up! Where does a king go?"
KING_IN_A_CORNER = "In this game, the dealer moves that king to an empty corner."
TURN_ANOTHER = "Now turn up another card for that side."
KING_STAYS = "In the full game, the dealer leaves a king where it is. A player may move it later."
READY_TO_PLAY = "The table is ready to play!"

ABOUT_TURTLE = "Let's play a checking game with Turtle."
TURTLE_WILL_PRETEND = "Just for this game, Turtle will make some mistakes on purpose."
YOU_ARE_THE_CHECKER = "With real cards, nothing stops a wrong move. So you do the checking!"
IS_TURTLE_RIGHT = "Is Turtle right? Yes, or no?"
CHECK_BOTH = "Is it one lower? Is it the other color?"
CHECK_THE_CORNER = "Kings go in the corners, and only a king can start a corner."
LOOK_ONCE_MORE = "Let's look once more."
TURTLE_IS_RIGHT = "Turtle is right!"
CAUGHT = "You caught a mistake!"
WHY = "What is wrong? Is it the number, the color, or the corner?"
NOT_WHY = {
    "number": "The number is not the trouble this time.",
    "color": "The color is not the trouble this time.",
    "corner": "This is not about the corners.",
}
THANKS = (said_by(Face.TURTLE, "Thank you for checking!"), "That is how to check a move!")

ABOUT_THE_LAST_GAME = "You are ready for the big game, with no glow. Tap the big button!"
LAST_GAME_MUST_WAIT = "The big game comes at the very end of your path. Let's keep going!"
LAST_GAME_BEGINS = "In this game, nothing glows, just like at a real table."
FIND_YOUR_OWN_MOVES = "Try to find your moves all by yourself."
ANOTHER_GO = "That was a big game! We will practice a little, and try it again."
LAST_GAME_DONE = "You played a whole game with no glow. Hooray for you!"
A_CERTIFICATE = "Here is a certificate for you. Tap the big button to see it."
YOUR_CERTIFICATE = "This is your certificate. Show it to a grown-up, and ask for some real cards!"
I_CAN_HELP_AT_THE_TABLE = "When you have them, tap the big button, and I will help you set up."
