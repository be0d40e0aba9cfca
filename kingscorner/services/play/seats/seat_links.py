"""A link, or its short code, gives one seat to the first browser that takes it, and no more."""

from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, replace
from math import ceil

from kingscorner.language.text import _
from kingscorner.records import CHILD_FACES, Device, Face, Grownup, SavedGame
from kingscorner.services import access, clock, short_codes, tablets
from kingscorner.services.classroom import directing
from kingscorner.services.errors import NotFound, Refused
from kingscorner.services.play import saved_games
from kingscorner.services.play.seats import seating, visiting
from kingscorner.services.tokens import derived, hashed, new_token
from kingscorner.speech.lines import company
from kingscorner.store.database import Database, Transaction
from kingscorner.store.people import groups
from kingscorner.store.play import games, seat_links
from kingscorner.store.play.seat_links import SeatLink
from kingscorner.teaching.directions import Wish
from kingscorner.teaching.steps import Step, seat_place
from kingscorner.teaching.tutor.game import Game, Seat, a_grownups_seat

OFFER_MINUTES = 60  # time to telephone, and to find her glasses
SEAT_DAYS = 30  # in a game that is not over

_TURNED_OFF = _("Playing by a link is turned off on this tablet.")
_IS_GONE = _("That link or code is wrong, used or out of date. Ask for a new one.")


@dataclass(frozen=True)
class Offer:
    """What the tablet that offers a seat shows. Neither secret is stored."""

    token: str
    code: str
    minutes_left: int


@dataclass(frozen=True)
class FreeSeat:
    """All that is told to someone who has only opened the link."""

    face: Face
    faces: list[Face]  # that she may pick


def set_for_a_group(db: Database, grownup: Grownup, group_id: int, *, is_on: bool) -> None:
    """Turning it off ends the open links, and sends the visitors away."""
    with db.writing() as tx:
        group = access.their_group(tx, grownup, group_id)
        groups.save_group(tx, replace(group, allows_seat_links=is_on))
        for game_id in () if is_on else seat_links.end_those_of_a_group(tx, group.id):
            saved = games.find_game(tx, game_id)
            assert saved
            # Every device draws its table again, or a child would wait for someone who is gone.
            saved_games.keep_news(tx, saved, saved_games.take_up(saved, Game).with_news([Step()]))


def look_at(db: Database, token: str, key: str, address: str) -> FreeSeat | str:
    """Or the game's id, if she has a seat there. A chat app's preview uses nothing up."""
    with _guessing(db, key, address), db.reading() as tx:
        saved, link = _open(tx, token, key)
    if link is None:
        return saved.id
    game = saved_games.take_up(saved, Game)
    others = [seat.face for number, seat in enumerate(game.seats) if number != link.seat]
    faces = [face for face in CHILD_FACES if face not in others]
    return FreeSeat(game.seats[link.seat].face, faces)


def take(
    db: Database, token: str, key: str, address: str, face: str, language: str, *, wants_help: bool
) -> str:
    """Returns the game's id. If someone has picked her animal meanwhile, she gets another."""
    with _guessing(db, key, address), db.writing() as tx:
        saved, link = _open(tx, token, key)
        if link is None:
            return saved.id
        device = tablets.find(tx, token)
        directing.require(tx, device, Wish.BEGIN)  # a link is no way round a daily limit
        if not are_allowed(tx, device):
            raise Refused(_TURNED_OFF)
        game = saved_games.take_up(saved, Game)
        is_free = face in CHILD_FACES and face not in [seat.face for seat in game.seats]
        hers = Face(face) if is_free else game.seats[link.seat].face
        seat = Seat(hers) if wants_help else a_grownups_seat(hers)
        seat = replace(seat, tablet_id=game.seats[link.seat].tablet_id, language=language)
        game = game.with_seat(seat, link.seat)
        if game.holder == link.seat:  # her turn was opened for whoever had the seat
            game = replace(game, is_passing=True)
        welcome = Step(company.HAS_COME, spots=(seat_place(link.seat),))
        saved_games.keep_news(tx, saved, game.with_news([welcome]))
        seat_links.save(tx, replace(link, visitor_hash=hashed(token), expires_at=_a_hold_ends()))
        return saved.id


