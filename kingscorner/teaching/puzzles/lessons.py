"""The lessons, as her path shows them. An id is stored with her stars, so it never changes."""

from dataclasses import dataclass

from kingscorner.game.cards import Rank
from kingscorner.game.moves import Refusal
from kingscorner.game.piles import CORNERS
from kingscorner.game.rules import Variant
from kingscorner.language.text import _
from kingscorner.speech.lines import counting, real_cards
from kingscorner.speech.lines import lessons as say
from kingscorner.speech.phrase import Phrase
from kingscorner.teaching.knowledge.table import HOLD_BACK
from kingscorner.teaching.puzzles.counts import Counting, CountPattern
from kingscorner.teaching.puzzles.jobs import JobPattern
from kingscorner.teaching.puzzles.jobs.dealing import DealPattern
from kingscorner.teaching.puzzles.jobs.matching import MatchPattern
from kingscorner.teaching.puzzles.jobs.refereeing import RefereePattern
from kingscorner.teaching.puzzles.pattern import Pattern
from kingscorner.teaching.steps import STOCK, Step, on_the_ladder

AnyPattern = Pattern | CountPattern | JobPattern

REAL_CARDS = "real-cards"  # after this lesson, her games use standard cards


@dataclass(frozen=True)
class Lesson:
    id: str
    title: str
    opening: tuple[Step, ...]
    task: str | Phrase  # a phrase is filled in with the color on the table
    # Owl shows the first, and the others grow harder. Counts and jobs have their own tasks.
    patterns: tuple[AnyPattern, ...]
    invitation: str = ""  # what Owl says of it beside the big button
    is_a_new_rule: bool = False  # so it is shown even to a quick child
    shown: int = 1  # with more than one, every pattern comes once, in its order

    @property
    def is_in_order(self) -> bool:
        return self.shown > 1

    @property
    def follows_the_certificate(self) -> bool:
        return self.id == HOLD_BACK

    @property
    def is_counting(self) -> bool:
        """She answers with numbers, and plays no card."""
        return isinstance(self.patterns[0], CountPattern)

    @property
    def is_for_a_real_table(self) -> bool:
        return isinstance(self.patterns[0], JobPattern)


def one_step(step: Rank, decoys: str) -> Pattern:
    sides, corners = ("", "a0") if step is Rank.KING else ("a0", "")
    return Pattern(sides, "b-1", decoys, corners, base=(step, step))


def _full(sides: str, hand: str, base: tuple[int, int]) -> Pattern:
    return Pattern(sides, hand, base=base, variant=Variant.FULL)


def _counts(kind: Counting, *bases: tuple[int, int]) -> tuple[CountPattern, ...]:
    return tuple(CountPattern(kind, base) for base in bases)


def _run(hand: str, base: tuple[int, int]) -> Pattern:
    return Pattern("a0", hand, base=base, is_mixed=True)


def _with_a_king(sides: str, hand: str, kept: str = "") -> Pattern:
    # Low numbers would make it the little game, which has no queen.
    return Pattern(sides, hand, kept, base=(6, 9), holds_back=True)


