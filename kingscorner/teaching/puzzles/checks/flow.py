"""A child's way through a check. Her first answer stands, and Owl thanks her for any."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from random import Random

from kingscorner.game.cards import Cards
from kingscorner.speech.lines import check as say
from kingscorner.speech.lines.counting import COUNT_ON
from kingscorner.teaching.puzzles.checks.items import Asked, Item, items_of
from kingscorner.teaching.reply import Reply
from kingscorner.teaching.scenes.scene import Scene
from kingscorner.teaching.steps import OWL, Step
from kingscorner.teaching.turn import Button, Tap

_QUESTIONS = {
    Asked.HOW_MANY: say.HOW_MANY,
    Asked.NEXT: say.WHAT_COMES_NEXT,
    Asked.LOWER: say.WHICH_IS_LOWER,
    Asked.FITS: say.WHICH_FITS,
}
# Said with the first of its kind, for a child who has never seen the game.
_EXPLAINED = {Asked.LOWER: say.LOWER_MEANS_LESS, Asked.FITS: say.NOW_A_CARD_THAT_FITS}


@dataclass(frozen=True)
class Check:
    topic: str
    items: tuple[Item, ...]
    answers: Cards = ()  # hers, so far
    is_asking: bool = False  # between items no tap is an answer, so a double tap answers once

    @property
    def is_finished(self) -> bool:
        return len(self.answers) == len(self.items)

    @property
    def item(self) -> Item | None:
        """The one on the table: being asked, or just answered. None during Owl's welcome."""
        shown = len(self.answers) + self.is_asking
        return self.items[shown - 1] if shown else None

    @property
    def score(self) -> int:
        pairs = zip(self.items, self.answers, strict=False)
        return sum(hers == item.answer for item, hers in pairs)


def begin(topic: str, rng: Random) -> Check:
    return Check(topic, items_of(topic, rng))


def start(check: Check) -> Reply[Check]:
    return Reply(check, _greet(check), [f"questions:{len(check.items)}"])


def act(check: Check, tap: Tap) -> Reply[Check]:
    """It leaves no attempts. Any other tap, such as for a hint, changes and logs nothing."""
    if check.is_finished:
        return Reply(check, _greet(check))
    item, entries = check.items[len(check.answers)], []
    hers = next((card for card in item.choices if item.action_for(card) == tap.action), None)
    if check.is_asking and hers:
        check = replace(check, answers=(*check.answers, hers), is_asking=False)
        entries = [str(tap.action), "right" if hers == item.answer else "wrong"]
    elif not check.is_asking and tap.action is Button.NEXT:
        check = replace(check, is_asking=True)
        entries = [f"{item.asked}:{item.shown[-1]}"]
    return Reply(check, _greet(check), entries)


def scene(check: Check) -> Scene:
    """Only Owl's words: the screen draws the item itself. A child who waits hears it again."""
    idle = []
    if check.is_asking and check.item:
        idle = [Step(_QUESTIONS[check.item.asked]), Step(say.JUST_PICK_ONE)]
    return Scene(steps=_greet(check), idle_prompts=idle)


def taken_by(check: Check, accuracy: float, rng: Random) -> Iterator[Reply[Check]]:
    """A simulated child, right on each item with that chance: the start, and then every tap."""
    yield start(check)
    for item in check.items:
        asked = act(check, Tap(Button.NEXT))
        wrong = [card for card in item.choices if card != item.answer]
        hers = item.answer if rng.random() < accuracy else rng.choice(wrong)
        answered = act(asked.state, Tap(item.action_for(hers)))
        check = answered.state
        yield from (asked, answered)


def _greet(check: Check) -> list[Step]:
    item, done = check.item, len(check.answers)
    if item is None:
        return [Step(say.WELCOME), Step(say.JUST_PICK_ONE)]
    if check.is_finished:
        return [Step(say.ALL_DONE, cheers=(OWL,))]
    if not check.is_asking:
        return [Step(say.THANKS[(done - 1) % len(say.THANKS)])]
    lines = [_QUESTIONS[item.asked]]
    if item.asked is Asked.NEXT:
        lines.insert(0, COUNT_ON(numbers=tuple(int(card.rank) for card in item.shown)))
    elif item.asked in _EXPLAINED and check.items[done - 1].asked is not item.asked:
        lines.insert(0, _EXPLAINED[item.asked])
    return [Step(line) for line in lines]
