"""A stored game, retold move by move for a grown-up."""

from collections.abc import Sequence
from dataclasses import dataclass

from kingscorner.game.cards import Card, Cards, Color
from kingscorner.game.moves import Move, Refusal, moving_cards, useful_moves
from kingscorner.game.notation import read_move
from kingscorner.game.piles import Pile, Piles
from kingscorner.game.position import Position
from kingscorner.language.text import _
from kingscorner.speech import labels
from kingscorner.teaching.turn import ANSWER, Button
from kingscorner.teaching.tutor import log
from kingscorner.teaching.tutor.log import Frame

# Translators: these end the sentence "Mia tries the red 8 on the black 7, but ...".
_REASONS = {
    Refusal.WRONG_NUMBER: _("that number does not come next"),
    Refusal.COUNTED_UP: _("that is counting up"),
    Refusal.SAME_COLOR: _("they are the same color"),
    Refusal.WRONG_SUIT: _("that corner keeps to one suit"),
    Refusal.NOTHING_ON_AN_ACE: _("nothing goes on an ace"),
    Refusal.KING_NEEDS_A_CORNER: _("a king needs an empty corner"),
    Refusal.CORNER_NEEDS_A_KING: _("only a king starts a corner"),
    Refusal.NO_PILE_MOVES: _("piles do not move in this game"),
    Refusal.CORNERS_STAY: _("corner piles stay put"),
}


@dataclass(frozen=True)
class Moment:
    """The table just after one thing happened. It holds no card that must stay hidden."""

    hand_number: int  # of a match, from 1
    seat: int | None  # who acted; nobody for a deal
    words: str  # what they did, to follow their name
    piles: Piles
    hands: tuple[Cards | None, ...]  # none where it is face down
    hand_sizes: tuple[int, ...]
    stock_size: int
    winners: tuple[int, ...]
    card: Card | None = None  # the one to look at
    pile: Pile | None = None
    is_a_slip: bool = False


def retell(entries: Sequence[str], her_seat: int) -> list[Moment]:
    """One moment an entry. Until a hand is over, only her own cards are face up."""
    hands: list[list[Frame]] = []
    for frame in log.replay(entries):
        if frame.entry.startswith(log.DEAL):
            hands.append([])
        hands[-1].append(frame)
    moments = []
    for number, frames in enumerate(hands, 1):
        end = frames[-1].after
        open_seats = range(len(end.hands)) if end.is_over else [her_seat]
        moments += [_moment(number, frame, open_seats) for frame in frames]
    return moments


def _moment(hand_number: int, frame: Frame, open_seats: Sequence[int]) -> Moment:
    after, seat = frame.after, frame.before.turn
    words, card, pile = _what_happened(frame, is_open=seat in open_seats)
    return Moment(
        hand_number,
        None if frame.entry.startswith(log.DEAL) else seat,
        words,
        after.piles,
        tuple(hand if n in open_seats else None for n, hand in enumerate(after.hands)),
        tuple(map(len, after.hands)),
        len(after.stock),
        after.winners,
        card,
        pile,
        is_a_slip=frame.entry.startswith(log.TRIED),
    )


def _what_happened(frame: Frame, *, is_open: bool) -> tuple[str, Card | None, Pile | None]:
    entry, before = frame.entry, frame.before
    if entry.startswith(log.DEAL):
        return _("The cards are dealt"), None, None
    if entry == Button.HINT:
        return _("asks for a hint"), None, None
    if entry == log.STAND_IN:
        return _("is away, so Turtle plays this turn"), None, None
    if ANSWER in entry:
        rank = entry.partition(ANSWER)[2]
        if entry.startswith(log.TRIED):
            return (
                _("is asked what comes next, and wrongly answers %(rank)s", rank=rank),
                None,
                None,
            )
        return _("is asked what comes next, and rightly answers %(rank)s", rank=rank), None, None
    if entry == Button.UNDO:
        return _("takes a move back"), None, None
    if entry == Button.DRAW:
        drawn = before.stock[0] if before.stock and is_open else None
        return _("takes a card") if before.stock else _("passes"), drawn, None
    if not entry.startswith(log.TRIED):
        move = read_move(entry)
        what = _move_in_words(before, move)
        words = (
            _("plays %(move)s", move=what) if move.is_from_hand else _("moves %(move)s", move=what)
        )
        return words, moving_cards(before.view, move)[0], move.to
    if not is_open:
        return _("is asked to look again"), None, None
    return _a_wrong_try(before, entry.removeprefix(log.TRIED))


def _a_wrong_try(position: Position, tried: str) -> tuple[str, Card | None, Pile | None]:
    view = position.view
    if tried == Button.DRAW:
        # A king comes last, as she may have meant to keep him.
        move = min(useful_moves(view), key=lambda move: move.plays_a_king)
        words = _("goes for the deck, but could play %(move)s", move=_move_in_words(position, move))
    else:
        move = read_move(tried)
        reason = position.try_move(move)
        why = _REASONS.get(reason) if isinstance(reason, Refusal) else None
        if reason is Refusal.WRONG_NUMBER:
            last = view.piles[move.to][-1].rank
            if not view.rules.counts_on_from(last):
                why = _("in this game a %(rank)s goes on a king", rank=view.rules.below[last].label)
        words = _(
            "tries %(move)s, but %(why)s",
            move=_move_in_words(position, move),
            why=why or _("it may not go there"),
        )
    return words, moving_cards(view, move)[0], move.to


def _move_in_words(position: Position, move: Move) -> str:
    what = _name(moving_cards(position.view, move)[0])
    if not move.is_from_hand:
        what = _("the pile that starts with %(card)s", card=what)
    if target := position.piles[move.to]:
        return _("%(what)s on %(card)s", what=what, card=_name(target[-1]))
    if move.to.is_corner:
        return _("%(what)s in a corner", what=what)
    return _("%(what)s in a space", what=what)


def _name(card: Card) -> str:
    if not card.rank.label.isdigit():
        return labels.the(card)
    if card.color is Color.RED:
        return _("the red %(number)s", number=card.rank.label)
    return _("the black %(number)s", number=card.rank.label)
