"""What a screen shows of her castle's growing, and what Owl says of it."""

from dataclasses import dataclass, field

from flask import request

from kingscorner.services.play.home import Home
from kingscorner.speech.lines import castle as say
from kingscorner.teaching.progress.castle import has_just_earned_a_pick
from kingscorner.teaching.steps import Step
from kingscorner.web.child.castle.picture import Picture, Piece, picture_of


@dataclass(frozen=True)
class Offer:
    pieces: list[Piece]
    form: dict[str, object]  # what is posted with her pick

    @property
    def steps(self) -> list[Step]:
        names = (Step(piece.name, spots=(piece.id,)) for piece in self.pieces)
        return [Step(say.PICK_ONE, spots=tuple(piece.id for piece in self.pieces)), *names]


@dataclass(frozen=True)
class News:
    steps: list[Step] = field(default_factory=list)
    offer: Offer | None = None
    arrival: Picture | None = None  # with the piece that she has picked a moment ago
    has_a_new_flower: bool = False


def on_an_ending(home: Home) -> News:
    """Of her last finish. The big button leads past her home, so she can pick here.

    One that she has played past comes once more, on her third stone, before Owl must make it.
    """
    if arrival := _arrival(home):
        return arrival
    offer = _offer(home, ending=home.last_finished)
    is_due = has_just_earned_a_pick(home.castle.now) or home.sitting.has_just_ended
    return News(offer.steps, offer) if offer and is_due else News()


def at_home(home: Home, *, is_back_from_an_ending: bool) -> News:
    """An offer that she has played past still waits, but Owl does not go through it again."""
    if arrival := _arrival(home):
        return arrival
    now, before, offer = home.castle.now, home.castle.before, _offer(home)
    steps, has_a_new_flower = [], now.flowers > before.flowers
    if is_back_from_an_ending and now.pieces != before.pieces:  # Owl's pick
        steps = [Step(say.SOMETHING_NEW), *Piece(now.pieces[-1]).steps]
    elif is_back_from_an_ending and has_a_new_flower:
        steps = [Step(say.NEW_FLOWER, spots=("flower",))]
    if offer and has_just_earned_a_pick(now):
        steps += offer.steps
    return News(steps, offer, has_a_new_flower=has_a_new_flower)


def _offer(home: Home, **form: object) -> Offer | None:
    pieces = list(map(Piece, home.castle.offer))
    return Offer(pieces, {"player": home.device.player.id, **form}) if pieces else None


def _arrival(home: Home) -> News | None:
    hers = home.castle
    if hers.offer or request.args.get("picked") != hers.now.pieces[-1]:
        return None
    picture = picture_of(hers.now)
    return News(picture.newest.steps, arrival=picture) if picture.newest else None
