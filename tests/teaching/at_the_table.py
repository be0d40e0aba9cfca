"""A child at the tutor's table, with no web or database in between."""

from random import Random

from kingscorner.bots import Bot
from kingscorner.game.notation import read_move, read_rank, read_setup
from kingscorner.records import Face, Fading, Help
from kingscorner.teaching import tutor
from kingscorner.teaching.turn import Answer, Button, Tap
from kingscorner.teaching.tutor import scene
from kingscorner.teaching.tutor.game import Game, Seat
from kingscorner.teaching.tutor.knows import Knows

TURTLE = Seat(Face.TURTLE, Bot.GENTLE)
COUNTS_ON = Knows(next_number=True)
# Cards that fit nothing in these tests, for the places that do not matter.
FILLER = {"e": "AC", "s": "AS", "w": "AD", "bot": "QS,QC", "stock": "JS,JC,JH,JD"}


def action(text):
    """A move, a button, or with "=6", an answer."""
    if text.startswith("="):
        return Answer(read_rank(text[1:]))
    return read_move(text) if ">" in text else Button(text)


class AtTheTable:
    def __init__(
        self,
        level=Help.AT_ONCE,
        others=(TURTLE,),
        first_game=True,
        new=True,
        knows=COUNTS_ON,
        **places,
    ):
        position = read_setup("&".join(f"{k}={v}" for k, v in (FILLER | places).items()))
        child = Seat(
            Face.CAT, fading=Fading(level), is_first_game=first_game, is_new=new, knows=knows
        )
        self.reply = tutor.start(position, (child, *others), dial=0.2)
        self.attempts = []

    @property
    def game(self) -> Game:
        return self.reply.state

    @property
    def scene(self):
        return scene.of_a_game(self.game, self.reply.steps)

    @property
    def said(self):
        return " ".join(step.line for step in self.reply.steps if step.line)

    @property
    def record(self):
        return [(a.skill.value, a.outcome.value, a.step) for a in self.attempts]

    def do(self, *actions, saw_glow=False):
        for text in actions:
            self.reply = tutor.act(self.game, Tap(action(text), saw_glow), Random(0))
            self.attempts += self.reply.attempts
        return self