LESSONS = (
    Lesson(
        "numbers",
        _("Count and find the number"),
        (Step(counting.EVERY_CARD_HAS_A_NUMBER), Step(counting.TAP_TO_COUNT)),
        "",
        _counts(Counting.PIPS, (3, 10), (2, 10), (2, 10), (2, 10)),
        invitation=counting.ABOUT_NUMBERS,
    ),
    Lesson(
        "red-and-black",
        _("Red and black"),
        (
            Step(say.RED_SUITS, picture="red-suits"),
            Step(say.BLACK_SUITS, picture="black-suits"),
            Step(say.RED_AND_BLACK),
            Step(say.SWAP_COLORS),
        ),
        say.FIND_THE_COLOR,
        (
            Pattern("a0", "b-1", "a-1", base=(3, 10)),
            Pattern("a0", "b-1", "a-1", base=(3, 10)),
            Pattern("a0", "b-1", "a-1 a-1", base=(3, 10)),  # only once: it is the odd one out
            Pattern("a0", "b-1", "a-1", base=(3, 10)),
            Pattern("a0", "b-1", "a-1", base=(3, 10)),
        ),
        invitation=say.ABOUT_COLORS,
    ),
    Lesson(
        "take-one",
        _("Take one away"),
        (Step(counting.TAKING_ONE),),
        "",
        _counts(Counting.TAKE_ONE, (3, 3), (2, 5), (2, 5), (2, 7)),
        invitation=counting.ABOUT_TAKING_ONE,
    ),
    Lesson(
        "one-fewer",
        _("Which has one fewer?"),
        (Step(counting.FEWER_MEANS),),
        "",
        _counts(Counting.FEWER, (3, 3), (2, 5), (2, 5), (2, 7)),
        invitation=counting.ABOUT_FEWER,
    ),
    Lesson(
        "stairs",
        _("Down the stairs"),
        (Step(counting.STAIRS_GO_DOWN),),
        "",
        (
            *_counts(Counting.STAIRS, (3, 10), (2, 10)),
            *[CountPattern(Counting.STAIRS, (3, 10), steps=2)] * 2,
        ),
        invitation=counting.ABOUT_THE_STAIRS,
    ),
    Lesson(
        "rocket",
        _("Counting down"),
        (Step(say.WE_COUNT_DOWN),),
        "",
        (
            CountPattern(Counting.ROCKET, (3, 10), steps=2),
            *(CountPattern(Counting.ROCKET, (3, 10), is_mixed=True, steps=n) for n in (2, 2, 3)),
        ),
        invitation=counting.ABOUT_THE_ROCKET,
    ),
    Lesson(
        "fill-the-gap",
        _("Fill the gap"),
        (Step(counting.ONE_IS_HIDING),),
        "",
        _counts(Counting.GAP, (3, 10), (3, 10), (3, 10), (3, 10)),
        invitation=counting.ABOUT_THE_GAP,
    ),
    Lesson(
        "one-lower",
        _("One lower"),
        (Step(say.ONE_LOWER),),
        say.FIND_ONE_LOWER,
        (
            Pattern("a0", "b-1", "b+1", base=(3, 9)),
            Pattern("a0", "b-1", "b+1 b0", base=(2, 9)),
            Pattern("a0", "b-1", "b0 b-2", base=(3, 10)),
            Pattern("a0", "b-1", "b+1 b-2", base=(3, 9)),
            Pattern("a0", "b-1", "b+1 b0 b-2", base=(3, 9)),
        ),
        invitation=say.ABOUT_ONE_LOWER,
    ),
    Lesson(
        "count-down",
        _("Cards in order"),
        (Step(say.ALL_MIXED_UP),),
        say.COUNT_DOWN_ALL,
        (
            _run("b-1 a-2", (3, 10)),
            _run("b-1 a-2", (3, 10)),
            _run("b-1 a-2 b-3", (4, 10)),
            _run("b-1 a-2 b-3", (4, 10)),
        ),
        invitation=say.ABOUT_COUNTING,
    ),
    Lesson(
        "other-color",
        _("The other color"),
        (Step(say.BOTH_THINGS),),
        say.FIND_THE_CARD,
        (
            Pattern("a0", "b-1", "a-1 b+1", base=(3, 9)),
            Pattern("a0", "b-1", "a-1 b-2", base=(3, 10)),
            Pattern("a0", "b-1", "a-1 b+1 a+1", base=(3, 9)),
            Pattern("a0 b-2", "b-1", "a-1 b+1", base=(4, 9)),
            Pattern("a0 b0 a-2", "b-1", "b-2 b+1", base=(4, 9)),
        ),
        invitation=say.ABOUT_THE_OTHER_COLOR,
    ),
    Lesson(
        "kings",
        _("Kings in the corners"),
        (Step(say.KINGS_START_CORNERS, spots=CORNERS),),
        say.FIND_THE_KING,
        (
            Pattern("a0 b-2", "aK", base=(4, 10)),
            Pattern("a0 b-2", "aK", "a-1", base=(4, 10)),
            Pattern("a0 b-2", "aK", "a-1 b-3", corners="bK", base=(4, 10)),
            Pattern("a0 b-2", "bK", "aJ b0", base=(4, 9)),
            Pattern("aQ b0", "bK", "aJ b+1", corners="aK", base=(3, 8)),
        ),
        invitation=say.ABOUT_KINGS,
    ),
    Lesson(
        "take-a-card",
        _("Nothing fits, so take a card"),
        (Step(say.SOMETIMES_NOTHING, spots=(STOCK,)),),
        say.PLAY_OR_TAKE,
        (
            Pattern("a0", "", "b+1", base=(3, 9)),
            Pattern("a0 b-2", "b-1", "a+1", base=(4, 9)),
            Pattern("a0 b-2", "", "a-1 b0", base=(4, 10)),
            Pattern("a0 b-2 aA", "a-3", "b0 a-1", base=(5, 10)),
            Pattern("a0 b-2 aA", "", "a-1 b+1 b0", base=(4, 9)),
        ),
        invitation=say.ABOUT_TAKING_A_CARD,
    ),
    Lesson(
        "picture-cards",
        _("Ace, jack, queen and king"),
        (
            on_the_ladder(say.PICTURE_CARDS, Rank.KING, Rank.QUEEN, Rank.JACK, Rank.TEN),
            on_the_ladder(say.ACE_IS_ONE, Rank.ACE),
        ),
        say.FIND_THE_CARD,
        (
            Pattern("", "bQ", "bJ", corners="aK"),
            Pattern("aQ", "bJ", "b0 bA", base=(9, 10)),
            Pattern("aJ", "b0", "bQ bA", base=(10, 10)),
            Pattern("", "bQ", "bJ bA", corners="aK"),
            Pattern("a0", "bA", "bJ bQ b+1", base=(2, 2)),
            Pattern("", "bJ", "aJ bA", corners="bK,aQ"),
        ),
        invitation=say.ABOUT_PICTURE_CARDS,
    ),
    Lesson(
        "several-cards",
        _("Several cards in a turn"),
        (Step(say.KEEP_GOING),),
        say.PLAY_THEM_ALL,
        (
            Pattern("a0", "b-1 a-2", base=(3, 10)),
            Pattern("a0 b-2", "b-1 a-3", base=(4, 10)),
            Pattern("a0 aA", "aK b-1 a-2", base=(4, 10)),
            Pattern("a0 b-2 aA", "b-1 a-2 a-3", base=(5, 10)),
            Pattern("a0 b-2 aA", "bK b-1 a-2 a-3", base=(5, 10)),
        ),
        invitation=say.ABOUT_SEVERAL_CARDS,
    ),
    Lesson(
        "move-a-pile",
        _("Moving a pile and using the space"),
        (Step(say.MOVE_A_PILE),),
        say.MAKE_A_SPACE,
        (
            _full("a0 b-1 aA bA", "aJ", (4, 9)),
            _full("a0 b-1,a-2 aQ bQ", "b+1", (5, 9)),
            _full("aK a0 a+2 aA", "a+1", (4, 8)),
            _full("a0 b-1 aQ aA", "b+2", (4, 8)),
            _full("b+1,a0 b-1,a-2 aQ bA", "aJ", (5, 8)),
        ),
        invitation=say.ABOUT_MOVING_A_PILE,
        is_a_new_rule=True,
    ),
    Lesson(
        "go-out",
        _("Planning a turn to go out"),
        (Step(say.THINK_FIRST),),
        say.FIND_THE_WAY,
        (
            _full("a0 b-1 aA bA", "aQ bJ", (4, 9)),
            _full("a0 a-2 aQ aA", "b-1 a+2", (5, 8)),
            _full("a0 b-1 aA bA", "a+6 b+5 a+4", (4, 4)),
            _full("a0 a-2 aQ aA", "b-1 b+3 a+2", (5, 7)),
            _full("aK a0 a-2 aA", "b-1 aJ b+3 a+2", (5, 6)),
        ),
        invitation=say.ABOUT_PLANNING,
    ),
    Lesson(
        REAL_CARDS,
        _("Real cards"),
        (Step(real_cards.REAL_CARDS), Step(real_cards.REAL_COLORS)),
        "",
        tuple(map(MatchPattern, [(3, 5), (6, 9), (11, 13), (1, 1), (6, 10), (11, 13)])),
        invitation=real_cards.ABOUT_REAL_CARDS,
    ),
    Lesson(
        "be-the-dealer",
        _("You be the dealer"),
        (Step(real_cards.YOU_ARE_THE_DEALER),),
        "",
        tuple(DealPattern),
        invitation=real_cards.ABOUT_DEALING,
        shown=2,
    ),
    Lesson(
        "is-turtle-right",
        _("Is Turtle right?"),
        (Step(real_cards.YOU_ARE_THE_CHECKER), Step(real_cards.TURTLE_WILL_PRETEND)),
        "",
        (
            RefereePattern((Refusal.SAME_COLOR,), right_moves=(0, 0)),
            RefereePattern((Refusal.COUNTED_UP, Refusal.WRONG_NUMBER), right_moves=(1, 1)),
            RefereePattern((Refusal.KING_NEEDS_A_CORNER, Refusal.CORNER_NEEDS_A_KING), (1, 1)),
            RefereePattern(),
            RefereePattern(),
        ),
        invitation=real_cards.ABOUT_TURTLE,
        is_a_new_rule=True,
    ),
    Lesson(
        HOLD_BACK,
        _("Keeping a king for later"),
        (
            Step(say.A_KING_HELPS, picture="king-helps"),
            Step(say.THE_TRICK, picture="king-kept"),
        ),
        say.TRY_THE_TRICK,
        (
            _with_a_king("a0", "b-1", kept="aK b+1"),
            _with_a_king("a0", "aK b-1"),
            _with_a_king("a0 b-2", "", kept="aK b+1"),
            _with_a_king("a0 b-2", "aK bQ b-1"),
            _with_a_king("a0 b-2", "b-1 a-3", kept="bK a+1"),
        ),
        invitation=say.ABOUT_HOLDING_BACK,
        shown=2,  # when to play him too, or she would learn that he must stay in her hand
    ),
)

BY_ID = {lesson.id: lesson for lesson in LESSONS}
