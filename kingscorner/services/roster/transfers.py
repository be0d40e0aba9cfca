"""Moving a child, with her record, to another of a grown-up's classes or families."""

from dataclasses import replace

from kingscorner.language.text import _
from kingscorner.records import Group, Grownup, Player
from kingscorner.services import access, names
from kingscorner.services.class_list.limits import MAX_CHILDREN, NO_ROOM
from kingscorner.services.classroom import assigning
from kingscorner.services.errors import Refused
from kingscorner.services.roster import badges, leaving, mixups
from kingscorner.services.tablets import picture_passwords
from kingscorner.store import erasing
from kingscorner.store.database import Database, Transaction
from kingscorner.store.people import groups, players


def places_for(db: Database, grownup: Grownup, child_id: int) -> list[Group]:
    with db.reading() as tx:
        child = access.their_child(tx, grownup, child_id)
        return [group for group in _open_to(tx, grownup, child) if group.id != child.group_id]


def transfer(db: Database, grownup: Grownup, child_id: int, group_id: int | None) -> bool:
    """Whether her sign-in card must be printed again, for a new badge or new pictures."""
    with db.writing() as tx:
        child = access.their_child(tx, grownup, child_id)
        group = next((x for x in _open_to(tx, grownup, child) if x.id == group_id), None)
        if group is None:
            raise Refused(_("Please choose one from the list."))
        if group.id == child.group_id:
            return False
        others = players.children_of(tx, group.id)
        if len(others) >= MAX_CHILDREN:
            raise Refused(NO_ROOM[group.kind])
        if names.key(child.nickname or "") in {names.key(x.nickname or "") for x in others}:
            raise Refused(
                _(
                    "Another child in %(group)s is called %(name)s. Rename one first.",
                    group=group.name,
                    name=child.nickname,
                )
            )
        moved = replace(_with_a_free_badge(child, others), group_id=group.id)
        if not child.secret and picture_passwords.is_the_rule(group, others):
            moved = replace(moved, secret=picture_passwords.new_secret(others))
        was_in = access.their_group(tx, grownup, child.group_id)
        leaving.end_a_link_left_behind(tx, child, was_in, group)
        erasing.leave_the_group(tx, [child.id])
        players.save_profile(tx, moved)
        assigning.catch_up(tx, group, moved)
        if moved.face != child.face:
            mixups.seat_in_all_her_games(tx, moved)
        return replace(moved, group_id=child.group_id) != child


def _open_to(tx: Transaction, grownup: Grownup, child: Player) -> list[Group]:
    """A real child is never filed among simulated ones, nor the other way round."""
    is_sample = access.their_group(tx, grownup, child.group_id).is_sample
    return [group for group in groups.groups_of(tx, grownup.id) if group.is_sample == is_sample]


def _with_a_free_badge(child: Player, others: list[Player]) -> Player:
    """Her own if it is free, or else her animal in another color, or else any."""
    worn = {(other.face, other.color) for other in others}
    if (child.face, child.color) not in worn:
        return child
    keeps_her_animal = any(x[0] is child.face and x not in worn for x in badges.BADGES)
    face, color = badges.pick(others, child.face if keeps_her_animal else None)
    return replace(child, face=face, color=color)
