"""What is said to a whole class, from the projector."""

from kingscorner.records import Face
from kingscorner.speech.lines import counting, lessons, real_cards, rules
from kingscorner.speech.phrase import Phrase

WELCOME = "Hello, everybody! I am Owl. Let's learn a card game together."
WHAT_NEXT = "What shall we do next?"
PICK_A_LESSON = "Which puzzles shall we do together?"
PICK_A_CHAIN = "It is time for today's puzzle! Which one shall we try?"
IN_ONE_TURN = "Can we play all our cards in one turn?"
ALL_DONE = "Well done, everybody! Give yourselves a clap."

OPEN_HANDS = "Let's play a game together. This time, we can see everybody's cards."
OUR_TURN = "Now it is our turn."
HELP_A_BOT = Phrase("Let's help {bot} find a move.", bot=[Face.TURTLE])

WHICH_CARD = "Is there a card that fits here? Which one?"
WHICH_CORNER_CARD = "Which card can start a corner?"
WHICH_PILE = "Which pile can move here?"
WHERE_TO = "Where can this card go?"
ANY_CARD_AT_ALL = "Is there a card that fits?"

WE_TAKE_A_CARD = "Nothing fits, so we take a card."
WE_PASS = "Nothing fits, so we pass."
WE_END_OUR_TURN = "We take a card to end our turn."
WE_ARE_DONE = "That is the end of our turn."
A_PILE_MOVES = "The first card fits, so the whole pile moves!"
A_PART_MOVES = "The end of the pile fits, so it moves!"
INTO_THE_SPACE = "It can go in the space!"
WE_WIN = "We played all our cards. We win!"
WE_HAVE_FEWEST = "We have the fewest cards. We win!"

_ALL_TOGETHER = Phrase("Count down from {number}, all together!", number=counting.TOPS)

# Nobody in the room has a screen to tap.
FOR_A_CLASS: dict[str, str] = {
    rules.TAP_THE_CARD: "Point to the card that glows. Where does it go?",
    rules.KINGS: "Kings go in the corners. Point to the king!",
    rules.TAKE_A_CARD: "To end your turn, take one card from the deck.",
    rules.GO_OUT: "Play all your cards to win. Which one goes first?",
    rules.TAP_THE_PILE: "Point to the pile that glows. Where does it go?",
    rules.EMPTY_DECK: rules.KEEP_PLAYING,
    lessons.ON_YOUR_OWN: "This time, nothing glows. Think, and then tell your teacher!",
    counting.HOW_MANY_SHAPES: "Count the shapes out loud. Then point to their number.",
    counting.WHICH_IS_HIDING: "Which number is hiding? Count down, and point to it.",
    counting.TAP_THIS_NUMBER: "It is this number.",
    counting.TAP_THIS_TRAIN: "It is this train.",
    real_cards.SHUFFLE: "Now we shuffle, to mix the cards up.",
    **{
        counting.COUNT_DOWN_FROM(number=number): _ALL_TOGETHER(number=number)
        for number in counting.TOPS
    },
}
