"""Looking back at one of a child's games."""

from collections.abc import Iterable
from dataclasses import dataclass

from kingscorner.game.rules import Variant
from kingscorner.language import formats
from kingscorner.language.text import _
from kingscorner.records import Face, Group, Grownup, Kind, Outcome, Player, Sitter
from kingscorner.services import access, tablets
from kingscorner.services.errors import NotFound
from kingscorner.services.play.seats import seating
from kingscorner.speech import labels
from kingscorner.store.database import Database
from kingscorner.store.people import players
from kingscorner.store.play import activity, attempts
from kingscorner.teaching import serialization
from kingscorner.teaching.tutor import replay_text
from kingscorner.teaching.tutor.game import Game, Seat
from kingscorner.teaching.tutor.replay_text import Moment


@dataclass(frozen=True)
class Replay:
    child: Player
    group: Group
    game_id: str
    variant: Variant
    started_at: int
    her_seat: int
    faces: tuple[Face, ...]  # by seat; other children go by their animals here
    others: list[str]  # who else played
    moments: list[Moment]
    outcomes: dict[int, Outcome]  # of her first tries, by the number of the moment
    step: int  # the number of the moment to show, from 0

    def name_of(self, seat: int) -> str:
        if seat == self.her_seat:
            return self.child.nickname or ""
        return labels.word(self.faces[seat])

    def names_of(self, seats: Iterable[int]) -> str:
        return formats.listed(map(self.name_of, seats))


def open_replay(db: Database, grownup: Grownup, child_id: int, game_id: str, step: int) -> Replay:
    with db.reading() as tx:
        child = access.their_child(tx, grownup, child_id)
        group = access.their_group(tx, grownup, child.group_id)
        saved = tablets.her_game(tx, child, game_id, Kind.GAME)
        taps = activity.log_by_tap(tx, saved.id)
        nicknames = {each.id: each.nickname for each in players.badges_of(tx, group.id)}
        outcome_of = attempts.outcomes_by_tap(tx, child.id, saved.id)
    entries: list[str] = []
    outcomes = {}
    for revision, _at, led_to in taps:
        if revision in outcome_of:
            outcomes[len(entries)] = outcome_of[revision]
        entries += led_to
    if not 0 <= step < len(entries):
        raise NotFound(_("This game has steps 0 to %(last)s.", last=len(entries) - 1))
    game = serialization.load(saved.state, Game)
    her_seat = [sitter.player_id for sitter in saved.sitters].index(child.id)
    _revision, started_at, _entries = taps[0]
    return Replay(
        child,
        group,
        saved.id,
        game.rules.variant,
        started_at,
        her_seat,
        tuple(seat.face for seat in game.seats),
        [
            _who(seat, sitter, nicknames.get(sitter.player_id or 0))
            for seat, sitter in zip(game.seats, saved.sitters, strict=True)
            if sitter.player_id != child.id
        ],
        replay_text.retell(entries, her_seat),
        outcomes,
        step,
    )


def _who(seat: Seat, sitter: Sitter, nickname: str | None) -> str:
    animal = labels.word(seat.face)
    if seat.bot:
        return animal
    who = nickname or (_("a grown-up") if seat.is_grownup else _("a visitor"))
    if seating.is_a_visitors(sitter, seat):
        return _("%(animal)s (%(who)s, on another device)", animal=animal, who=who)
    return _("%(animal)s (%(who)s)", animal=animal, who=who)
