"""Her chances in one game or round, sorted so that a later one is compared only where fair."""

from collections.abc import Iterable, Sequence
from enum import IntEnum, auto
from typing import NamedTuple

from kingscorner.game.cards import Rank
from kingscorner.game.moves import useful_moves
from kingscorner.game.rules import Rules, Variant
from kingscorner.game.view import View
from kingscorner.records import Answering, Attempt, Outcome
from kingscorner.teaching.tutor import log

_NO_COUNTING = ("kings", "red-and-black")  # lessons
_PAST_FIVE = ("picture-cards", "move-a-pile", "go-out")


class Form(IntEnum):
    """What a decision asks of her, the easiest first."""

    NO_COUNTING = auto()  # only a color, a king or a space
    AMOUNT = auto()
    ANSWER = auto()  # one of three numbers
    PUZZLE = auto()  # with a few cards
    LITTLE = auto()  # a move in that game
    EASY = auto()
    FULL = auto()


class Setting(NamedTuple):
    """All that makes one try easier than another for the same child, as far as is known."""

    form: Form
    question: str  # its lesson, its kind of answer, or its place in her turn
    is_past_five: bool = False
    special: str = ""  # house rules, or another person at the table, who may have helped


class Try(NamedTuple):
    setting: Setting
    outcome: Outcome | None  # none if she waited for the glow, or asked
    step: Rank | None = None

    @property
    def is_right(self) -> bool:
        return self.outcome is Outcome.ALONE


class Tapped(NamedTuple):
    """One tap of a game, whoever made it."""

    entries: Sequence[str]  # of the log
    attempts: Sequence[Attempt]  # hers


def is_alike(earlier: Setting, later: Setting) -> bool:
    """The easy game asks for the steps from five down as the little one did, among more cards."""
    has_moved_up = (earlier.form, later.form) == (Form.LITTLE, Form.EASY)
    return earlier[1:] == later[1:] and (earlier.form is later.form or has_moved_up)


def is_no_easier(earlier: Setting, later: Setting) -> bool:
    """Her path seldom asks the same thing twice. Doing better at a harder one is a gain too."""
    if later.form is Form.NO_COUNTING or earlier.special or later.special:
        return is_alike(earlier, later)
    return earlier.form <= later.form and earlier.is_past_five <= later.is_past_five


def in_a_game(taps: Sequence[Tapped], *, is_shared: bool = False) -> list[Try]:
    """From the deal on. A decision is one try, however many skills it showed."""
    frames = log.replay(entry for tap in taps for entry in tap.entries)
    tries = []
    for entries, attempts in taps:
        led_to = [next(frames) for _ in entries]
        if led_to and attempts and attempts[0].had_a_chance:
            view, attempt = led_to[0].before.view, attempts[0]
            is_plain = view.rules == Rules(view.rules.variant) and not is_shared
            special = "" if is_plain else f"{view.rules} {is_shared}"
            if isinstance(attempt.skill, Answering):
                tries.append(_answer(attempt, special))
            elif move := _move(attempt, special, view):
                tries.append(move)
    return tries


def in_a_round(topic: str, by_tap: Iterable[Sequence[Attempt]]) -> list[Try]:
    firsts = (attempts[0] for attempts in by_tap if attempts and attempts[0].had_a_chance)
    return [_answer(a) if isinstance(a.skill, Answering) else _puzzle(a, topic) for a in firsts]


def _answer(attempt: Attempt, special: str = "") -> Try:
    form = Form.AMOUNT if attempt.skill is Answering.AMOUNT else Form.ANSWER
    setting = Setting(form, attempt.skill, _is_past_five(attempt.step), special)
    return Try(setting, _outcome(attempt), attempt.step)


def _puzzle(attempt: Attempt, topic: str) -> Try:
    setting = Setting(Form.PUZZLE, topic, topic in _PAST_FIVE or _is_past_five(attempt.step))
    if topic in _NO_COUNTING:
        setting = Setting(Form.NO_COUNTING, topic)
    return Try(setting, _outcome(attempt), attempt.step)


def _move(attempt: Attempt, special: str, view: View) -> Try | None:
    """By what she could have done, and never by what she did."""
    if not (moves := useful_moves(view)):
        return None  # where nothing fits, only her wrong tries are recorded
    variant = view.rules.variant
    if not (steps := {pile[-1].rank for move in moves if (pile := view.piles[move.to])}):
        return Try(Setting(Form.NO_COUNTING, variant, special=special), _outcome(attempt))
    # The mix of first cards and others shifts as her glow fades.
    place = "another card" if view.has_moved else "first card"
    is_past_five = variant is not Variant.LITTLE and _is_past_five(max(steps))
    setting = Setting(Form[variant.name], place, is_past_five, special)
    return Try(setting, _outcome(attempt), max(steps) if len(steps) == 1 else None)


def _is_past_five(step: Rank | None) -> bool:
    return bool(step and step > Rank.FIVE)


def _outcome(attempt: Attempt) -> Outcome | None:
    return attempt.outcome if attempt.is_unaided else None
