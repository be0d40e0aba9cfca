"""What a finished game adds to the records of the children who played it."""

from kingscorner.bots import Bot
from kingscorner.services.play import progress, saved_games
from kingscorner.services.play.seats import seat_links
from kingscorner.services.play.seats.seating import OpenGame
from kingscorner.store.database import Transaction


def record(tx: Transaction, hers: OpenGame) -> None:
    """A visitor's card ends the game for everyone. A hand that Turtle has finished is no win."""
    saved, game = hers.saved, hers.game
    scores = {
        seat: int(seat in game.winners and not game.seats[seat].is_away)
        for seat, sitter in enumerate(saved.sitters)
        if hers.link or sitter.player_id is None or hers.player_at(tx, seat)
    }
    saved_games.keep_scores(tx, saved, scores)
    if game.is_passed_round:
        seat_links.wind_down(tx, saved.id)
    player_id = saved.sitters[0].player_id
    if player_id and all(seat.bot is Bot.GENTLE for seat in game.seats[1:]):
        progress.set_her_dial(tx, player_id, game)
