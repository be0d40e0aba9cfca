"""Whether she is getting better, from what is stored of her latest games and rounds."""

from collections import defaultdict

from kingscorner.records import Attempt, Kind, Player
from kingscorner.services.active_time import day_of
from kingscorner.store.database import Transaction
from kingscorner.store.play import attempts, history, plays
from kingscorner.teaching.report import tries
from kingscorner.teaching.report.slope import Played
from kingscorner.teaching.report.trend import GAMES_READ, PLAYS_READ, Trend, trend


def getting_better(tx: Transaction, child: Player, time_zone: str) -> Trend:
    latest = plays.latest_begun(tx, child.id, PLAYS_READ)
    ids = [play.id for play in latest]
    logs = history.logs(tx, [p.id for p in latest if p.kind is Kind.GAME][:GAMES_READ])
    times = history.last_played(tx, ids)
    hers: dict[str, dict[int, list[Attempt]]] = defaultdict(dict)
    for (game_id, tap), shown in attempts.in_games(tx, child.id, ids).items():
        hers[game_id][tap] = shown
    played = []
    for play in reversed(latest):
        by_tap, is_a_game = hers[play.id], play.kind is Kind.GAME
        if is_a_game:
            log = logs.get(play.id, {})  # none, if it is too old to be read
            taps = [tries.Tapped(entries, by_tap.get(tap, ())) for tap, entries in log.items()]
            found = tries.in_a_game(taps, is_shared=play.is_shared)
        else:
            found = tries.in_a_round(play.topic, by_tap.values())
        played.append(Played(day_of(times[play.id], time_zone).toordinal(), found, is_a_game))
    return trend(played)
