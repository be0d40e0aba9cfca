"""The read-aloud rules: one small game, a page at a time, with the child making its moves."""

from collections.abc import Collection
from dataclasses import replace
from functools import cache
from itertools import takewhile

from kingscorner.game.cards import CARDS, Rank
from kingscorner.game.moves import Move, Refusal
from kingscorner.game.notation import read_position
from kingscorner.game.piles import CORNERS, NO_PILES, SIDES, Pile
from kingscorner.game.position import Position
from kingscorner.game.rules import Variant
from kingscorner.speech.lines import kitchen, refusals
from kingscorner.speech.lines import rules as say
from kingscorner.teaching.puzzles import puzzle
from kingscorner.teaching.puzzles.puzzle import Puzzle, Solving, Stage
from kingscorner.teaching.scenes.table import TableScene
from kingscorner.teaching.steps import (
    HAND,
    HINT,
    STOCK,
    Flight,
    Step,
    on_the_ladder,
    rung_place,
    seat_place,
)
from kingscorner.teaching.turn import Goal, hints

# Each hand lists two cards for the north pile, then a king, then the cards that win.
_LITTLE = "n=5S&e=3C&s=5D&w=AC&hand=4H,3S,KD,2H&bot=AH,4D,5H,AD&stock=5C,KS,AS,2C,3H,4C"
_EASY = (
    "n=8S&e=4D&s=JH&w=2H&hand=7H,6C,KD,5H,4S,3C,10S&bot=AH,9D,9H,AD,2D,8D,JD"
    "&stock=QS,KS,AS,2C,3H,4C,5C,6D,7D,8C"
)
_WITH_PICTURES = (
    "ne=KS&n=8S&e=4D&s=6H&w=2H&hand=QH,JC,9D,7S,5H,3D,2S&bot=AH,9C,9H,AD,2D,8D,JD"
    "&stock=QS,KH,AS,2C,3H,4C,5C,6D,7D,8C"
)
_FULL = "rules=full&n=7S&e=6H,5S&s=9D&hand=2C,QH,9H&bot=AH,4C,5H,AD&stock=KS,AS,3H,8D"

_A_DEALT_KING = Step(kitchen.KING_SLIDES, spots=CORNERS), Step(kitchen.ANOTHER_CARD, spots=SIDES)
_KEEP_PLAYING = Step(say.KEEP_PLAYING, picture="empty-deck")
_BLOCKED = Step(say.BLOCKED, picture="blocked")


@cache
def pages(variant: Variant, after: Variant | None = None) -> tuple[Puzzle, ...]:
    """Seven for every game, and four more for the full one. After a smaller one, what is new."""
    is_full = variant is Variant.FULL
    if after is Variant.LITTLE and variant is not after:
        news = _the_whole_deck(variant) + (_full_rules() if is_full else ())
    elif after is Variant.EASY and is_full:
        news = _full_rules()
    else:
        news = _easy_rules(variant) + ((*_full_rules(), _the_empty_deck()) if is_full else ())
    *first, last = news
    ending = (Step(say.YOU_KNOW_THE_RULES), Step(say.READY))
    return (*first, replace(last, outro=(*last.outro, *ending)))


def known_before(variant: Variant, played: Collection[Variant]) -> Variant | None:
    """The biggest of the smaller games that she has played."""
    smaller = takewhile(lambda each: each is not variant, Variant)
    return next((each for each in reversed([*smaller]) if each in played), None)


def scene(solving: Solving, steps: list[Step]) -> TableScene:
    """These pages have no hint button, so an idle child is shown her move instead."""
    table, move = puzzle.whole_table(solving, steps), solving.turn.best_move
    if move is None:
        return table
    shown = hints.show(solving.turn.view, move)
    return replace(
        table, idle_prompts=[shown if HINT in s.spots else s for s in table.idle_prompts]
    )


def _page(position: Position, goal: Goal, *intro: Step, outro: tuple[Step, ...] = ()) -> Puzzle:
    return Puzzle(position, goal, Stage.SHOWN, intro, outro)


def _pointing(move: Move) -> tuple[str, str]:
    return (str(move.pick), move.to)


