"""She is the dealer: jokers out, a shuffle, the hands, and then the table."""

from dataclasses import dataclass
from enum import Enum, auto
from random import Random

from kingscorner.game.cards import Cards, Rank
from kingscorner.game.piles import CORNERS, NO_PILES, PILES, SIDES, Pile
from kingscorner.game.rules import Rules, Variant
from kingscorner.records import BOT_FACES, CHILD_FACES
from kingscorner.speech.lines import names
from kingscorner.speech.lines import real_cards as say
from kingscorner.teaching.puzzles.jobs.moment import Chosen, Moment, Spread
from kingscorner.teaching.scenes.table import Opponent
from kingscorner.teaching.steps import HAND, STOCK, Flight, Sound, Step, choice_place, seat_place

JOKERS = ("joker-1", "joker-2")
MIDDLE = "middle"


@dataclass(frozen=True)
class Jokers:
    laid_out: tuple[str, ...]  # the jokers among the codes of other cards

    def moment(self, chosen: Chosen) -> Moment:
        task, tip = Step(say.TAKE_OUT_THE_JOKERS), Step(say.A_JOKER_LOOKS_LIKE)
        return Moment(
            Spread("jokers", things=self.laid_out, done=chosen),
            [Step(say.JOKER_IS_OUT[len(chosen) - 1], sound=Sound.RIGHT)] if chosen else [task],
            [tip],
            right=tuple(joker for joker in JOKERS if joker not in chosen),
            wrong={c: [Step(say.KEEP_THAT_CARD), tip] for c in self.laid_out if c not in JOKERS},
        )


@dataclass(frozen=True)
class Shuffle:
    riffles: int

    def moment(self, chosen: Chosen) -> Moment:
        task = Step(say.SHUFFLE, gesture=(choice_place(STOCK), choice_place(STOCK)))
        halves = tuple(Flight(half, STOCK) for half in ("left", "right") * 4)
        arrival = [Step(flights=halves), Step(say.SHUFFLED[len(chosen) - 1])] if chosen else [task]
        right = (STOCK,) if len(chosen) < self.riffles else ()
        return Moment(Spread("shuffle", done=chosen), arrival, [task], right)


@dataclass(frozen=True)
class Hands:
    """The bots sit on her left, and so the dealer's own seat is the last."""

    bots: int
    hand_size: int

    def moment(self, chosen: Chosen) -> Moment:
        faces = (*BOT_FACES[: self.bots], CHILD_FACES[0])
        seats = [seat_place(seat) for seat in range(len(faces))]
        rounds, due = divmod(len(chosen), len(seats))
        is_done = rounds == self.hand_size
        arrival = [Step(say.DEAL(count=self.hand_size)), Step(say.START_WITH(bot=faces[0]))]
        if chosen:
            count = names.number(Rank(chosen.count(chosen[-1])))
            arrival = [Step(count, (Flight(HAND, chosen[-1]),))]
        return Moment(
            Spread("hands", done=chosen),
            arrival + [Step(say.ALL_DEALT(count=self.hand_size), sound=Sound.RIGHT)] * is_done,
            [Step(say.ROUND_AND_ROUND), Step(say.WHO_IS_NEXT)],
            right=() if is_done else (seats[due],),
            wrong={seat: [Step(say.ROUND_AND_ROUND)] for seat in seats if seat != seats[due]},
            players=[Opponent(n, face, chosen.count(seats[n])) for n, face in enumerate(faces)],
        )


@dataclass(frozen=True)
class Table:
    """A choice is the place where the deck goes, or the next card, or a king that has turned up."""

    game: Variant
    turned_up: Cards  # in order, with one king among the first four

    def moment(self, chosen: Chosen) -> Moment:
        if not chosen:
            task = [Step(say.DECK_IN_THE_MIDDLE)]
            return Moment(Spread("table"), task, task, (MIDDLE,), dict.fromkeys(PILES, task))
        piles, cards, king_at = dict(NO_PILES), iter(self.turned_up), None
        arrival = [Step(flights=(Flight(HAND, STOCK),)), Step(say.TURN_UP_FOUR)]
        for place in map(Pile, chosen[1:]):
            if king_at:
                piles[place], piles[king_at] = piles[king_at], ()
                arrival = [_fly(king_at, place, piles[place]), Step(say.TURN_ANOTHER)]
                king_at = None
            else:
                piles[place] = (card := next(cards),)
                arrival = [_fly(STOCK, place, (card,)), self._on_turning_up(piles[place])]
                king_at = place if card.is_king and not self._kings_stay else None
        spread = Spread("table", done=chosen)
        if king_at:
            why = [Step(say.KING_IN_A_CORNER, spots=(king_at,))]
            return Moment(spread, arrival, why, CORNERS, dict.fromkeys(SIDES, why), piles)
        empty = tuple(side for side in SIDES if not piles[side])
        wrong = {
            str(place): [Step(self._why_not(place, piles))] for place in PILES if place not in empty
        }
        arrival += [Step(say.READY_TO_PLAY, sound=Sound.RIGHT)] * (not empty)
        return Moment(spread, arrival, [Step(say.TURN_UP_FOUR)], empty, wrong, piles)

    @property
    def _kings_stay(self) -> bool:
        return Rules(self.game).has_pile_moves

    def _on_turning_up(self, pile: Cards) -> Step:
        if not pile[0].is_king:
            return Step(names.CARD(card=pile[0]))
        return Step(say.KING_STAYS if self._kings_stay else say.KING_MUST_SLIDE)

    def _why_not(self, place: Pile, piles: dict[Pile, Cards]) -> str:
        if piles[place]:
            return say.THAT_SIDE_HAS_ONE
        has_a_king = any(card.is_king for side in SIDES for card in piles[side])
        return say.KING_STAYS if has_a_king else say.CORNERS_ARE_FOR_KINGS


def _fly(source: str, target: str, cards: Cards) -> Step:
    return Step(flights=(Flight(source, target, cards),))


class DealPattern(Enum):
    JOKERS = auto()
    SHUFFLE = auto()
    HANDS = auto()
    TABLE = auto()

    def fill_in(self, rng: Random, game: Variant) -> Jokers | Shuffle | Hands | Table:
        """In her own game's cards, and by its rules."""
        rules = Rules(game)
        king = rng.choice([card for card in rules.deck if card.is_king])
        others = rng.sample([card for card in rules.deck if not card.is_king], 4)
        match self:
            case DealPattern.JOKERS:
                return Jokers(tuple(rng.sample([*JOKERS, *map(str, [king, *others[1:]])], 6)))
            case DealPattern.SHUFFLE:
                return Shuffle(len(say.SHUFFLED))
            case DealPattern.TABLE:
                others.insert(rng.randint(1, 2), king)
                return Table(game, tuple(others))
        return Hands(bots=1, hand_size=rules.hand_size)
