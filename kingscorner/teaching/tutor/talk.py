"""How much Owl says. Frequent lines change their wording, and talk fades as the glow does."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from kingscorner.speech.lines import ace, praise, table, wordings
from kingscorner.speech.phrase import Phrase
from kingscorner.teaching.steps import OWL, Sound, Step
from kingscorner.teaching.tutor.game import Game, Viewer
from kingscorner.teaching.tutor.knows import Knows


class _Often(NamedTuple):
    """A line that comes often."""

    kind: str  # stored with the game, to count it by
    ways: tuple[str, ...]
    times_aloud: int | None  # in a game, once she is no beginner; None is always
    sound: Sound | None

    def wording(self, times: int, knows: Knows) -> str:
        """One that says what to tap comes once in a game, and only while she may not know."""
        can_tap = knows.passing if self.kind in _ABOUT_PASSING else knows.tapping
        if times < len(self.ways) and not can_tap:
            return self.ways[times]
        plain = [way for way in self.ways if way not in wordings.ABOUT_TAPPING]
        return plain[times % len(plain)]

    def has_been_heard_enough(self, times: int, *, is_quiet: bool, knows: Knows) -> bool:
        if self.kind in _ENDING_A_TURN:
            return times >= (1 if knows.tapping else len(self.ways))
        return is_quiet and self.times_aloud is not None and times >= self.times_aloud


def _often(
    kind: str, ways: Sequence[str | Phrase], times_aloud: int | None, sound: Sound | None = None
) -> Iterator[tuple[str, _Often]]:
    filled_in = (way.in_order() if isinstance(way, Phrase) else [way] for way in ways)
    for same in zip(*filled_in, strict=True):
        yield same[0], _Often(kind, same, times_aloud, sound)


_ABOUT_PASSING = ("nothing, pass", "pass")
_ENDING_A_TURN = ("take", "pass")  # these fade with her tapping, whatever help she needs


@cache
def _by_usual_words() -> dict[str, _Often]:
    return dict(
        (
            *_often("turn", wordings.YOUR_TURN, 0, Sound.TURN),
            *_often("fits", wordings.FITS, 3),
            *_often("fits", wordings.FITS_A_KING, 3),
            *_often("king", wordings.KING_PLACED, 2),
            *_often("pile", wordings.PILE_MOVED, 2),
            *_often("part", [table.PART_MOVED], 1),
            *_often("space", wordings.SPACE_FILLED, 2),
            *_often("undo", [table.UNDONE], 1),
            *_often("look", wordings.LOOK_AGAIN, None),
            *_often("nothing", wordings.NOTHING_FITS, None),
            *_often("nothing, pass", wordings.NOTHING_FITS_PASS, None),
            *_often("take", wordings.NOW_TAKE_A_CARD, None),
            *_often("pass", wordings.NOW_PASS, None),
            *_often("bot", [table.BOT_PLAYS], 0),
            *_often("bot", [table.BOT_MOVES_A_PILE], 0),
            *_often("bot", [table.BOT_MOVES_A_PART], 0),
            *_often("bot takes", wordings.BOT_TAKES_A_CARD, 0),
            *_often("bot passes", wordings.BOT_PASSES, 0, Sound.PASS),
        )
    )


def fade(
    game: Game, steps: Sequence[Step], viewer: Viewer | None = None
) -> tuple[Game, list[Step]]:
    """The steps of a reply as this table is to hear them."""
    people = [game.seats[number] for number in game.seats_at(viewer)]
    is_quiet = not any(seat.is_beginner for seat in people)
    heard, faded, knows = dict(game.heard), [], game.seen_by(viewer).seat.knows
    for number, step in enumerate(steps, 1):
        if step.line == table.HOW_TO_PASS and all(seat.knows.passing for seat in people):
            continue
        if often := _by_usual_words().get(step.line):
            times = heard.get(often.kind, 0)
            heard[often.kind] = times + 1
            leads_to_a_question = number < len(steps) and steps[number].ask
            is_enough = often.has_been_heard_enough(times, is_quiet=is_quiet, knows=knows)
            if is_enough and not leads_to_a_question:
                step = replace(step, line="", note=step.line, sound=step.sound or often.sound)
            else:
                step = replace(step, line=often.wording(times, knows))
        faded.append(step)
    if all(seat.knows.the_ace for seat in people):
        faded = list(_naming_the_ace(faded, heard))
    return replace(game, heard=heard), _without_waiting(faded) if is_quiet else faded


def next_wording(game: Game, line: str) -> str:
    often = _by_usual_words().get(line)
    return often.wording(game.heard.get(often.kind, 0), game.seat.knows) if often else line


def give_praise(game: Game, kinds: Sequence[tuple[str, ...]]) -> tuple[Game, list[Step]]:
    """The first kind that has a wording left, so none is heard twice in a game."""
    for ways in kinds:
        kind = _PRAISE[ways]
        if (times := game.heard.get(kind, 0)) < len(ways):
            return replace(game, heard=game.heard | {kind: times + 1}), [
                Step(ways[times], cheers=(OWL,))
            ]
    return game, []


_PRAISE = {ways: name.lower() for name, ways in vars(praise).items() if name.isupper()}


def _naming_the_ace(steps: list[Step], heard: dict[str, int]) -> Iterator[Step]:
    """The first time in a game that it is named aloud, Owl adds that it is one."""
    for step in steps:
        line, note = (ace.BY_NAME.get(words, words) for words in (step.line, step.note))
        yield (
            replace(step, line=line, note=note) if (line, note) != (step.line, step.note) else step
        )
        if line != step.line and "ace" not in heard:
            heard["ace"] = 1
            yield Step(ace.IS_ONE, close_up=step.close_up, language=step.language)


def _without_waiting(steps: list[Step]) -> list[Step]:
    """News of the empty deck comes after the cards have moved, so that it holds nothing up."""
    news = [s for s in steps if s.line in (table.DECK_IS_EMPTY, table.HOW_TO_PASS)]
    if not news:
        return steps
    return [s for s in steps if s not in news] + [replace(s, is_awaited=False) for s in news]
