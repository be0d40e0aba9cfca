"""What the last game of her path has earned her, and what it showed."""

from dataclasses import dataclass
from datetime import date

from kingscorner.language.text import _
from kingscorner.records import CardStyle, Player
from kingscorner.services import active_time, tablets
from kingscorner.services.errors import NotFound
from kingscorner.store.database import Database, Transaction
from kingscorner.store.people import groups
from kingscorner.store.play import activity, games, plays
from kingscorner.teaching import serialization
from kingscorner.teaching.report.readiness import Readiness, readiness
from kingscorner.teaching.tutor.game import Game


@dataclass(frozen=True)
class Certificate:
    child: Player
    day: date | None  # a guest has no time zone, so hers is filled in with a pen, like her name
    cards: CardStyle
    readiness: Readiness


def open_her_own(db: Database, token: str) -> Certificate:
    with db.reading() as tx:
        return required(find(tx, tablets.find(tx, token).player))


def required(certificate: Certificate | None) -> Certificate:
    if certificate is None:
        raise NotFound(_("The certificate comes with the big game, at the end of the path."))
    return certificate


def find(tx: Transaction, child: Player) -> Certificate | None:
    """She may play the last game again, and then the latest that earned it counts."""
    play = plays.latest_with_a_certificate(tx, child.id)
    if play is None or (saved := games.find_game(tx, play.id)) is None:
        return None
    taps = activity.log_by_tap(tx, saved.id)
    day = None
    if child.group_id:
        _, finished_at, _ = taps[-1]
        day = active_time.day_of(finished_at, groups.get_group(tx, child.group_id).time_zone)
    cards = serialization.load(saved.state, Game).last_game or CardStyle.STANDARD
    return Certificate(child, day, cards, readiness(e for _, _, entries in taps for e in entries))