def _easy_rules(variant: Variant) -> tuple[Puzzle, ...]:
    is_little = variant is Variant.LITTLE
    dealt = read_position(f"rules={variant}&{_LITTLE if is_little else _EASY}")
    first, second, king = dealt.hand[:3]
    moves = Move(first, Pile.N), Move(second, Pile.N), Move(king, Pile.NE)
    after_one, after_two, after_king = (dealt.play(*moves[:count]) for count in (1, 2, 3))
    last_turn = replace(after_king.end_turn(), turn=0)

    to_the_hand = tuple(Flight(STOCK, HAND, (card,)) for card in dealt.hand)
    to_the_sides = tuple(Flight(STOCK, side, dealt.piles[side]) for side in SIDES)
    one_step = (rung_place(dealt.piles[Pile.N][-1].rank), rung_place(first.rank))
    _look, count, name, show = hints.hints_for(after_one.view, moves[1])
    on_a_king = on_the_ladder(
        say.FIVE_ON_A_KING if is_little else say.QUEEN_ON_A_KING,
        Rank.KING,
        dealt.rules.below[Rank.KING],
    )
    # The full game has a page for each of these.
    a_dealt_king = () if variant is Variant.FULL else _A_DEALT_KING
    with_no_deck = () if variant is Variant.FULL else (_KEEP_PLAYING, _BLOCKED)
    return (
        _page(
            replace(dealt, piles=NO_PILES),
            Goal(),
            Step(say.YOUR_HAND(count=len(dealt.hand)), to_the_hand),
            Step(say.HOW_TO_WIN),
        ),
        _page(dealt, Goal(), Step(say.AROUND_THE_DECK, to_the_sides), *a_dealt_king),
        _page(
            dealt,
            Goal((first,)),
            Step(say.NEXT_NUMBER_DOWN, spots=(Pile.N, *one_step)),
            Step(say.TAP_THE_CARD, gesture=_pointing(moves[0])),
        ),
        _page(after_one, Goal((second,)), Step(say.AN_EXAMPLE), *count, *name, *show),
        _page(
            after_two,
            Goal((king,)),
            Step(say.KINGS, spots=CORNERS, gesture=_pointing(moves[2])),
            outro=(on_a_king,),
        ),
        _page(
            after_king,
            Goal(draw=True),
            Step(say.TAKE_A_CARD, gesture=(STOCK, STOCK)),
            outro=(Step(say.NEXT_PLAYER, spots=(seat_place(1),)), *with_no_deck),
        ),
        _page(last_turn, Goal(last_turn.hand), Step(say.SEVERAL_CARDS), Step(say.GO_OUT)),
    )


def _the_whole_deck(variant: Variant) -> tuple[Puzzle, ...]:
    dealt = read_position(f"rules={variant}&{_WITH_PICTURES}")
    queen, jack = dealt.hand[:2]
    to_the_hand = tuple(Flight(STOCK, HAND, (card,)) for card in dealt.hand)
    on_a_king = on_the_ladder(say.QUEEN_ON_A_KING, Rank.KING, Rank.QUEEN)
    return (
        _page(
            dealt,
            Goal(),
            Step(say.YOUR_HAND(count=len(dealt.hand)), to_the_hand),
            Step(say.BIGGER_NUMBERS),
        ),
        _page(
            dealt, Goal((queen, jack)), replace(on_a_king, gesture=_pointing(Move(queen, Pile.NE)))
        ),
    )


def _full_rules() -> tuple[Puzzle, ...]:
    pile_move, into_the_space = Move(Pile.E, Pile.N), Move(CARDS["2C"], Pile.E)
    start = read_position(f"{_FULL}&w=JD")
    with_a_king = read_position(f"{_FULL}&w=KH").play(pile_move, into_the_space)
    king_move = Move(Pile.W, Pile.NW)
    return (
        _page(
            start,
            Goal(any_move=True),
            Step(say.PILES_MOVE, spots=(Pile.E,)),
            Step(say.TAP_THE_PILE, gesture=_pointing(pile_move)),
        ),
        _page(
            start.play(pile_move),
            Goal(any_move=True),
            Step(say.SPACES, gesture=_pointing(into_the_space)),
        ),
        _page(
            with_a_king,
            Goal((CARDS["QH"],)),
            Step(say.KING_ON_A_SIDE, gesture=_pointing(king_move)),
            Step(say.THEN_FILL_THE_SPACE),
            outro=(Step(refusals.REASONS[Refusal.CORNERS_STAY], spots=CORNERS),),
        ),
    )


def _the_empty_deck() -> Puzzle:
    before = _full_rules()[-1].position
    played = before.play(Move(Pile.W, Pile.NW), Move(CARDS["QH"], Pile.W))
    return _page(
        replace(played, stock=()),
        Goal(draw=True),
        Step(say.EMPTY_DECK, gesture=(STOCK, STOCK)),
        outro=(replace(_BLOCKED, is_awaited=True),),
    )
