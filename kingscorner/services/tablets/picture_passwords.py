"""Two pictures in order. They keep classmates from playing as each other, and no more."""

import secrets
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from itertools import permutations

from kingscorner.language.text import _
from kingscorner.records import Group, GroupKind, Grownup, Player
from kingscorner.services import access, throttle
from kingscorner.services.errors import Refused
from kingscorner.services.tablets import identity
from kingscorner.services.tokens import hashed
from kingscorner.store.database import Database, Transaction
from kingscorner.store.people import players

PICTURES = ("apple", "ball", "boat", "fish", "flower", "kite", "moon", "sun", "tree")
LENGTH = 2
TRIES = 5
MINUTES = 2  # short, as a whole lesson is twenty

_SECRETS = [" ".join(pictures) for pictures in permutations(PICTURES, LENGTH)]


def set_for_a_group(db: Database, grownup: Grownup, group_id: int, *, is_on: bool) -> None:
    """A child who has one keeps it, so that her printed card stays right."""
    with db.writing() as tx:
        children = players.children_of(tx, access.their_group(tx, grownup, group_id).id)
        for place, child in enumerate(children):
            secret = (child.secret or new_secret(children)) if is_on else ""
            children[place] = replace(child, secret=secret)
            players.save_profile(tx, children[place])


def set_for_a_child(db: Database, grownup: Grownup, child_id: int, *, is_on: bool) -> None:
    with db.writing() as tx:
        child = access.their_child(tx, grownup, child_id)
        group = access.their_group(tx, grownup, child.group_id)
        secret = new_secret(players.children_of(tx, group.id)) if is_on else ""
        players.save_profile(tx, replace(child, secret=secret))


def who_has_one(db: Database, token: str) -> list[Player]:
    """Of this tablet's children. The one who is playing on it has given hers already."""
    with db.reading() as tx:
        device = identity.find(tx, token)
        children = identity.children_at(tx, device)
    signed_in = device.player.id if device.has_chosen else None
    return [child for child in children if child.secret and child.id != signed_in]


def check(db: Database, token: str, child: Player, tapped: Sequence[str]) -> None:
    """Counted by tablet, so that a classmate's guesses do not shut her out of her own."""
    counter = _counter(child, identity.look_up(db, token).id)
    with throttle.guessing(db, {counter: TRIES}, MINUTES):
        if list(tapped) != child.secret.split():
            raise Refused(_("Those are not the right pictures."))


def must_wait(db: Database, token: str, child: Player) -> bool:
    with db.reading() as tx:
        return bool(locked_out(tx, [child], [identity.find(tx, token).id]))


def is_the_rule(group: Group, children: Sequence[Player]) -> bool:
    """Whether a newcomer should get one too. In a family, one child's says nothing of another's."""
    return group.kind is GroupKind.CLASS and bool(children) and all(c.secret for c in children)


def locked_out(
    tx: Transaction, children: Iterable[Player], tablet_ids: Collection[int]
) -> dict[int, Player]:
    """By tablet: the child who must wait there, after too many wrong pictures."""
    spent = throttle.spent(tx, TRIES, MINUTES)
    return {
        tablet_id: child
        for child in (children if spent else ())
        for tablet_id in tablet_ids
        if hashed(_counter(child, tablet_id)) in spent
    }


def forgive(tx: Transaction, child: Player, tablet_id: int) -> None:
    throttle.forgive(tx, _counter(child, tablet_id))


def new_secret(group: Iterable[Player]) -> str:
    """One that nobody in the group has, while there are any left."""
    taken = {child.secret for child in group}
    return secrets.choice([secret for secret in _SECRETS if secret not in taken] or _SECRETS)


def _counter(child: Player, tablet_id: int) -> str:
    return f"pictures of {child.id} on tablet {tablet_id}"
