"""What Owl says in the narrated game: the question, the answer, and the result."""

from dataclasses import replace

from kingscorner.game.cards import Card
from kingscorner.game.moves import Move
from kingscorner.game.position import Position
from kingscorner.records import Face
from kingscorner.speech.lines import demo as say
from kingscorner.speech.lines import endings, hints, table
from kingscorner.teaching.demo.questions import Question
from kingscorner.teaching.steps import STOCK, Flight, Step, flight_of, on_the_ladder, seat_place
from kingscorner.teaching.turn import move_feedback, next_down
from kingscorner.teaching.turn.hints import is_whole_pile
from kingscorner.teaching.tutor import table_events

CLASS = 0  # its seat
BOT = Face.TURTLE


def face_of(seat: int) -> Face:
    return Face.CAT if seat == CLASS else BOT


def the_opening(position: Position, *, was_dealt: bool) -> list[Step]:
    deal = table_events.the_deal(position, CLASS) if was_dealt else []
    return [*deal, Step(say.OPEN_HANDS)]


def the_question(position: Position, question: Question, *, opens_a_turn: bool) -> list[Step]:
    whose_turn = say.OUR_TURN if position.turn == CLASS else say.HELP_A_BOT(bot=BOT)
    steps = [Step(whose_turn)] if opens_a_turn else []
    if question.pile and question.cards:
        last = question.cards[-1]
        steps += [
            on_the_ladder(hints.LOOK(card=last), last.rank),
            *next_down.asked(position.rules, last.rank),
        ]
    about = (question.pile,) if question.pile else tuple(map(str, question.cards))
    return [replace(step, spots=about) for step in (*steps, Step(question.line))]


def the_move(position: Position, move: Move) -> list[Step]:
    view = position.view
    # Whoever holds the hand, each card's slot is a place.
    flight = flight_of(view, move, hand=str(move.pick))
    if not isinstance(move.pick, Card):
        comment = Step(say.A_PILE_MOVES if is_whole_pile(view, move) else say.A_PART_MOVES)
    elif view.piles[move.to] or move.to.is_corner:
        comment = move_feedback.on_a_move(view, move)
    else:
        comment = Step(say.INTO_THE_SPACE)
    return [Step(flights=(flight,), spots=(move.to,)), comment]


def the_end_of_a_turn(position: Position, question: Question | None) -> list[Step]:
    steps = []
    if question and question.pile:
        answer = next_down.told(position.rules, question.cards[-1].rank)
        steps.append(replace(answer, spots=(question.pile,)))
    flights = tuple(Flight(STOCK, str(card), (card,)) for card in position.stock[:1])
    steps.append(Step(_ending_a_turn(position), flights, spots=(seat_place(position.turn),)))
    if len(position.stock) == 1:
        steps.append(Step(table.DECK_IS_EMPTY, picture="empty-deck"))
    return steps


def _ending_a_turn(position: Position) -> str:
    if position.turn != CLASS:
        return table.BOT_TAKES_A_CARD(bot=BOT) if position.stock else table.BOT_PASSES(bot=BOT)
    if position.has_moved:
        return say.WE_END_OUR_TURN if position.stock else say.WE_ARE_DONE
    return say.WE_TAKE_A_CARD if position.stock else say.WE_PASS


def the_result(position: Position) -> list[Step]:
    is_ours = CLASS in position.winners
    if not position.is_blocked:
        lines = [say.WE_WIN if is_ours else endings.WENT_OUT(who=BOT)]
    elif len(position.winners) > 1:
        lines = [endings.BLOCKED, endings.OTHERS_SHARE]
    else:
        lines = [endings.BLOCKED, say.WE_HAVE_FEWEST if is_ours else endings.HAS_FEWEST(who=BOT)]
    return [Step(line) for line in (*lines, say.ALL_DONE)]
