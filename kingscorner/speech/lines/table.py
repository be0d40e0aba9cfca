"""What is said in the course of a game."""

from kingscorner.records import BOT_FACES, CHILD_FACES, Face
from kingscorner.speech.phrase import ANY_CARD, LADDER_STEPS, ON_A_KING_BY_RULE, Phrase

YOU_GO_FIRST = "You go first!"
MEET = Phrase("This is my friend {bot}, who loves to play cards!", bot=BOT_FACES)
GOES_FIRST = Phrase("{who} goes first.", who=Face)
YOU_ARE = Phrase("Each player is an animal. You are {who}!", who=CHILD_FACES)
KING_SLIDES = "A king! It slides to a corner."
MORE_KINGS_SLIDE = ("Another king!", "And one more king!", "That makes all four kings!")
KING_TURNED_UP = "A king turned up. It can move to a corner."
YOUR_TURN = "Your turn."
PASS_THE_TABLET = Phrase("Pass the tablet to {who}.", who=CHILD_FACES)
TAP_WHEN_READY = "Tap your animal when you are ready."
WAIT_FOR = Phrase("Now {who} has a turn.", who=CHILD_FACES)

TAP_A_GLOW = "Tap a card that glows. Then tap the pile that lights up."
NOTHING_FITS = "Nothing fits. Take a card!"
NOTHING_FITS_PASS = "Nothing fits. Tap the waving hand to pass."
NOW_TAKE_A_CARD = "Now take a card."
PLAY_OR_KEEP_THE_KING = "You may play your king, or keep him for later and take a card."
NOW_PASS = "Now tap the waving hand to pass."
LOOK_AGAIN = "Look again. You have a move!"
DECK_IS_EMPTY = "The deck is empty, but we keep playing!"
HOW_TO_PASS = "From now on, tap the waving hand to end your turn."

FITS = Phrase("Yes! {step[0]}, then {step[1]}.", step=LADDER_STEPS)
FITS_A_KING = Phrase("Yes! In this game, a {rank} goes on a king.", rank=ON_A_KING_BY_RULE)
KING_PLACED = "A king in the corner!"
SPACE_FILLED = "You filled the space!"
PILE_MOVED = "You moved the whole pile, and made a space!"
PART_MOVED = "You moved part of the pile."
UNDONE = "Okay, it goes back."
NOTHING_TO_UNDO = "There is nothing to take back."

BOT_PLAYS = Phrase("{bot} plays the {card}.", "I play the {card}.", bot=BOT_FACES, card=ANY_CARD)
BOT_MOVES_A_PILE = Phrase("{bot} moves a pile.", "I move a pile.", bot=BOT_FACES)
BOT_MOVES_A_PART = Phrase("{bot} moves part of a pile.", "I move part of a pile.", bot=BOT_FACES)
BOT_TAKES_A_CARD = Phrase("{bot} takes a card.", "I take a card.", bot=BOT_FACES)
BOT_PASSES = Phrase("{bot} passes.", "I pass.", bot=BOT_FACES)

IDLE_TAP_A_GLOW = "Can you find something that glows? Tap it!"
IDLE_TAP_THE_DECK = "Tap the deck in the middle to take a card."
IDLE_ASK_FOR_HELP = "If you want help, tap the light bulb."
NOW_THE_PILE = "Now tap the pile that lights up."
TO_MOVE_THIS_PILE = "To move this pile, tap where it goes."
PICK_A_CARD_FIRST = "Tap one of your cards first."

LESS_HELP = "You are getting good at this! I will give you time to think before the cards glow."
LEAST_HELP = "You can find the cards yourself now! Tap the light bulb if you want me."
MORE_HELP = "Let's look for cards together for a while."

TIP_KING = "Here is a tip. Play your king before you take a card."
TIP_PILE = "Here is a tip. Move a pile to make a space."
TIP_NUMBERS = "Here is a tip. Say the numbers out loud as you count down."
TIP_GO_ON = "You can play another card!"
