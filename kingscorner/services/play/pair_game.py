"""A pair's game: two people side by side at one tablet, each with her own help and record."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from kingscorner.game.deal import deal, shuffled
from kingscorner.game.rules import Rules, Variant
from kingscorner.language.text import _
from kingscorner.records import CHILD_FACES, Device, Face, Kind, Player, SavedGame, Sitter
from kingscorner.services import daily_limit, tablets
from kingscorner.services.classroom import assigned, directing, turns
from kingscorner.services.classroom.directing import Directed
from kingscorner.services.errors import Refused
from kingscorner.services.play import progress, saved_games, seating
from kingscorner.store.database import Database, Transaction
from kingscorner.store.people import devices
from kingscorner.store.play import games, plays
from kingscorner.teaching import serialization, tasks, tutor
from kingscorner.teaching.directions import Direction, Wish
from kingscorner.teaching.reply import Reply
from kingscorner.teaching.tutor import pairs
from kingscorner.teaching.tutor.game import NEW_FOR_GAMES, Game, Seat, her_seat

CHILD = "child-"  # and then her id
GUEST = "person"  # who is given an animal at the table


class FriendRests(Exception):
    """Someone who is not signed in has reached her daily limit."""


@dataclass(frozen=True)
class Partner:
    """One of the two. With no player she is a visitor, who leaves no record."""

    player: Player | None = None
    animal: Face | None = None  # one that she has picked, in place of a badge

    @property
    def sitter(self) -> Sitter:
        return Sitter(self.player.id if self.player else None)


@dataclass(frozen=True)
class Company:
    """Who can be picked on a tablet."""

    partners: dict[str, Partner]  # by the name that the forms give each
    resting: frozenset[str]
    signed_in: str  # empty if she has no badge, and must pick an animal


def look_around(db: Database, token: str) -> Company:
    with db.reading() as tx:
        device = tablets.find(tx, token)
        partners = _partners_at(tx, device)
        resting = frozenset(
            name
            for name, each in partners.items()
            if each.player and daily_limit.is_time_to_rest(tx, each.player)
        )
    hers = f"{CHILD}{device.player.id}"
    return Company(partners, resting, hers if hers in partners and device.has_chosen else "")


def start(
    db: Database, token: str, picked: Sequence[str], variant: Variant | None, rng: Random
) -> str:
    """Returns the game's id. The first one picked sits on the left, and starts."""
    with db.writing() as tx:
        device = tablets.find_or_add(tx, token)
        partners = _partners_at(tx, device)
        if len(picked) != 2 or not set(picked) <= partners.keys():
            raise Refused(_("A pair is two of the animals that this tablet offers."))
        if picked[0] == picked[1] != GUEST:
            raise Refused(_("One animal cannot have both seats."))
        two = [partners[name] for name in picked]
        if is_handed_over := not _is_among(device, two):
            _hand_the_tablet_over(tx, device, two)
            device = tablets.find(tx, token)
        if Sitter(device.player.id) not in (each.sitter for each in two):
            free = [each.player for each in two].index(None)
            two[free] = replace(two[free], player=device.player)
        try:
            return _go_on_or_deal(tx, device, two, variant or _game_for_both(two), rng)
        except Directed as turned_away:
            # The tablet now goes back, to a child who need not rest.
            if is_handed_over and turned_away.direction is Direction.REST:
                raise FriendRests from None
            raise


def play_again(tx: Transaction, device: Device, saved: SavedGame, game: Game, rng: Random) -> str:
    """In the same places. A child who has left the group leaves her animal to a visitor."""
    two = []
    for sitter, seat in zip(saved.sitters, game.seats, strict=True):
        player = seating.player_of(tx, device, sitter)
        two.append(Partner(player, None if player and seat.color else seat.face))
    return _go_on_or_deal(tx, device, two, game.rules.variant, rng, game.rematches + 1)


def dealt(
    tx: Transaction, two: Sequence[Partner], variant: Variant, rng: Random, rematches: int = 0
) -> Reply[Game]:
    """A fair deal, which is not stored yet and needs no tablet."""
    rules = Rules(variant)
    position = deal(rules, shuffled(rules, rng), first=rematches % 2)
    return tutor.start_a_pair(position, tuple(_seat(tx, each) for each in two), rematches)


