"""Games that end after a few taps, for the short forms of the tests."""

from dataclasses import replace

from kingscorner.game.notation import read_setup
from kingscorner.services.play import new_game

# In any game she wins in her first turn, and leaves the bot with five cards.
TABLE = "rules=little&n=5S&e=AS&s=AC&w=AD&bot=2D,2H,2S,2C,5C&stock=3H,3C"


def shorten_games(monkeypatch, hand="4H,3S"):
    position = read_setup(f"{TABLE}&hand={hand}")
    monkeypatch.setattr(new_game, "deal", lambda rules, *_: replace(position, rules=rules))
