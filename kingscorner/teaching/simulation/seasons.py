"""Simulated pupils over many plays, as the report's trend reads them."""

from collections.abc import Iterable, Iterator, Sequence

from kingscorner.game.rules import Variant
from kingscorner.records import Kind
from kingscorner.teaching.report import tries
from kingscorner.teaching.report.slope import Played
from kingscorner.teaching.report.trend import Direction, trend
from kingscorner.teaching.simulation.career import Career
from kingscorner.teaching.simulation.pupils import Tapper

Season = Iterator[Played]
"""With no days: `readings` gives it those."""


def in_games(pupils: Iterable[Tapper], career: Career, variant: Variant) -> Season:
    """The pupils are one child, as she is in each game."""
    for pupil in pupils:
        taps = [tries.Tapped(r.log, r.attempts) for r in career.play_game(pupil, variant)]
        yield Played(0, tries.in_a_game(taps))


def on_the_path(pupils: Iterable[Tapper], career: Career) -> Season:
    """She follows the big button, through rounds and on to bigger games."""
    for pupil in pupils:
        taps = [tries.Tapped(reply.log, reply.attempts) for reply in career.follow(pupil)]
        if (play := career.record.plays[0]).kind is Kind.GAME:
            yield Played(0, tries.in_a_game(taps))
        else:
            found = tries.in_a_round(play.topic, (tap.attempts for tap in taps))
            yield Played(0, found, is_a_game=False)


def readings(plays: Sequence[Played], a_day: int) -> list[Direction]:
    """What the report says after each, if she has so many plays a day."""
    dated = [play._replace(day=number // a_day) for number, play in enumerate(plays)]
    return [trend(dated[: number + 1]).direction for number in range(len(dated))]
