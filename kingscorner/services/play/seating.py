"""Who sits where: each seat's player, her animal, and the tablet that she plays on."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from kingscorner.bots import Bot
from kingscorner.records import CHILD_FACES, Device, Player, SavedGame, Sitter
from kingscorner.services.play import progress
from kingscorner.store.database import Transaction
from kingscorner.store.people import players
from kingscorner.store.play import plays
from kingscorner.teaching.tutor.game import BOT_FACE, NEW_FOR_GAMES, Game, Seat, Viewer, her_seat


def seats_for(
    tx: Transaction,
    device: Device,
    sitters: Sequence[Sitter],
    away: Mapping[Sitter, int] | None = None,
) -> tuple[Seat, ...]:
    """Every child starts at this tablet, but for those who are `away` at another."""
    seated: dict[int | None, Player] = {
        sitter.player_id: players.get_player(tx, sitter.player_id)
        for sitter in sitters
        if sitter.player_id
    }
    # The voice calls people by their animals, so of two cats, the second borrows another.
    owners = {player.face: player for player in reversed(seated.values())}
    spare_faces = (face for face in CHILD_FACES if face not in owners)
    tablet_id = device.id if len(seated) > 1 else None

    def seat(sitter: Sitter) -> Seat:
        if sitter.bot:
            return Seat(BOT_FACE[Bot(sitter.bot)], Bot(sitter.bot))
        if (player := seated.get(sitter.player_id)) is None:
            return Seat(next(spare_faces))
        begun = plays.games_begun(tx, player.id, at_most=NEW_FOR_GAMES)
        face = player.face if player.face and owners[player.face] is player else next(spare_faces)
        hers = her_seat(face, player.fading, begun, progress.what_she_knows(tx, player))
        return replace(hers, tablet_id=(away or {}).get(sitter, tablet_id))

    return tuple(map(seat, sitters))


def viewer_at(device: Device, saved: SavedGame, game: Game) -> Viewer:
    """A child's seat is at the tablet where she last played it. Visitors stay with the dealer."""
    ids = [sitter.player_id for sitter in saved.sitters]
    hers = ids.index(device.player.id)
    if game.is_pair:
        return Viewer(hers, frozenset((0, 1)))
    has_the_dealer = hers == 0 or ids[0] is None or game.seats[0].tablet_id == device.id

    def is_here(number: int, seat: Seat) -> bool:
        if seat.tablet_id is None or ids[number] is None:
            return has_the_dealer
        return seat.tablet_id == device.id

    people = ((number, seat) for number, seat in enumerate(game.seats) if seat.bot is None)
    return Viewer(hers, frozenset(n for n, seat in people if n == hers or is_here(n, seat)))


def with_their_languages(tx: Transaction, device: Device, saved: SavedGame, game: Game) -> Game:
    """As they are now, so that a change holds from the next tap. A visitor has the tablet's."""
    if not game.is_shared:
        return game
    seats = (
        replace(seat, language=(player_of(tx, device, sitter) or device.player).language or "")
        for sitter, seat in zip(saved.sitters, game.seats, strict=True)
    )
    return replace(game, seats=tuple(seats))


def away_from(seat_number: int, saved: SavedGame, game: Game) -> dict[Sitter, int]:
    """The tablets of the children who played this game somewhere other than she did."""
    hers = game.seats[seat_number].tablet_id
    return {
        sitter: seat.tablet_id
        for sitter, seat in zip(saved.sitters, game.seats, strict=True)
        if seat.tablet_id is not None and seat.tablet_id != hers
    }


def sit_down(device: Device, viewer: Viewer, game: Game) -> Game:
    """A child who takes her own turn on this tablet has brought her seat here."""
    if game.is_passed_round and game.holder == viewer.seat:
        return game.with_seat(replace(game.seat, tablet_id=device.id))
    return game


def player_of(tx: Transaction, device: Device, sitter: Sitter) -> Player | None:
    """A tablet that has left its group writes no more to the records of that group's children."""
    if sitter.player_id is None:
        return None
    if sitter.player_id == device.player.id:
        return device.player
    child = players.find_player(tx, sitter.player_id) if device.group_id else None
    return child if child and child.group_id == device.group_id else None
