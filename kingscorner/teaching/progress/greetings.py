"""What Owl remembers when she comes back, and what he gives her to try when she goes."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from kingscorner.bots import Bot
from kingscorner.game.cards import Cards, Rank
from kingscorner.game.notation import read_cards
from kingscorner.records import Kind, Play
from kingscorner.speech.lines import sitting as say
from kingscorner.teaching.progress.sitting import STONES, Sitting
from kingscorner.teaching.steps import OWL, Sound, Step, on_the_ladder
from kingscorner.teaching.tutor.game import BOT_FACE

STONES_PLACE, FLAG_PLACE, TO_TRY_PLACE = "stones", "flag", "to-try"


@dataclass(frozen=True)
class ToTry:
    """Something to do away from the tablet, with a picture of fingers or of cards."""

    line: str
    lessons: tuple[str, ...]  # any of which gets her ready for it
    fingers: tuple[int, ...] = ()  # that each hand holds up
    cards: Cards = ()


TO_TRY = (
    ToTry(say.TRY_COUNTING, ("numbers",), fingers=(1, 2, 3)),
    ToTry(say.TRY_COLORS, ("red-and-black",), cards=read_cards("5H 4S 3D 2C")),
    ToTry(say.TRY_ONE_FEWER, ("take-one", "one-fewer"), fingers=(3, 2)),
    ToTry(say.TRY_FROM_FIVE, ("stairs", "rocket", "fill-the-gap"), fingers=(5, 4, 3, 2, 1)),
    ToTry(say.TRY_ONE_LOWER, ("one-lower", "other-color"), cards=read_cards("4S 3H")),
    ToTry(say.TRY_KINGS, ("kings",), cards=read_cards("KH KS KD KC")),
    ToTry(say.TRY_PICTURE_CARDS, ("picture-cards",), cards=read_cards("KS QH JC")),
    ToTry(say.TRY_A_LONG_PILE, ("count-down", "several-cards"), cards=read_cards("6C 5D 4S 3H 2C")),
    ToTry(say.TRY_DEALING, ("be-the-dealer",), cards=read_cards("KD 9C 8H 4S")),
)


def welcome(sitting: Sitting) -> list[Step]:
    if not sitting.is_a_return:
        return []
    memories = sorted(map(_memory, reversed(sitting.last_time)), key=lambda memory: memory[0])
    return [Step(say.WELCOME_BACK, cheers=(OWL,)), *(Step(line) for _, line in memories[:1])]


def on_a_stone(sitting: Sitting) -> list[Step]:
    """At the ending that has just put her there."""
    lines = say.ON_A_STONE[len(sitting.finished) - 1 : len(sitting.finished)]
    return [Step(line, spots=(STONES_PLACE,), sound=Sound.HOP) for line in lines]


def to_the_flag(sitting: Sitting) -> Step:
    """Owl says nothing of playing on, and does not press one who has chosen to."""
    if sitting.has_just_ended:
        return Step(say.TIME_FOR_GOODBYE, spots=(FLAG_PLACE,))
    return if_she_is_done()


def if_she_is_done() -> Step:
    """Away from an ending, where she may have said goodbye already."""
    return Step(say.IF_YOU_ARE_DONE, spots=(FLAG_PLACE,))


def to_try(sitting: Sitting, crowns: Collection[str], finished_in_all: int) -> ToTry:
    """On this sitting's last lesson, or else on each that she has learned, in turn."""
    for play in reversed(sitting.finished):
        if found := _after_any_of([play.topic]):
            return found[0]
    known = _after_any_of(crowns) or TO_TRY[:1]
    return known[finished_in_all // STONES % len(known)]


def goodbye(thing: ToTry) -> list[Step]:
    hands = on_the_ladder(thing.line, *map(Rank, thing.fingers))
    return [
        Step(say.LOOK_WHAT_YOU_DID, spots=(STONES_PLACE,), sound=Sound.WIN, cheers=(OWL,)),
        replace(hands, spots=(TO_TRY_PLACE,)),
        Step(say.GOODBYE, spots=(OWL,)),
    ]


def _after_any_of(lessons: Collection[str]) -> Sequence[ToTry]:
    return [thing for thing in TO_TRY if set(thing.lessons) & set(lessons)]


def _memory(play: Play) -> tuple[int, str]:
    """With its rank: the rarer the deed, the sooner Owl speaks of it."""
    if play.earned_certificate:
        return 0, say.YOU_EARNED_IT
    if play.is_shared:
        return 1, say.YOU_PLAYED_TOGETHER
    if play.topic in say.YOU_LEARNED:
        return 4 if play.kind is Kind.WAY_OUT else 2, say.YOU_LEARNED[play.topic]
    if play.bot is None:
        return 4, say.YOU_SOLVED
    friend = BOT_FACE[Bot(play.bot)]
    if play.score:
        return 3 if play.bot == Bot.GENTLE else 1, say.YOU_WON(friend=friend)
    return 5, say.YOU_PLAYED(friend=friend)
