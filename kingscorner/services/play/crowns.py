"""The crown that her animal wears, which she picks from those of the lessons she has learned."""

from kingscorner.language.text import _
from kingscorner.records import Player
from kingscorner.services import tablets
from kingscorner.services.errors import Outdated
from kingscorner.services.play import progress
from kingscorner.store.database import Database, Transaction
from kingscorner.store.people import players


def wear(db: Database, token: str, crown: str) -> None:
    """An empty `crown` takes hers off."""
    with db.writing() as tx:
        player = tablets.find(tx, token).player
        if crown and not _has_earned(tx, player, crown):
            raise Outdated(_("That crown is still to be won."))
        if crown or player.crown:
            players.save_crown(tx, player.id, crown)


def keep_only_if_earned(tx: Transaction, player: Player) -> None:
    """After lessons have left her record."""
    if player.crown and not _has_earned(tx, player, player.crown):
        players.save_crown(tx, player.id, None)


def _has_earned(tx: Transaction, player: Player, crown: str) -> bool:
    return crown in progress.record_of(tx, player).crowns
