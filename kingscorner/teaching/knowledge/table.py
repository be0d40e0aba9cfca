"""The small skills, in the order in which they are taught, and what each needs first."""

from dataclasses import dataclass
from functools import cache

from kingscorner.game.rules import Variant
from kingscorner.language.text import _
from kingscorner.records import SmallSkill as S


@dataclass(frozen=True)
class About:
    title: str  # for a grown-up
    lessons: tuple[str, ...]  # the ways to teach it, the best first
    by_hand: str  # one thing for a grown-up to do with her
    needs: tuple[S, ...] = ()
    proves_its_needs: bool = False  # nobody could do it without them
    after: Variant = Variant.LITTLE  # it is taught once she has played this game


SMALL_SKILLS = {
    S.NUMBERS_TO_5: About(
        _("Amounts and numerals to 5"),
        ("numbers",),
        _("Lay out the cards 1 to 5. Put one button on each shape, counting aloud together."),
    ),
    S.COLOR: About(
        _("Red on black, black on red"),
        ("red-and-black",),
        _("Build a red, black, red, black snake together."),
    ),
    S.ONE_FEWER: About(
        _("One fewer"),
        ("take-one", "one-fewer"),
        _("Count out three raisins together. Eat one, and ask how many are left."),
        (S.NUMBERS_TO_5,),
        proves_its_needs=True,
    ),
    S.DOWN_FROM_3: About(
        _("Counting down from 3"),
        ("stairs", "rocket"),
        _("Hold up three fingers, and fold one down at a time: three, two, one, jump!"),
        (S.NUMBERS_TO_5,),
        proves_its_needs=True,
    ),
    S.KINGS: About(
        _("Kings go in the corners"),
        ("kings",),
        _("Hide the four kings in the room. Each one that is found goes in a corner."),
    ),
    S.DOWN_FROM_5: About(
        _("Counting down from 5"),
        ("stairs", "rocket", "fill-the-gap"),
        _("Build towers of 5, 4, 3, 2 and 1 blocks. Walk a toy down them, saying each number."),
        (S.ONE_FEWER, S.DOWN_FROM_3),
        proves_its_needs=True,
    ),
    S.NEXT_NUMBER: About(
        _("The next number down, with no run-up"),
        ("one-lower", "count-down"),
        _("Show a card and offer two more. Which has one fewer?"),
        (S.DOWN_FROM_5,),
        proves_its_needs=True,
    ),
    S.BOTH_AT_ONCE: About(
        _("Number and color at once"),
        ("other-color",),
        _("Turn up a card, and ask two things in turn: which number is next, and which color?"),
        (S.NEXT_NUMBER, S.COLOR),
        proves_its_needs=True,
    ),
    S.LOOKING: About(
        _("Looking at every pile"),
        ("take-a-card",),
        _("Point at each pile. What does it need?"),
        (S.NEXT_NUMBER,),
    ),
    S.NUMBERS_TO_10: About(
        _("Amounts and numerals to 10"),
        ("numbers",),
        _("Turn up a card from 6 to 10, and count out that many buttons together."),
        (S.NUMBERS_TO_5,),
        proves_its_needs=True,
    ),
    S.DOWN_FROM_10: About(
        _("Counting down from 10"),
        ("rocket", "fill-the-gap", "stairs"),
        _("Lay out 10 to 1, count down together, then hide a card."),
        (S.DOWN_FROM_5, S.NUMBERS_TO_10),
        proves_its_needs=True,
    ),
    S.PICTURE_CARDS: About(
        _("Jack, queen, king and ace"),
        ("picture-cards",),
        _("Line up a king, a queen, a jack and a ten. Mix them, and line them up again."),
        (S.DOWN_FROM_10,),
    ),
    S.SEVERAL_CARDS: About(
        _("Several cards in a turn"),
        ("several-cards",),
        _("After each card, ask: can you play another?"),
        (S.BOTH_AT_ONCE,),
    ),
    S.PILES: About(
        _("Moving piles"),
        ("move-a-pile",),
        _("Lay out two short piles. Does the first card of one fit on the other?"),
        (S.BOTH_AT_ONCE,),
        after=Variant.EASY,
    ),
    S.GOING_OUT: About(
        _("Planning a whole turn"),
        ("go-out",),
        _("Play with both hands face up, and say each turn aloud before you play it."),
        (S.SEVERAL_CARDS, S.PILES),
        after=Variant.EASY,
    ),
    S.REAL_CARDS: About(
        _("Reading real cards"),
        ("real-cards",),
        _("Sort a real deck into piles by number."),
        (S.NUMBERS_TO_10,),
        after=Variant.FULL,
    ),
    S.DEALING: About(
        _("Dealing a game"),
        ("be-the-dealer",),
        _("Deal a game together, counting each card aloud."),
        after=Variant.FULL,
    ),
    S.CHECKING: About(
        _("Checking another player's move"),
        ("is-turtle-right",),
        _("Make a wrong move on purpose, and let yourself be caught."),
        (S.BOTH_AT_ONCE, S.KINGS),
        after=Variant.FULL,
    ),
}

NEEDED_FOR = {
    Variant.LITTLE: (),
    Variant.EASY: (S.BOTH_AT_ONCE, S.DOWN_FROM_10, S.PICTURE_CARDS),
    Variant.FULL: (S.SEVERAL_CARDS, S.PILES, S.GOING_OUT),
}
SURE_BEFORE_FULL = {S.BOTH_AT_ONCE, S.DOWN_FROM_10}  # one good round must not send her there
FOR_A_REAL_TABLE = (S.REAL_CARDS, S.DEALING, S.CHECKING)
HOLD_BACK = "hold-back"  # a lesson in no row above: she can play well without it
KNOWN_TO_A_CARD_PLAYER = (*NEEDED_FOR[Variant.EASY], S.LOOKING)


@cache
def proved_by(skill: S) -> frozenset[S]:
    about = SMALL_SKILLS[skill]
    needs = about.needs if about.proves_its_needs else ()
    return frozenset(needs).union(*map(proved_by, needs))


@cache
def taught_by(lesson_id: str) -> tuple[S, ...]:
    return tuple(skill for skill, about in SMALL_SKILLS.items() if lesson_id in about.lessons)
