"""What is said of her home: her crown, its tiles, and the friends who visit her."""

from kingscorner.records import BOT_FACES, Tile
from kingscorner.speech.phrase import Phrase

A_CROWN_BY_PLAY = "You played so well that you have won a new crown!"
CROWNS_BY_PLAY = "You played so well that you have won some new crowns!"
A_CROWN_WAITS = "You have won a crown! Tap it, and you can wear it."
PICK_A_CROWN = "These are your crowns. Tap the one that you want to wear."
CROWN_IS_ON = "What a fine crown! Tap another, or tap the big button to go home."
NO_CROWN_YET = "You can win crowns by doing puzzles. Tap the big button to find some!"
CROWN_TO_WIN = "That crown is waiting for you, on your path."

# Each is said once, when that tile first appears.
NEW_TILES = {
    Tile.RULES: "Look, a book! Tap it when you want to hear how to play.",
    Tile.LESSONS: "Look, a path with a star! Tap it to find more puzzles.",
    Tile.GAMES: "Now you can choose your game! Tap the cards to see them all.",
    Tile.KITCHEN: "Do you have real cards? Tap the little table, and I will help you play.",
}

INVITES = Phrase("{friend} would like to play with you! Just tap {friend}.", friend=BOT_FACES[1:])

FOR_GROWNUPS = "This part is for grown-ups. Tap the big button to go back."