def are_allowed(tx: Transaction, device: Device) -> bool:
    return device.group_id is None or groups.get_group(tx, device.group_id).allows_seat_links


def offer(tx: Transaction, token: str, device: Device, game_id: str, seat: int) -> None:
    """It ends any earlier link to that seat, and the hold of whoever took that."""
    if not are_allowed(tx, device):
        raise Refused(_TURNED_OFF)
    now = clock.now()
    while True:
        link, code = map(hashed, _secrets(token, salt := new_token()))
        if not seat_links.opened_by(tx, code, now):
            until = now + 60 * OFFER_MINUTES
            seat_links.save(tx, SeatLink(game_id, seat, device.id, salt, link, code, until))
            return


def as_shown(token: str, link: SeatLink) -> Offer | None:
    """None on any tablet but the one that made it."""
    secret, code = _secrets(token, link.salt)
    if link.visitor_hash or hashed(secret) != link.link_hash:
        return None
    return Offer(secret, code, ceil((link.expires_at - clock.now()) / 60))


def carry_over(tx: Transaction, game_id: str, next_id: str) -> None:
    """Each visitor keeps her seat, and her link now brings her back to the next game.

    The seat of one who must rest is left empty, just as if her hold had run out.
    """
    for link in seat_links.of_a_game(tx, game_id, clock.now()):
        if visiting.must_rest(tx, link):
            continue
        until = _a_hold_ends() if link.visitor_hash else link.expires_at
        seat_links.save(tx, replace(link, link_hash=None, code_hash=None, expires_at=until))
        seat_links.save(tx, replace(link, game_id=next_id, expires_at=until))


def wind_down(tx: Transaction, game_id: str) -> None:
    """The game is over. A visitor may play again now, but not call the child back next week."""
    now = clock.now()
    for link in seat_links.of_a_game(tx, game_id, now):
        until = min(link.expires_at, now + 60 * OFFER_MINUTES)
        seat_links.save(tx, replace(link, expires_at=until))


def _open(tx: Transaction, token: str, key: str) -> tuple[SavedGame, SeatLink | None]:
    """The game, and the free seat. Nobody gets a second one, so for a player there is none."""
    now = clock.now()
    link = seat_links.opened_by(tx, hashed(short_codes.read(key) if _is_short(key) else key), now)
    if link is None or (saved := games.find_game(tx, link.game_id)) is None:
        raise NotFound(_IS_GONE)
    device, game = tablets.find(tx, token), saved_games.take_up(saved, Game)
    is_at_the_table = device.id == link.device_id or seating.seats_a_child(device, saved, game)
    visitors = [each.visitor_hash for each in seat_links.of_a_game(tx, saved.id, now)]
    if is_at_the_table or hashed(token) in visitors:
        return saved, None
    if link.visitor_hash or saved.is_finished:
        raise NotFound(_IS_GONE)
    return saved, link


def _guessing(db: Database, key: str, address: str) -> AbstractContextManager[None]:
    """A link is too long to guess, so a neighbor's wrong codes do not stop it."""
    return short_codes.guessing(db, address) if _is_short(key) else nullcontext()


def _is_short(key: str) -> bool:
    return len(short_codes.read(key)) <= short_codes.LENGTH


def _secrets(token: str, salt: str) -> tuple[str, str]:
    """From the tablet's own token, of which the database has only a hash."""
    link = derived(token, f"seat {salt}")
    return link, short_codes.from_seed(derived(token, f"code {salt}"), short_codes.LENGTH)


def _a_hold_ends() -> int:
    return clock.now() + SEAT_DAYS * clock.DAY
