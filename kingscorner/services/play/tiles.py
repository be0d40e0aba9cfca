"""The tiles on her home. One that she has seen stays, whatever becomes of her record."""

from contextlib import suppress

from kingscorner.records import Tile
from kingscorner.store.database import Database, StoreUnavailable
from kingscorner.store.people import players


def note_as_seen(db: Database, player_id: int, tiles: set[Tile]) -> None:
    """If that cannot be stored, her home still opens, and Owl only points them out again."""
    with suppress(StoreUnavailable), db.noting() as tx:
        player = players.get_player_to_change(tx, player_id)
        players.save_tiles(tx, player_id, player.tiles | tiles)
