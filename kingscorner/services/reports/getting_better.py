"""Whether she is getting better, from what is stored of her latest play."""

from kingscorner.records import Player
from kingscorner.store.database import Transaction
from kingscorner.store.play import attempts, history, plays
from kingscorner.teaching.progress.trend import GAMES_READ, Trend, trend
from kingscorner.teaching.progress.tries import Tapped, tries_in


def getting_better(tx: Transaction, child: Player) -> Trend:
    latest = plays.latest_games(tx, child.id, GAMES_READ)
    ids = [game.id for game in latest]
    logs, hers = history.logs(tx, ids), attempts.in_games(tx, child.id, ids)
    games = []
    for game in reversed(latest):
        taps = [Tapped(log, hers.get((game.id, tap), ())) for tap, log in logs[game.id].items()]
        games.append(tries_in(taps, is_shared=game.is_shared))
    return trend(games)
