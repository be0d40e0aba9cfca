"""Whose group and whose child. Every use case of the grown-up side loads them through here."""

from kingscorner.language.text import _
from kingscorner.records import Group, GroupKind, Grownup, Player
from kingscorner.services.errors import NotFound
from kingscorner.store.database import Transaction
from kingscorner.store.people import groups, players

NO_SUCH_TABLET = {
    GroupKind.FAMILY: _("That tablet is not in this family."),
    GroupKind.CLASS: _("That tablet is not in this class."),
}

_LARGEST_ID = 2**31 - 1  # that PostgreSQL will compare with an integer column


def their_group(tx: Transaction, grownup: Grownup, group_id: int | None) -> Group:
    """`their_group(tx, grownup, child.group_id)` is a child's group."""
    for group in groups.groups_of(tx, grownup.id):
        if group.id == group_id:
            return group
    raise NotFound(_("That family or class is not here."))


def their_class(tx: Transaction, grownup: Grownup, group_id: int) -> Group:
    group = their_group(tx, grownup, group_id)
    if group.kind is not GroupKind.CLASS:
        raise NotFound(_("Only a class has lessons with a teacher."))
    return group


def their_child(tx: Transaction, grownup: Grownup, child_id: int) -> Player:
    child = players.find_player(tx, child_id) if 0 < child_id <= _LARGEST_ID else None
    theirs = [group.id for group in groups.groups_of(tx, grownup.id)]
    if child is None or child.group_id not in theirs:
        raise NotFound(_("That child is not here."))
    return child
