"""Is Turtle right? It errs on purpose, here and nowhere else, and the engine has the last word."""

from dataclasses import dataclass, replace
from random import Random

from kingscorner.game.cards import Card, Rank
from kingscorner.game.moves import Move, Refusal
from kingscorner.game.piles import CORNERS, NO_PILES, SIDES, Pile
from kingscorner.game.position import Position
from kingscorner.game.rules import Rules, Variant
from kingscorner.records import Face
from kingscorner.speech.lines import real_cards as say
from kingscorner.speech.lines import table
from kingscorner.teaching.puzzles.jobs.moment import Chosen, Moment, Spread
from kingscorner.teaching.scenes.table import Opponent
from kingscorner.teaching.steps import Sound, Step, choice_place, flight_of, seat_place
from kingscorner.teaching.turn import move_feedback

YES, NO, GO_ON = "yes", "no", "go-on"
WHY = {
    Refusal.COUNTED_UP: "number",
    Refusal.WRONG_NUMBER: "number",
    Refusal.SAME_COLOR: "color",
    Refusal.KING_NEEDS_A_CORNER: "corner",
    Refusal.CORNER_NEEDS_A_KING: "corner",
}

_RULES = Rules(Variant.EASY)
_TURTLE = seat_place(1)


@dataclass(frozen=True)
class TurtleMove:
    """Turtle has the turn, and plays the first card of its hand."""

    position: Position
    to: Pile

    @property
    def move(self) -> Move:
        return Move(self.position.hand[0], self.to)

    @property
    def mistake(self) -> Refusal | None:
        result = self.position.try_move(self.move)
        return result if isinstance(result, Refusal) else None


@dataclass(frozen=True)
class Refereeing:
    moves: tuple[TurtleMove, ...]

    def moment(self, chosen: Chosen) -> Moment:
        number = chosen.count(GO_ON)
        played, last = self.moves[number], chosen[-1] if chosen else GO_ON
        if last in (GO_ON, NO):
            return _shown(played, _is_it_right(played) if last == GO_ON else _why_not(played))
        right = (GO_ON,) if number + 1 < len(self.moves) else ()
        return _shown(played, Moment(Spread("settled"), _settle(played, number), right=right))


def _shown(played: TurtleMove, moment: Moment) -> Moment:
    """The card lies where Turtle put it, right or wrong."""
    position, to = played.position, played.to
    piles = {**position.piles, to: (*position.piles[to], position.hand[0])}
    return replace(
        moment,
        spread=replace(moment.spread, cards=piles[to], pile=to),
        piles=piles,
        players=[Opponent(1, Face.TURTLE, len(position.hand) - 1)],
        stock_size=len(position.stock),
    )


def _is_it_right(played: TurtleMove) -> Moment:
    card = played.position.hand[0]
    flight = flight_of(played.position.view, played.move, _TURTLE)
    cues = {answer: choice_place(answer) for answer in (YES, NO)}
    question = Step(say.IS_TURTLE_RIGHT, cues=cues)
    check = Step(say.CHECK_THE_CORNER if card.is_king or played.to.is_corner else say.CHECK_BOTH)
    right, wrong = (NO, YES) if played.mistake else (YES, NO)
    return Moment(
        Spread("verdict"),
        [Step(table.BOT_PLAYS(bot=Face.TURTLE, card=card), (flight,)), question],
        [check, question],
        (right,),
        {wrong: [Step(say.LOOK_ONCE_MORE), check]},
    )


def _why_not(played: TurtleMove) -> Moment:
    assert played.mistake
    question = Step(say.WHY, cues={why: choice_place(why) for why in say.NOT_WHY})
    # A king on a pile, or a six in a corner, is the wrong number for that place too.
    right = (WHY[played.mistake], *["number"] * (WHY[played.mistake] == "corner"))
    return Moment(
        Spread("why"),
        [Step(say.CAUGHT, sound=Sound.RIGHT), question],
        [question],
        right,
        {why: [Step(line)] for why, line in say.NOT_WHY.items() if why not in right},
    )


def _settle(played: TurtleMove, number: int) -> list[Step]:
    view = played.position.view
    if played.mistake is None:
        cheer = Step(say.TURTLE_IS_RIGHT, sound=Sound.RIGHT, cheers=(_TURTLE,))
        return [cheer, move_feedback.on_a_move(view, played.move)]
    reason, *more = move_feedback.on_a_refusal(view, played.move, played.mistake)
    thanks = Step(say.THANKS[number % len(say.THANKS)], cheers=(_TURTLE,))
    return [replace(reason, sound=Sound.RIGHT), *more, thanks]


@dataclass(frozen=True)
class RefereePattern:
    """Turtle makes one of these mistakes. With right moves too, "yes" or "no" alone must fail."""

    mistakes: tuple[Refusal, ...] = tuple(WHY)
    right_moves: tuple[int, int] = (1, 2)  # the fewest and the most

    def fill_in(self, rng: Random, _game: Variant) -> Refereeing:
        planned = [rng.choice(self.mistakes), *[None] * rng.randint(*self.right_moves)]
        return Refereeing(tuple(plan(each, rng) for each in rng.sample(planned, len(planned))))


def plan(mistake: Refusal | None, rng: Random) -> TurtleMove:
    """A move with just this one thing wrong, so that she can point at it."""
    deck = rng.sample(_RULES.deck, len(_RULES.deck))
    last = next(card for card in deck if Rank.THREE <= card.rank <= Rank.NINE)
    is_a_king = mistake is Refusal.KING_NEEDS_A_CORNER or (not mistake and rng.random() < 0.25)
    steps_down = {None: 1, Refusal.COUNTED_UP: -1, Refusal.WRONG_NUMBER: rng.choice([0, 2])}
    rank = Rank.KING if is_a_king else last.rank - steps_down.get(mistake, 1)
    color = last.color if mistake is Refusal.SAME_COLOR else last.color.other
    card = next(card for card in deck if (card.rank, card.color) == (rank, color))
    rest: list[Card] = [c for c in deck if c not in (last, card) and not c.is_king]
    sides = rng.sample(SIDES, len(SIDES))
    piles = {**NO_PILES, **{side: (c,) for side, c in zip(sides, [last, *rest], strict=False)}}
    in_a_corner = mistake is Refusal.CORNER_NEEDS_A_KING or (is_a_king and not mistake)
    hands = (tuple(rest[3:7]), (card, *rest[7:10]))
    position = Position(_RULES, piles, hands, tuple(rest[10:20]), turn=1)
    return TurtleMove(position, rng.choice(CORNERS) if in_a_corner else sides[0])