def brought_up_to_date(game: Game, here: Sequence[Player | None]) -> Game:
    """A grown-up may have changed a badge, or the help of the one who is waiting."""
    seats = list(game.seats)
    for number, player in enumerate(here):
        if player and player.face and seats[number].color:
            seats[number] = replace(seats[number], face=player.face, color=player.color)
        if player and number != game.holder:
            seats[number] = replace(seats[number], fading=player.fading)
    return replace(game, seats=pairs.told_apart(seats))


def _partners_at(tx: Transaction, device: Device) -> dict[str, Partner]:
    """Beside the badges of several children, more animals would look like their badges."""
    children = tablets.children_at(tx, device)
    partners = {f"{CHILD}{child.id}": Partner(child) for child in children}
    if len(children) > 1:
        return partners | {GUEST: Partner()}
    worn = [child.face for child in children]
    return partners | {face.value: Partner(animal=face) for face in CHILD_FACES if face not in worn}


def _is_among(device: Device, two: Sequence[Partner]) -> bool:
    """Whether the one who is signed in can be one of these, with her badge or without."""
    if device.group_id and not device.has_chosen:
        return False
    if Sitter(device.player.id) in (each.sitter for each in two):
        return True
    if device.player.group_id is None:
        return any(each.player is None for each in two)
    return all(each.animal for each in two)  # an only child may like to be the lion


def _hand_the_tablet_over(tx: Transaction, device: Device, two: Sequence[Partner]) -> None:
    """A table opens only for someone who has a seat at it."""
    if child := two[0].player or two[1].player:
        turns.sit_down(tx, device.id, child.id)
    else:
        devices.choose_guest(tx, device.id)


def _game_for_both(two: Sequence[Partner]) -> Variant:
    return min((each.player.variant for each in two if each.player), key=list(Variant).index)


def _go_on_or_deal(
    tx: Transaction,
    device: Device,
    two: Sequence[Partner],
    variant: Variant,
    rng: Random,
    rematches: int = 0,
) -> str:
    task = tasks.for_pairs(variant)
    were_sent = [p for each in two if (p := each.player) and assigned.is_next(tx, p, task)]
    for partner in were_sent:  # any other may be in the middle of something there
        turns.leave_her_own_tablet(tx, partner, device)
    if unfinished := _unfinished(tx, device.player, two, variant):
        return unfinished
    # Fetching her partner may have taken the rest of her turn.
    was_sent = device.signed_in in [partner.id for partner in were_sent]
    directing.require(tx, device, Wish.GO_ON if was_sent else Wish.BEGIN)
    if any(each.player and daily_limit.is_time_to_rest(tx, each.player) for each in two):
        raise FriendRests
    reply = dealt(tx, two, variant, rng, rematches)
    return saved_games.keep_new(tx, Kind.GAME, variant, [each.sitter for each in two], reply)


def _unfinished(
    tx: Transaction, player: Player, two: Sequence[Partner], variant: Variant
) -> str | None:
    """Theirs, whichever of them was picked first. Visitors are known only by their animals."""
    sitters, animals = Counter(p.sitter for p in two), {p.animal for p in two if p.animal}
    for play in plays.latest(tx, player.id, progress.RECENT_PLAYS):
        if play.is_shared and play.topic == variant and not play.is_finished:
            saved = games.find_game(tx, play.id)
            if saved and Counter(saved.sitters) == sitters:
                game = serialization.load(saved.state, Game)
                if game.is_pair and animals <= {seat.face for seat in game.seats}:
                    return saved.id
    return None


def _seat(tx: Transaction, partner: Partner) -> Seat:
    player = partner.player
    face = partner.animal or (player and player.face) or CHILD_FACES[-1]
    if player is None:
        return Seat(face)
    begun = plays.games_begun(tx, player.id, at_most=NEW_FOR_GAMES)
    seat = her_seat(face, player.fading, begun, progress.what_she_knows(tx, player))
    return seat if partner.animal else replace(seat, color=player.color)
