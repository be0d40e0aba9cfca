"""The tiles on her home, which appear as she meets what lies behind them."""

from kingscorner.game.rules import Variant
from kingscorner.records import Kind, Player, Tile
from kingscorner.teaching.progress.record import Record
from kingscorner.teaching.puzzles.lessons import REAL_CARDS

_GAMES_BEFORE_A_CHOICE = 3


def met(player: Player, record: Record) -> set[Tile]:
    finished = {play.kind for play in record.plays if play.is_finished}
    has_met = {
        Tile.TOGETHER: True,  # a family may begin with it
        Tile.RULES: Kind.GAME in finished,
        Tile.LESSONS: Kind.LESSON in finished,
        Tile.GAMES: (
            player.plays_cards
            or record.game_is_fixed
            or any(game is not Variant.LITTLE for game in record.played)
            or sum(record.played.values()) > _GAMES_BEFORE_A_CHOICE
        ),
        Tile.KITCHEN: player.plays_cards or record.has_certificate or REAL_CARDS in record.stars,
    }
    return {tile for tile in Tile if has_met[tile]}
