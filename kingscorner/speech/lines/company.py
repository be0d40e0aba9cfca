"""What is said about who plays with her, and to people who play on several devices."""

from kingscorner.records import CHILD_FACES
from kingscorner.speech.phrase import Phrase

WHO_WILL_PLAY = "Who is playing with you? Tap everybody who wants to play."
MORE_OR_GO = "Tap one more player, or tap the big button."
ALL_ARE_HERE = "Everybody is here! Tap the big button."
HOW = "How do you want to play with this player?"
SIDE_BY_SIDE = "You can sit side by side, and see all the cards."
PASSING = "You can pass this tablet, and keep your cards secret."
APART = "You can each play on your own screen."

SHOW_THE_CODE = "A grown-up can use this code to bring our other player."
NEEDS_A_CODE = "Our other player needs a new code. Ask a grown-up."
TYPE_THE_CODE = "Type the code that you were given. Then tap the big button."
PICK_AN_ANIMAL = "Come and play cards! Pick your animal, and tap the big button."
HAS_COME = "Look who has come to play!"
A_GAME_WAITS = "Somebody wants to play with you! Tap the big button!"

TAKES_A_CARD = Phrase("{who} takes a card.", who=CHILD_FACES)
PASSES = "That is a pass."
A_PILE_MOVES = "Those cards move over."
TURTLE_STANDS_IN = "Turtle will play these cards now."
TAP_TO_COME_BACK = "Turtle is playing your cards. Tap your animal to come back."

# By the name of each one's picture.
CHEERS = {
    "clap": "Hooray! Well played!",
    "heart": "Here comes a big hug!",
    "wow": "Wow, look at that!",
}
