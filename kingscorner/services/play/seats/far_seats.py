"""Between the devices of one game: news, cheers, and Turtle standing in for someone."""

from dataclasses import dataclass, replace
from random import Random

from kingscorner.language.text import _
from kingscorner.records import Face
from kingscorner.services import clock
from kingscorner.services.errors import Outdated, Refused
from kingscorner.services.play import results, saved_games
from kingscorner.services.play.seats import seat_links, seating
from kingscorner.services.play.seats.seat_links import Offer
from kingscorner.services.play.seats.seating import OpenGame
from kingscorner.speech.lines import company
from kingscorner.store.database import Database, Transaction
from kingscorner.store.play import games
from kingscorner.store.play.seat_links import of_a_game
from kingscorner.teaching import tutor
from kingscorner.teaching.steps import Step, seat_place
from kingscorner.teaching.tutor.game import ELSEWHERE
from kingscorner.teaching.tutor.news import Cheer

_NOT_HERS_TO_GIVE = _("That seat cannot be changed from this device.")


@dataclass(frozen=True)
class FarSeat:
    """A person's seat at another device."""

    number: int
    face: Face
    is_away: bool
    may_be_offered: bool  # by a new link from this tablet
    offer: Offer | None = None  # which this tablet has made, and nobody has taken
    is_cut_off: bool = False  # it has no visitor, and no link that could bring one

    @property
    def is_empty(self) -> bool:
        """Nobody plays it yet, so the table gives way to its offer."""
        return not self.is_away and bool(self.offer or self.is_cut_off)


@dataclass(frozen=True)
class Latest:
    """The answer to a table's poll."""

    mark: int
    events: int  # so far
    cheers: list[tuple[Cheer, Face]]
    language: str | None


def latest(db: Database, token: str, game_id: str) -> Latest:
    """Looking is no tap, so no tablet is turned away."""
    with db.reading() as tx:
        hers = seating.arrive(tx, token, game_id)
    news, seats = hers.game.news, hers.game.seats
    cheers = [(cheer, seats[cheer.seat].face) for cheer in news.fresh_cheers(clock.now())]
    return Latest(hers.saved.news, news.count, cheers, hers.device.player.language)


def cheer(db: Database, token: str, game_id: str, picture: str) -> None:
    with db.playing() as tx:
        hers = seating.arrive(tx, token, game_id, to_change=True)
        if picture not in company.CHEERS:
            raise Refused(_("That is not one of the cheers."))
        news = hers.game.news.with_a_cheer(hers.viewer.seat, picture, clock.now())
        if news != hers.game.news and hers.game.is_passed_round:
            saved_games.keep_news(tx, hers.saved, replace(hers.game, news=news))


def hand_to_turtle(db: Database, token: str, game_id: str, number: int | None, rng: Random) -> None:
    """A visitor gives only her own hand. A child's tablet gives any at another device."""
    with db.playing() as tx:
        hers = seating.arrive(tx, token, game_id, to_change=True)
        saved, game = hers.saved, hers.game
        if number is None or number not in ([hers.viewer.seat] if hers.link else _far(hers)):
            raise Outdated(_NOT_HERS_TO_GIVE)
        if game.seats[number].is_away or saved.is_finished:
            return
        if not hers.link and game.seats[hers.viewer.seat].is_away:
            raise Outdated(_NOT_HERS_TO_GIVE)  # or nobody might be left
        if saved.sitters[number].player_id and game.seats[number].tablet_id == ELSEWHERE:
            # She never came, so this game is none of her record or of her day's minutes.
            games.give_up_a_seat(tx, saved.id, number)
            saved = games.find_game(tx, saved.id) or saved
        reply = tutor.stand_in(game, number, rng)
        if not reply.log:
            saved_games.keep_news(tx, saved, reply.state)
            return
        saved = saved_games.keep_tap(tx, saved, reply, is_finished=bool(reply.state.winners))
        if saved.is_finished:
            results.record(tx, replace(hers, saved=saved, game=reply.state))


def come_back(db: Database, token: str, game_id: str) -> None:
    """With everybody else at her device."""
    with db.playing() as tx:
        hers = seating.arrive(tx, token, game_id, to_change=True)
        game = hers.game
        for number in () if hers.saved.is_finished else game.away_from(hers.viewer):
            game = game.with_seat(replace(game.seats[number], is_away=False), number)
            game = game.with_news([Step(company.HAS_COME, spots=(seat_place(number),))])
        if game is not hers.game:
            saved_games.keep_news(tx, hers.saved, game)


def offer_anew(db: Database, token: str, game_id: str, number: int | None) -> None:
    """For a link that has run out, or a visitor who has lost her device."""
    with db.writing() as tx:
        hers = seating.arrive(tx, token, game_id)
        if number is None or number not in [
            seat.number for seat in seen_from(tx, token, hers) if seat.may_be_offered
        ]:
            raise Outdated(_NOT_HERS_TO_GIVE)
        seat_links.offer(tx, token, hers.device, game_id, number)
        game = hers.game.with_seat(replace(hers.game.seats[number], is_away=False), number)
        saved_games.keep_news(tx, hers.saved, game.with_news([Step()]))


def seen_from(tx: Transaction, token: str, hers: OpenGame) -> list[FarSeat]:
    """Those that this device can do something about."""
    if hers.link or hers.saved.is_finished or not (numbers := _far(hers)):
        return []
    links = {link.seat: link for link in of_a_game(tx, hers.saved.id, clock.now())}
    found = []
    for number in numbers:
        seat, link = hers.game.seats[number], links.get(number)
        is_by_link = seating.is_a_visitors(hers.saved.sitters[number], seat)
        found.append(
            FarSeat(
                number,
                seat.face,
                seat.is_away,
                may_be_offered=is_by_link and seat_links.are_allowed(tx, hers.device),
                offer=seat_links.as_shown(token, link) if link else None,
                is_cut_off=is_by_link and link is None,
            )
        )
    return found


def _far(hers: OpenGame) -> list[int]:
    return [number for number in hers.game.seats_at(None) if number not in hers.viewer.seats_here]
