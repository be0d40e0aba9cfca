"""The steps of what happens around the child: the deal, another's move, a card taken."""

from collections.abc import Sequence

from kingscorner.game.cards import Card
from kingscorner.game.moves import Move
from kingscorner.game.piles import CORNERS, SIDES, Pile
from kingscorner.game.position import Position
from kingscorner.records import Face
from kingscorner.speech.lines import company, names, table
from kingscorner.teaching.steps import HAND, STOCK, Flight, Step, flight_of, seat_place
from kingscorner.teaching.turn.hints import is_whole_pile


def the_deal(position: Position, shown_seat: int | None) -> list[Step]:
    hand = () if shown_seat is None else position.hands[shown_seat]
    steps = [Step(flights=tuple(Flight(STOCK, HAND, (card,)) for card in hand))] if hand else []
    about_kings = iter((table.KING_SLIDES, *table.MORE_KINGS_SLIDE))
    for corner, side in zip(CORNERS, SIDES, strict=True):
        if king := position.piles[corner]:
            steps.append(Step(flights=(Flight(STOCK, side, king),)))
            steps.append(Step(next(about_kings), (Flight(side, corner, king),)))
    steps.append(Step(flights=tuple(Flight(STOCK, side, position.piles[side]) for side in SIDES)))
    if kings := tuple(side for side in SIDES if position.piles[side][0].is_king):
        steps.append(Step(table.KING_TURNED_UP, spots=kings))
    return steps


def introductions(bots_by_seat: Sequence[Face | None]) -> list[Step]:
    places = ((seat_place(seat), bot) for seat, bot in enumerate(bots_by_seat) if bot)
    return [Step(table.MEET(bot=bot), spots=(place,), cheers=(place,)) for place, bot in places]


def a_bot_moves(position: Position, bot: Face, move: Move) -> Step:
    if isinstance(move.pick, Card):
        line = table.BOT_PLAYS(bot=bot, card=move.pick)
    elif is_whole_pile(position.view, move):
        line = table.BOT_MOVES_A_PILE(bot=bot)
    else:
        line = table.BOT_MOVES_A_PART(bot=bot)
    return Step(line, (flight_of(position.view, move, seat_place(position.turn)),))


def a_bot_ends_its_turn(position: Position, bot: Face) -> list[Step]:
    """After a move, the draw goes without words, to keep the turn brisk."""
    if position.has_moved:
        return a_card_is_taken(position)
    if position.stock:
        return a_card_is_taken(position, line=table.BOT_TAKES_A_CARD(bot=bot))
    return [Step(table.BOT_PASSES(bot=bot), spots=(seat_place(position.turn),), is_awaited=True)]


def a_person_moves(position: Position, move: Move) -> Step:
    """As the other devices show it. Owl has said whose turn it is."""
    line = names.CARD(card=move.pick) if isinstance(move.pick, Card) else company.A_PILE_MOVES
    return Step(line, (flight_of(position.view, move, seat_place(position.turn)),))


def a_move_is_taken_back(flight: Flight) -> Step:
    is_from_a_pile = flight.source in tuple(Pile)
    back = Flight(flight.target, flight.source, flight.cards if is_from_a_pile else ())
    return Step(table.UNDONE, (back,))


def a_person_ends_her_turn(position: Position, who: Face) -> list[Step]:
    taken = a_card_is_taken(position, line=company.TAKES_A_CARD(who=who))
    return taken or [Step(company.PASSES, spots=(seat_place(position.turn),))]


def a_card_is_taken(position: Position, *, face_up: bool = False, line: str = "") -> list[Step]:
    if not position.stock:
        return []
    flight = Flight(STOCK, seat_place(position.turn))
    if face_up:
        flight = Flight(STOCK, HAND, position.stock[:1])
    steps = [Step(line, (flight,))]
    if len(position.stock) == 1:
        steps.append(Step(table.DECK_IS_EMPTY, picture="empty-deck", is_awaited=True))
        steps.append(Step(table.HOW_TO_PASS, spots=(STOCK,)))
    return steps
