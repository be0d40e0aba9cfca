"""A grown-up who loses a family or class loses every way into it that she may still hold.

Before format 0006 nobody noted who made a link or joined a tablet, so those may be anyone's.
"""

from dataclasses import dataclass

from kingscorner.records import Group, Grownup, Player
from kingscorner.services import clock, names
from kingscorner.services.classroom import pairing
from kingscorner.store.classroom import rooms
from kingscorner.store.database import Transaction
from kingscorner.store.people import devices, groups, players
from kingscorner.store.people.devices import JoinedTablet


@dataclass(frozen=True)
class WaysIn:
    linked_children: list[Player]  # whose reports have a link that she made
    tablets: list[JoinedTablet]  # that she joined by signing in on them
    has_a_projector: bool  # which is shown each new join code


def ways_in(tx: Transaction, group: Group, member: Grownup) -> WaysIn:
    hers, makers = (member.id, None), players.report_link_makers(tx, group.id)
    children = names.in_order(players.children_of(tx, group.id))
    room = rooms.room_of(tx, group.id, clock.now())
    return WaysIn(
        [child for child in children if child.id in makers and makers[child.id] in hers],
        [x for x in devices.tablets_of(tx, group.id) if not x.is_shared and x.owner_id in hers],
        bool(room and room.projector_hash),
    )


def take_out(tx: Transaction, group: Group, member: Grownup) -> None:
    ending = ways_in(tx, group, member)
    for child in ending.linked_children:
        players.end_report_link(tx, child.id)
    for tablet in ending.tablets:
        devices.leave(tx, tablet.id)
    if room := rooms.room_of(tx, group.id, clock.now()):
        pairing.unpair(tx, room)  # also with no projector yet: she has seen the code
    groups.remove_member(tx, group.id, member.id)


def end_a_link_left_behind(tx: Transaction, child: Player, was_in: Group, now_in: Group) -> None:
    """When a child moves, the grown-ups who do not share her new group lose her."""
    had, have = ({x.id for x in groups.members_of(tx, group.id)} for group in (was_in, now_in))
    maker = players.report_link_makers(tx, was_in.id).get(child.id)
    if not ({maker} if maker else had) <= have:
        players.end_report_link(tx, child.id)
