"""Another way to explain a pile: its last card, large, and what the next one means."""

from kingscorner.game.cards import Card, Rank, Suit
from kingscorner.game.moves import misfit
from kingscorner.game.piles import Pile
from kingscorner.game.view import View
from kingscorner.speech.lines import counting, lessons
from kingscorner.speech.lines import explaining as say
from kingscorner.teaching.steps import CloseUp, Sound, Step


def card_for(view: View, to: Pile) -> Card:
    """One that fits this pile: her own, if she has it."""
    rank = view.rules.below[view.piles[to][-1].rank]
    cards = (*view.hand, *(Card(rank, suit) for suit in Suit))
    return next(card for card in cards if not misfit(view, card, to))


def of_the_number(view: View, to: Pile, tried: Card | None = None) -> list[Step]:
    last, fits = view.piles[to][-1], card_for(view, to)
    if last.rank <= Rank.TEN:
        return _one_fewer(last, fits)
    if view.rules.counts_on_from(last.rank):
        cues = {rank.word: f"close-up-{rank.value}" for rank in Rank if rank >= Rank.TEN}
        stairs = CloseUp("picture_cards", (last, fits), "count")
        return [Step(say.PICTURE_CARDS, cues=cues, close_up=stairs)]
    return _this_not_that(say.BIGGEST_NUMBER(rank=fits.rank), last, fits, tried)


def of_the_color(view: View, to: Pile, tried: Card) -> list[Step]:
    last, fits = view.piles[to][-1], card_for(view, to)
    line = say.ONE_SUIT if fits.suit is last.suit else lessons.SWAP_COLORS
    return _this_not_that(line, last, fits, tried)


def _one_fewer(last: Card, fits: Card) -> list[Step]:
    def at(beat: str) -> CloseUp:
        return CloseUp("one_fewer", (last, fits), beat)

    had, left = int(last.rank), int(fits.rank)
    return [
        Step(counting.TAKE_ONE_AWAY(number=had), close_up=at("whole")),
        Step(sound=Sound.FLUTTER, close_up=at("away")),
        Step(say.ARE_LEFT(number=left) if left > 1 else say.ONE_IS_LEFT, close_up=at("left")),
        Step(counting.IS_ONE_FEWER(step=(had, left)), close_up=at("fewer")),
    ]


def _this_not_that(line: str, last: Card, fits: Card, tried: Card | None) -> list[Step]:
    cards = (last, fits, tried) if tried else (last, fits)
    return [Step(line, close_up=CloseUp("this_not_that", cards, "compare"))]
