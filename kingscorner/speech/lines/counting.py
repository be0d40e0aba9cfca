"""What is said when she does the counting: after a hint's count, and in the counting lessons."""

from kingscorner.game.cards import Color, Suit
from kingscorner.speech.phrase import Phrase

TOPS = range(2, 11)  # the numbers that she may count down from

WHICH_COLOR = Phrase("This card is {color}. Which color goes on it?", color=Color)
WHICH_SUIT = Phrase("This corner takes only {suit}.", suit=Suit)
FIND_THAT_CARD = "Can you find that card?"
COUNT_AGAIN = ("Let's count again.", "Let's try it once more.")
TAP_THE_NEXT_NUMBER = "Tap the big number that comes next."
TAP_THIS_NUMBER = "It is this number. Tap it!"

ABOUT_NUMBERS = "Let's learn about the numbers."
EVERY_CARD_HAS_A_NUMBER = "Every card has a number. It tells how many shapes there are."
HOW_MANY_SHAPES = "How many shapes are there?"
TAP_TO_COUNT = "Tap each shape to count it. Then tap its number."
COUNT_WITH_ME = "Count with me."
UP_TO = Phrase("{numbers}.", numbers=(tuple(range(1, last + 1)) for last in range(2, 11)))
THIS_IS = Phrase("Yes! This is the number {number}.", number=range(1, 11))
THAT_IS = Phrase("That is the number {number}.", number=range(1, 11))

ABOUT_TAKING_ONE = "Let's make a shape fly away."
TAKING_ONE = "When one goes away, there is one fewer."
TAKE_ONE_AWAY = Phrase("Here are {number} shapes. Take one away!", number=TOPS)
ONE_FLIES_AWAY = "One flies away."
HOW_MANY_ARE_LEFT = "How many are left? Find that card."
COUNT_WHAT_IS_LEFT = "Let's count what is left."
IS_ONE_FEWER = Phrase("{step[1]} is one fewer than {step[0]}.", step=((n, n - 1) for n in TOPS))

ABOUT_FEWER = "Let's look at some trains."
FEWER_MEANS = "One fewer means that just one is missing."
WHICH_TRAIN = Phrase("My train has {number} wagons. Which train has one fewer?", number=TOPS)
THAT_TRAIN_HAS = Phrase("That train has {number}.", number=range(1, 11))
COMPARED = {
    1: "That is one more than mine.",
    0: "That is the same as mine.",
    -2: "That is two fewer than mine.",
    -3: "That is three fewer than mine.",
}
JUST_ONE_MISSING = "Find the train with just one wagon missing."
TAP_THIS_TRAIN = "It is this train. Tap it!"

ABOUT_THE_STAIRS = "Let's help Duck down the stairs."
STAIRS_GO_DOWN = "The stairs go down. Each step has one block fewer."
DUCK_IS_ON = Phrase("Duck is on the {number}. What is one step down?", number=TOPS)
COUNT_THE_BLOCKS = "The next step has one block fewer. Let's count."
SPLASH = "And splash! Duck is in the pond!"

ABOUT_THE_ROCKET = "Let's launch a rocket."
COUNT_DOWN_FROM = Phrase("Now count down from {number}.", number=TOPS)
START_WITH = Phrase("We start with the number {number}.", number=TOPS)
# Up to three numbers, down to the last that she has: "Nine, eight, seven."
COUNT_ON = Phrase(
    "Count down with me. {numbers}.",
    numbers=(
        tuple(range(last + more, last - 1, -1))
        for last in TOPS
        for more in range(3)
        if last + more <= 10
    ),
)
DOWN_TO_ONE = Phrase("{numbers}.", numbers=(tuple(range(top, 0, -1)) for top in range(2, 9)))
BLAST_OFF = "And blast off! Up goes the rocket!"

ABOUT_THE_GAP = "Let's find a card that is hiding."
ONE_IS_HIDING = "These cards count down, but one of them is hiding."
WHICH_IS_HIDING = "Count down. Which number is hiding?"
