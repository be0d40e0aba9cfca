"""What is said to two children who play side by side."""

from kingscorner.records import CHILD_FACES
from kingscorner.speech.phrase import Phrase

WHO_ELSE = "Who will play with you? Tap your friend's animal."
FETCH_YOUR_FRIEND = "Go and get this friend. Then tap your friend's animal."
IF_AWAY = "Is your friend away? Tap the two children to pick another friend."
OR_TURTLE = "Or tap Turtle, who is always ready to play."
IS_RESTING = "That friend is resting until tomorrow. Tap another animal."

TAKE_TURNS = "Take turns. When your animal lights up, you play!"
A_CHEER = "And here is a cheer for our other player!"

# For someone with no badge. The same lines with a color are in `children`.
_animals = [face.value for face in CHILD_FACES]
YOUR_ANIMAL = Phrase("You are the {animal}!", animal=_animals)
ANIMALS_TURN = Phrase("{animal}, it's your turn!", animal=_animals)
ANIMAL_WINS = Phrase("The {animal} wins!", animal=_animals)
