"""What is said about card chains, the puzzles in which she plays all her cards in one turn."""

ABOUT_CHAINS = "Let's make some card chains!"
IN_ONE_TURN = "Can you play all your cards in one turn?"
A_LINK_A_MOVE = "This is your chain. Each move colors one link."
ANOTHER_ONE = "Here is a new chain. Play all your cards!"
A_LONGER_ONE = "This chain is longer. Think before you play!"
A_SHORT_ONE = "Here is one more. Play all your cards!"
ALL_PLAYED = (
    "Hooray! You played every card!",
    "The last card! Your chain is done!",
    "All your cards are gone. What a chain!",
)
TAKE_YOUR_TIME = "Take your time. Look at your cards, and look at the piles."
HER_LONGEST = "That is the longest chain you have made by yourself!"
LOOK_AT_THEM = "Look what you made! Good thinking."
