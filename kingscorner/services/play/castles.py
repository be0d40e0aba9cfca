"""Her castle: as it was stored at her last pick, and grown by what she has finished since."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

from kingscorner.language.text import _
from kingscorner.records import Castle, Player, SavedGame
from kingscorner.services import tablets
from kingscorner.services.errors import Refused
from kingscorner.store.database import Database, Transaction
from kingscorner.store.people import players
from kingscorner.store.play import games, plays, results
from kingscorner.teaching.progress import castle


@dataclass(frozen=True)
class Growing:
    now: Castle
    before: Castle  # her last finish
    offer: list[str]  # to pick from


def of(tx: Transaction, player: Player) -> Growing:
    finished = results.count_finished(tx, player.id)
    before = castle.grown(player.castle, max(finished - 1, player.castle.finished), player.id)
    now = castle.grown(before, finished, player.id)
    return Growing(now, before, castle.offer(now, player.id))


def pick(db: Database, token: str, player_id: int | None, piece: str) -> bool:
    """Whether it now stands in her castle. An old screen's pick, or another child's, adds none."""
    if piece not in castle.PIECES:
        raise Refused(_("A castle has no such piece."))
    with db.writing() as tx:
        player = tablets.find(tx, token).player
        if player.id != player_id:
            return False
        hers = of(tx, player)
        if piece in hers.offer:
            players.save_castle(tx, player.id, castle.with_piece(hers.now, piece))
        return piece in (*hers.offer, hers.now.pieces[-1])


def her_ending(db: Database, token: str, game_id: str) -> SavedGame | None:
    """Where she picked, to go back to."""
    with db.reading() as tx:
        latest = plays.latest(tx, tablets.find(tx, token).player.id, 1)
        return games.find_game(tx, game_id) if game_id in [play.id for play in latest] else None


@contextmanager
def left_standing(tx: Transaction, player: Player) -> Iterator[None]:
    """While plays leave her record, so that she loses nothing and waits no longer."""
    hers = of(tx, player).now
    yield
    _keep(tx, player.id, hers)


@contextmanager
def handed_over(tx: Transaction, guest: Player, child: Player) -> Iterator[None]:
    """While all of the guest's plays become the child's."""
    both = castle.joined(of(tx, child).now, of(tx, guest).now)
    yield
    _keep(tx, child.id, both)
    _keep(tx, guest.id, Castle())


def _keep(tx: Transaction, player_id: int, hers: Castle) -> None:
    finished = results.count_finished(tx, player_id)
    players.save_castle(tx, player_id, replace(hers, finished=finished))
