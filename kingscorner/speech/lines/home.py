"""What is said of her castle, her crown and the friends who visit her."""

from kingscorner.records import Face
from kingscorner.speech.phrase import Phrase

SOMETHING_NEW = "Look, something new!"
NEW_FLOWER = "Look, a new flower is growing by your castle!"

# Each is said when the piece is new, and whenever she taps it.
PIECES = {
    "keep": "This is your very own castle. It grows when you play!",
    "red-tower": "Your castle has a red tower!",
    "blue-tower": "Your castle has a blue tower!",
    "flags": "Flags are flying on your castle!",
    "apple-tree": "An apple tree grows by your castle!",
    "wall": "Your castle has a long wall!",
    "sun": "The sun is smiling on your castle!",
    "pond": "Your castle has a pond!",
    "ducks": "Ducks are swimming in your pond!",
    "hall": "Your castle has a great big hall!",
    "sheep": "A sheep and her lamb live by your castle!",
    "green-tower": "Your castle has a green tower!",
    "yellow-tower": "Your castle has a yellow tower!",
    "kite": "A kite is flying by your castle!",
    "tall-tower": "Your castle has a tall, tall tower!",
    "pony": "A pony lives at your castle!",
    "bunting": "Your castle is dressed up for a party!",
    "fountain": "Your castle has a splashing fountain!",
    "rainbow": "There is a rainbow over your castle!",
    "swing": "Your apple tree has a swing!",
    "pink-tower": "Your castle has a pink tower!",
    "clock": "Your tall tower has a clock!",
    "striped-tower": "Your castle has a tower with stripes!",
    "dragon": "A friendly dragon looks after your castle!",
    "boat": "A little boat is sailing on your pond!",
    "windmill": "There is a windmill on your hill!",
    "balloon": "A big balloon is floating over your castle!",
    "roses": "Roses are climbing up your towers!",
    "slide": "Your castle has a slide!",
    "mountains": "There are snowy mountains behind your castle!",
    "lanterns": "Lanterns light the way to your castle!",
    "tent": "Your castle has a party tent!",
    "birds": "Birds are flying over your castle!",
    "bridges": "Your towers have bridges in the sky!",
    "carriage": "Your pony has a pink carriage!",
    "unicorn": "A unicorn lives at your castle!",
    "beehive": "Busy bees are making honey for you!",
    "pumpkins": "Pumpkins are growing in your garden!",
    "butterflies": "Butterflies are dancing around your castle!",
    "hedgehog": "A little hedgehog lives in your garden!",
    "cloud-tower": "You have a tower on a cloud!",
    "baby-dragon": "A baby dragon is playing in your garden!",
    "rocket": "A rocket is zooming past your castle!",
    "fireworks": "There are fireworks over your castle!",
    "snail": "A smiling snail has come to your garden!",
    "golden-roof": "Your tall tower has a golden roof, with a crown!",
}

A_CROWN_BY_PLAY = "You played so well that you have won a new crown!"
CROWNS_BY_PLAY = "You played so well that you have won some new crowns!"
A_CROWN_WAITS = "You have won a crown! Tap it, and you can wear it."
PICK_A_CROWN = "These are your crowns. Tap the one that you want to wear."
CROWN_IS_ON = "What a fine crown! Tap another, or tap the big button to go home."
NO_CROWN_YET = "You can win crowns by doing puzzles. Tap the big button to find some!"
CROWN_TO_WIN = "That crown is waiting for you, on your path."

INVITES = Phrase(
    "{friend} would like to play with you! Just tap {friend}.", friend=(Face.BEAR, Face.FOX)
)

FOR_GROWNUPS = "This part is for grown-ups. Tap the big button to go back."
