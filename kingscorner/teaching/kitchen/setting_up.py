"""Owl talks a family through setting up, one page a tap."""

from dataclasses import dataclass

from kingscorner.game.cards import Card, Cards, Rank, Suit
from kingscorner.game.moves import Refusal
from kingscorner.game.notation import read_cards
from kingscorner.game.piles import SIDES
from kingscorner.game.rules import Rules
from kingscorner.speech.lines import ace, endings, refusals, table
from kingscorner.speech.lines import kitchen as say
from kingscorner.speech.lines import rules as read_aloud
from kingscorner.speech.words import number_word, plural
from kingscorner.teaching.kitchen.real_game import RealGame
from kingscorner.teaching.steps import Step, rung_place

# These are in every game's deck.
_ON_THE_SIDES = read_cards("4S 2H 5D 3C")
_A_KING = Card(Rank.KING, Suit.HEARTS)
_A_PILE = read_cards("4S 3H 2C")
_SUITS = (Suit.HEARTS, Suit.SPADES, Suit.DIAMONDS, Suit.CLUBS)


@dataclass(frozen=True)
class Page:
    picture: str  # a macro of templates/kitchen/pictures.html
    steps: list[Step]
    cards: Cards = ()  # that the picture shows face up
    dealt: int = 0  # to each player so far


def pages(game: RealGame) -> list[Page]:
    return [*_sorting(game.rules), *_dealing(game), *_playing(game.rules)]


def for_another_hand(game: RealGame) -> range:
    """The pages' numbers, from 1. By then the deck is sorted and they know how to play."""
    first = len(_sorting(game.rules)) + 1
    return range(first, first + len(_dealing(game)))


def _sorting(rules: Rules) -> list[Page]:
    jokers = Page("jokers", _said(say.JOKERS, say.WHEN_DONE))
    if len(rules.ladder) == len(Rank):
        return [jokers]
    # A language may name the ranks one by one, as Spanish does.
    cues = {word: rung_place(rank) for rank in Rank for word in (rank.word, plural(rank))}
    cards = tuple(Card(rank, _SUITS[rank % len(_SUITS)]) for rank in reversed(Rank))
    steps = [Step(say.KEEP, cues=cues), Step(ace.IS_ONE), Step(say.TAKE_OUT, cues=cues)]
    return [jokers, Page("take_out", steps, cards)]


def _dealing(game: RealGame) -> list[Page]:
    sides = {number_word(number): str(side) for number, side in enumerate(SIDES, 1)}
    count = Step(endings.COUNT_UP(numbers=(1, 2, 3, 4)), cues=sides)
    stays, slides = (say.KING_STAYS, say.KING_CAN_MOVE), (say.KING_SLIDES, say.ANOTHER_CARD)
    king = stays if game.rules.has_pile_moves else slides
    first = table.GOES_FIRST(who=game.players[game.first_seat])
    return [
        Page("shuffle", _said(say.SHUFFLE, say.WHEN_DONE)),
        *_deal(game.rules.hand_size),
        Page("deck", _said(say.DECK)),
        Page("sides", [Step(say.TURN_UP), count], _ON_THE_SIDES),
        Page("king", _said(*king), (*_ON_THE_SIDES, _A_KING)),
        Page("first", _said(say.PICK_UP, first, say.TAKE_TURNS)),
    ]


def _deal(size: int) -> list[Page]:
    """A page for each time around the table, so that the count keeps to the dealer's pace."""
    lines = [[say.DEAL, say.WHEN_DONE]]
    lines += [[say.ONE_MORE_EACH(count=count)] for count in range(2, size + 1)]
    lines[-1].append(say.ALL_DEALT(count=size))
    return [Page("deal", _said(*said), dealt=dealt) for dealt, said in enumerate(lines, 1)]


def _playing(rules: Rules) -> list[Page]:
    on_a_king = Card(rules.below[Rank.KING], Suit.SPADES)
    is_short = on_a_king.rank is Rank.FIVE
    corner = read_aloud.FIVE_ON_A_KING if is_short else read_aloud.QUEEN_ON_A_KING
    piles = read_aloud.PILES_MOVE, read_aloud.SPACES, refusals.REASONS[Refusal.CORNERS_STAY]
    pile_move = Page("pile_move", _said(*piles), _A_PILE)
    ending_a_turn = say.TAKE_A_CARD, say.IF_NOTHING_FITS, say.EMPTY_DECK, say.PLAY_GOES_ON
    winning = read_aloud.HOW_TO_WIN, read_aloud.BLOCKED, say.A_TIE_IS_SHARED
    return [
        Page("fits", _said(say.YOUR_TURN), _A_PILE[:2]),
        Page("fits", _said(say.KINGS, corner), (_A_KING, on_a_king)),
        *([pile_move] if rules.has_pile_moves else []),
        Page("take_a_card", _said(*ending_a_turn)),
        Page("win", _said(*winning, say.LET_US_PLAY)),
    ]


def _said(*lines: str) -> list[Step]:
    return [Step(line) for line in lines]
