"""Who sits where: each seat's player, her animal, and the device that she plays on."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from kingscorner.bots import Bot
from kingscorner.records import CHILD_FACES, Device, Face, Kind, Player, SavedGame, Sitter
from kingscorner.services import clock, tablets
from kingscorner.services.errors import NotFound
from kingscorner.services.play import progress, saved_games
from kingscorner.services.tokens import hashed
from kingscorner.store.database import Transaction
from kingscorner.store.people import devices, players
from kingscorner.store.play import games, plays, seat_links
from kingscorner.store.play.seat_links import SeatLink
from kingscorner.teaching.steps import Step
from kingscorner.teaching.tutor import pairs
from kingscorner.teaching.tutor.game import (
    BOT_FACE,
    ELSEWHERE,
    NEW_FOR_GAMES,
    Game,
    Seat,
    Viewer,
    a_grownups_seat,
    her_seat,
)


@dataclass(frozen=True)
class Member:
    """One of those who are about to be dealt in."""

    player: Player | None = None  # none: a bot, or someone who leaves no record
    bot: Bot | None = None
    is_grownup: bool = False
    tablet_id: int | None = None  # none: the dealer's
    # These three are kept from the game before.
    face: Face | None = None
    language: str | None = None
    is_away: bool = False

    @property
    def sitter(self) -> Sitter:
        return Sitter(self.player.id if self.player else None, self.bot)

    @property
    def is_a_visitor(self) -> bool:
        """She comes by a link."""
        return self.player is None and self.tablet_id == ELSEWHERE


@dataclass(frozen=True)
class OpenGame:
    """A game, as it is open on one device."""

    device: Device  # a visitor's is blank, so that it reaches nobody's name or record
    saved: SavedGame
    game: Game
    viewer: Viewer
    link: SeatLink | None = None  # by which a visitor holds her seat

    def player_at(self, tx: Transaction, seat: int) -> Player | None:
        return player_of(tx, self.device, self.saved.sitters[seat])


def arrive(
    tx: Transaction,
    token: str,
    game_id: str,
    device: Device | None = None,
    *,
    to_change: bool = False,
) -> OpenGame:
    """The only way into a game: as the player who has a seat, or as the visitor who took one."""
    device = device or tablets.find(tx, token)
    try:
        saved = tablets.her_game(
            tx, device.player, game_id, Kind.GAME, Kind.TRY, to_change=to_change
        )
    except NotFound:
        if as_a_visitor := _visit(tx, token, game_id, to_change=to_change):
            return as_a_visitor
        raise
    game = saved_games.take_up(saved, Game)
    hers = OpenGame(device, saved, game, viewer_at(device, saved, game))
    if any(map(is_a_visitors, saved.sitters, game.seats)) and not seats_a_child(
        device, saved, game
    ):
        # A parent's phone may be one of the family's tablets, and still be signed in as her.
        return _visit(tx, token, game_id, to_change=to_change) or hers
    return hers


def seats_a_child(device: Device, saved: SavedGame, game: Game) -> bool:
    """Whether a child has brought her seat to this tablet, or is about to."""
    return any(
        seat.tablet_id == device.id
        or (seat.tablet_id == ELSEWHERE and sitter.player_id == device.player.id)
        for sitter, seat in zip(saved.sitters, game.seats, strict=True)
    )


def _visit(tx: Transaction, token: str, game_id: str, *, to_change: bool) -> OpenGame | None:
    links = seat_links.of_a_game(tx, game_id, clock.now()) if game_id.isalnum() else []
    link = next((each for each in links if each.visitor_hash == hashed(token)), None)
    if link is None or (saved := games.find_game(tx, game_id, to_change=to_change)) is None:
        return None
    game = saved_games.take_up(saved, Game)
    device = Device(0, Player(0, language=game.seats[link.seat].language or None))
    return OpenGame(device, saved, game, Viewer(link.seat, frozenset({link.seat})), link)


def seats_for(
    tx: Transaction, members: Sequence[Member], dealers_tablet: int = 0, *, is_a_pair: bool = False
) -> tuple[Seat, ...]:
    children = [member.player for member in members if member.player]
    # The voice calls people by their animals, so of two cats, the second borrows another.
    owners = {child.face: child for child in reversed(children)}
    kept = {member.face for member in members} - owners.keys()
    spare_faces = (face for face in _spare_faces(tx, children) if face not in {*owners, *kept})

    def seat(member: Member) -> Seat:
        if member.bot:
            return Seat(BOT_FACE[member.bot], member.bot)
        player = member.player
        if player and player.face and (is_a_pair or owners[player.face] is player):
            face = player.face
        else:
            face = member.face if member.face and member.face in kept else next(spare_faces)
        made = a_grownups_seat(face) if member.is_grownup else Seat(face)
        if player:
            begun = plays.games_begun(tx, player.id, at_most=NEW_FOR_GAMES)
            made = her_seat(face, player.fading, begun, progress.what_she_knows(tx, player))
        return replace(
            made,
            tablet_id=member.tablet_id or (dealers_tablet if player and children[1:] else None),
            color=player.color if player and is_a_pair else None,
            language=member.language,
            is_away=member.is_away,
        )

    return tuple(map(seat, members))


def _spare_faces(tx: Transaction, children: Sequence[Player]) -> Iterator[Face]:
    """A grown-up should not look like the brother who is not playing."""
    group_id = children[0].group_id if children else None
    worn = {child.face for child in players.badges_of(tx, group_id)} if group_id else set()
    yield from sorted(CHILD_FACES, key=worn.__contains__)


def members_of(tx: Transaction, device: Device, saved: SavedGame, game: Game) -> list[Member]:
    """For the next game. A child who has left the group leaves her animal to a friend."""
    joined = devices.tablets_of(tx, device.group_id) if device.group_id else []
    members = []
    for sitter, seat in zip(saved.sitters, game.seats, strict=True):
        player, tablet_id = player_of(tx, device, sitter), seat.tablet_id
        if sitter.player_id and sitter.player_id in [each.guest_id for each in joined]:
            player = players.get_player(tx, sitter.player_id)
        if player is None and not is_a_visitors(sitter, seat):
            tablet_id = None
        kept = (seat.face, seat.language, seat.is_away and tablet_id is not None)
        members.append(Member(player, seat.bot, seat.is_grownup, tablet_id, *kept))
    return members


def is_a_visitors(sitter: Sitter, seat: Seat) -> bool:
    return sitter.player_id is None and seat.tablet_id == ELSEWHERE


def viewer_at(device: Device, saved: SavedGame, game: Game) -> Viewer:
    """A child's seat is at the tablet where she last opened it. Friends stay with the dealer."""
    ids = [sitter.player_id for sitter in saved.sitters]
    hers = ids.index(device.player.id)
    if game.is_pair:
        return Viewer(hers, frozenset((0, 1)))
    has_the_dealer = hers == 0 or ids[0] is None or game.seats[0].tablet_id == device.id

    def is_here(number: int, seat: Seat) -> bool:
        if seat.tablet_id is None or (ids[number] is None and seat.tablet_id != ELSEWHERE):
            return has_the_dealer
        return seat.tablet_id == device.id

    people = ((number, seat) for number, seat in enumerate(game.seats) if seat.bot is None)
    return Viewer(hers, frozenset(n for n, seat in people if n == hers or is_here(n, seat)))


