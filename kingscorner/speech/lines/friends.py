"""What Owl and the bots answer to a tap."""

from kingscorner.records import Face
from kingscorner.speech.phrase import said_by

OWL_ANSWERS = (
    "That tickles!",
    "Hello there, friend!",
    "I like playing with you.",
    "I love counting!",
)
_answers = {
    Face.TURTLE: (
        "Hello! I am Turtle.",
        "You made me giggle!",
        "I like taking it slow.",
        "I am glad you are here.",
    ),
    Face.BEAR: (
        "Hello! I am Bear.",
        "That tickles my tummy!",
        "Here is a big bear hug.",
        "I am dreaming of honey.",
    ),
    Face.SQUIRREL: (
        "Hello! I am Squirrel.",
        "That tickles my whiskers!",
        "I save my kings, just like my acorns.",
    ),
    Face.FOX: (
        "Hello! I am Fox.",
        "That tickles my tail!",
        "I have a clever plan.",
        "I love this game.",
    ),
}
BOT_ANSWERS = {bot: tuple(said_by(bot, words) for words in all_) for bot, all_ in _answers.items()}
