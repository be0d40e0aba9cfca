"""What a tablet's guest has played goes to a child who has a record already."""

from dataclasses import dataclass, replace

from kingscorner.language.text import _
from kingscorner.records import Group, GroupKind, Grownup, Player
from kingscorner.services import access, tablets
from kingscorner.services.errors import NotFound
from kingscorner.services.play import card_styles, castles, progress
from kingscorner.services.roster import mixups
from kingscorner.store.database import Database, Transaction
from kingscorner.store.people import devices, groups, players
from kingscorner.store.people.devices import JoinedTablet
from kingscorner.store.play import belongings


@dataclass(frozen=True)
class Offer:
    group: Group
    tablet: JoinedTablet
    children: list[Player]  # who may be given it


def offer_to_a_grownup(db: Database, grownup: Grownup, group_id: int, tablet_id: int) -> Offer:
    with db.reading() as tx:
        return _offer(tx, access.their_group(tx, grownup, group_id), tablet_id)


def give(db: Database, grownup: Grownup, group_id: int, tablet_id: int, to: int | None) -> None:
    with db.writing() as tx:
        _give(tx, _offer(tx, access.their_group(tx, grownup, group_id), tablet_id), to)


def offer_on_the_tablet(db: Database, token: str) -> Offer | None:
    with db.reading() as tx:
        offer = _its_own_offer(tx, token)
    return offer if offer and offer.children and offer.tablet.guest_rounds else None


def give_on_the_tablet(db: Database, token: str, to: int | None) -> None:
    with db.writing() as tx:
        if (offer := _its_own_offer(tx, token)) is None:
            raise NotFound(_("That child is not here."))
        _give(tx, offer, to)


def _offer(tx: Transaction, group: Group, tablet_id: int) -> Offer:
    for tablet in devices.tablets_of(tx, group.id):
        if tablet.id == tablet_id:
            return Offer(group, tablet, players.children_of(tx, group.id))
    raise NotFound(access.NO_SUCH_TABLET[group.kind])


def _its_own_offer(tx: Transaction, token: str) -> Offer | None:
    """With nobody signed in: only in a family, and to a child whom anyone there can play as."""
    device = tablets.find(tx, token)
    if device.group_id is None:
        return None
    offer = _offer(tx, groups.get_group(tx, device.group_id), device.id)
    is_a_family = offer.group.kind is GroupKind.FAMILY
    return replace(offer, children=[x for x in offer.children if is_a_family and not x.secret])


def _give(tx: Transaction, offer: Offer, child_id: int | None) -> None:
    child = next((each for each in offer.children if each.id == child_id), None)
    if child is None:
        raise NotFound(_("That child is not here."))
    tablet, guest = offer.tablet, players.get_player(tx, offer.tablet.guest_id)
    with castles.handed_over(tx, guest, child):
        moved = belongings.hand_over_all(tx, guest.id, child.id)
    if not moved:
        return
    mixups.seat_in_all_her_games(tx, child)
    _take_up_her_learning(tx, child, guest)
    _start_afresh(tx, guest)
    if tablet.player_id in (None, guest.id):  # she may be in the middle of a game
        devices.play_on_as(tx, tablet.id, child.id)


def _take_up_her_learning(tx: Transaction, child: Player, guest: Player) -> None:
    players.save_gained(tx, child.id, {**guest.gained, **child.gained})
    players.save_taken_as_known(tx, child.id, guest.taken_as_known | child.taken_as_known)
    players.save_tiles(tx, child.id, guest.tiles | child.tiles)
    progress.keep_her_gains(tx, child.id)
    progress.work_out_again(tx, child)
    if child.plays_cards:  # her head start stays
        worked_out = replace(players.get_player(tx, child.id), plays_cards=False)
        progress.set_plays_cards(tx, worked_out, True)
    card_styles.follow_her_lessons(tx, child)
    if child.crown is None:
        players.save_crown(tx, child.id, guest.crown)


def _start_afresh(tx: Transaction, guest: Player) -> None:
    players.save_gained(tx, guest.id, {})
    players.save_taken_as_known(tx, guest.id, frozenset())
    players.save_crown(tx, guest.id, None)
    players.save_tiles(tx, guest.id, frozenset())
    progress.work_out_again(tx, guest)
    card_styles.follow_her_lessons(tx, guest)
