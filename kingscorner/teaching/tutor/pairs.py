"""Two people side by side. Owl calls each by her badge, as "you" would not say who."""

from collections.abc import Sequence
from dataclasses import replace

from kingscorner.records import CHILD_FACES, BadgeColor, Face
from kingscorner.speech.lines import children, endings
from kingscorner.speech.lines import pairs as say
from kingscorner.speech.phrase import Phrase
from kingscorner.teaching.steps import HAND, OWL, STOCK, Flight, Sound, Step
from kingscorner.teaching.tutor import table_events
from kingscorner.teaching.tutor.coaching import praise
from kingscorner.teaching.tutor.game import Game, Seat


def told_apart(seats: Sequence[Seat]) -> tuple[Seat, ...]:
    """Two cats stay cats if their colors differ. Otherwise one borrows an animal, with no color."""
    first, second = seats
    if first.face != second.face or len({first.color, second.color} - {None}) == 2:
        return first, second
    spare = next(face for face in CHILD_FACES if face != first.face)
    if second.color and not first.color:
        return replace(first, face=spare), second
    return first, replace(second, face=spare, color=None)


def you_are(face: Face, color: BadgeColor | None) -> str:
    return _called(face, color, children.YOUR_BADGE, say.YOUR_ANIMAL)


def your_turn(face: Face, color: BadgeColor | None) -> str:
    return _called(face, color, children.BADGES_TURN, say.ANIMALS_TURN)


def the_deal(game: Game) -> list[Step]:
    """The first time, each hears who she is as her cards come."""
    steps = []
    for number, (seat, hand) in enumerate(zip(game.seats, game.position.hands, strict=True)):
        line = "" if game.rematches else you_are(seat.face, seat.color)
        cards = tuple(Flight(STOCK, HAND, (card,)) for card in hand)
        steps.append(Step(line, cards, spots=(_place(number),), language=seat.language))
    steps += table_events.the_deal(game.position, None)
    if not game.rematches and any(seat.is_beginner for seat in game.seats):
        steps += to_both(game, [Step(say.TAKE_TURNS, spots=(_place(game.holder),))])
    return steps


def whose_turn(game: Game) -> Step:
    line = your_turn(game.seat.face, game.seat.color)
    return Step(line, spots=(_place(game.holder),), sound=Sound.TURN)


def announce(game: Game) -> list[Step]:
    """The praise goes to the one who has lost."""
    steps = [Step(endings.BLOCKED)] if game.position.is_blocked else []
    if len(game.winners) > 1:
        shared = Step(endings.YOU_SHARE, sound=Sound.WIN, cheers=(OWL,))
        return [*steps, *to_both(game, [shared, Step(endings.PRAISE_FINISHED)])]
    [won] = game.winners
    winner, other = game.seats[won], game.seats[1 - won]
    line = _called(winner.face, winner.color, children.BADGE_WINS, say.ANIMAL_WINS)
    return [
        *steps,
        Step(line, spots=(_place(won),), sound=Sound.WIN, cheers=(OWL,), language=winner.language),
        *other.hears([Step(say.A_CHEER, spots=(_place(1 - won),))]),
        *other.hears([] if other.is_grownup else [Step(praise(other.notes))]),
    ]


def to_both(game: Game, steps: list[Step]) -> list[Step]:
    """Once, unless their languages differ."""
    by_language = {seat.language: seat for seat in game.seats}
    return [step for seat in by_language.values() for step in seat.hears(steps)]


def _called(face: Face, color: BadgeColor | None, by_badge: Phrase, by_animal: Phrase) -> str:
    return by_badge(color=color, animal=face.value) if color else by_animal(animal=face.value)


def _place(seat: int) -> str:
    return f"player-{seat}"