def has_changed_tablets(hers: OpenGame) -> bool:
    was_at = hers.game.seats[hers.viewer.seat].tablet_id
    is_open = hers.game.is_passed_round and not (hers.saved.is_finished or hers.link)
    return is_open and was_at not in (None, hers.device.id)


def sit_down(hers: OpenGame) -> Game:
    """She has brought her seat to this tablet. The one that had it must draw its table again."""
    game, number = hers.game, hers.viewer.seat
    if not has_changed_tablets(hers):
        return game
    if game.seats[number].tablet_id != ELSEWHERE:
        game = game.with_news([Step()])
    return game.with_seat(replace(game.seats[number], tablet_id=hers.device.id), number)


def brought_up_to_date(tx: Transaction, hers: OpenGame) -> Game:
    """A grown-up may have changed a language, or a pair's badge or help. It holds at once."""
    game = hers.game
    if not game.is_shared:
        return game
    seats = []
    for number, (sitter, seat) in enumerate(zip(hers.saved.sitters, game.seats, strict=True)):
        player = hers.player_at(tx, number)
        if not is_a_visitors(sitter, seat):
            seat = replace(seat, language=(player or hers.device.player).language or "")
        if game.is_pair and player and player.face and seat.color:
            seat = replace(seat, face=player.face, color=player.color)
        if game.is_pair and player and number != game.holder:
            seat = replace(seat, fading=player.fading)
        seats.append(seat)
    return replace(game, seats=pairs.told_apart(seats) if game.is_pair else tuple(seats))


def player_of(tx: Transaction, device: Device, sitter: Sitter) -> Player | None:
    """A tablet that has left its group writes no more to the records of that group's children."""
    if sitter.player_id is None:
        return None
    if sitter.player_id == device.player.id:
        return device.player
    child = players.find_player(tx, sitter.player_id) if device.group_id else None
    return child if child and child.group_id == device.group_id else None
