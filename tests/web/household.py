"""A class with one of everything, so that every route has something to be asked for."""

from itertools import product

from kingscorner.records import GroupKind
from kingscorner.services.classroom import assigning, small_groups, stations
from kingscorner.services.classroom.commands import SetAway, SetTurn
from kingscorner.services.grownups import invitations
from kingscorner.services.privacy import exports
from kingscorner.services.roster import groups
from kingscorner.services.tablets import joining
from tests.last_game import deal_a_last_game
from tests.parent import PASSWORD, Parent
from tests.visitor import Page

# Parts of an address that belong to nobody. Any other unknown part fails the access test.
PUBLIC_PARTS = {
    "version": "any",
    "path": "css/base.css",
    "lesson_id": "one-lower",
    "size": "middle",
    "day": 1,
    "sample": "report",
    "page": "children/1",
    "file": "everything.json",
    "switch": "on",
    "token": "no-such-invitation",
}


class Household:
    def __init__(self, app, name, nickname=None, has_a_certificate=True):
        self.app = app
        self.parent = parent = Parent(app, name, GroupKind.CLASS)
        self.child = parent.add_child(nickname or f"{name}'s eldest")
        self.sibling = parent.add_child(f"{name}'s youngest")
        self.tablet = parent.tablet(self.child)
        if has_a_certificate:
            self.tablet.get(deal_a_last_game(parent.db, self.child.id))
            self.tablet.take_a_step()
        game_id = self.tablet.start().path.split("/")[-1]
        self.tablet.take_a_step()
        round_id = self.tablet.post("/learn", lesson="one-lower").path.split("/")[-1]
        self.tablet.take_a_step()
        theirs = (parent.db, parent.grownup, parent.group.id)
        partner = invitations.accept_as_newcomer(
            parent.db, invitations.invite(*theirs), f"{name}'s partner", PASSWORD
        )
        self.code = joining.make_code(*theirs).code
        small_groups.keep(*theirs, [(f"{name}'s table", [self.child.id])])
        assigning.give(*theirs, ["pairs-easy"], [])
        stations.command(*theirs, SetTurn(60))
        stations.command(*theirs, SetAway(self.sibling.id, is_away=True))
        self.parts = {
            "small_group_id": small_groups.open_grouping(*theirs).kept[0].id,
            "group_id": parent.group.id,
            "child_id": self.child.id,
            "member_id": partner.id,
            "tablet_id": groups.open_group(*theirs).tablets[0].id,
            "game_id": game_id,
            "round_id": round_id,
        }

    def fields(self, endpoint):
        """A form that any of the routes would accept from someone who is allowed."""
        its_own = {
            "grownups.guests.give": {"child": self.child.id},
            "grownups.children.move_games": {"game": self.parts["game_id"], "to": self.sibling.id},
            "grownups.assignments.give_to_each": {"to": self.child.id},
            "grownups.assignments.send_a_pair": {"to": f"{self.child.id},{self.sibling.id}"},
        }
        return {
            "name": "Changed",
            "nickname": endpoint.partition(".")[2],
            "kind": "class",
            "time_zone": "Asia/Tokyo",
            "sure": "yes",
            "game": "full",
            "revision": 1,
            "do": "hint",
            "names": "Ivy",
            "command": "pause",
            "task": "one-lower",
            "children": self.child.id,
            "minutes": 10,
            "language": "es",
            "cheer": "heart",
            "seat": 1,
            "piece": "pony",
            "player": self.child.id,
            "ending": self.parts["game_id"],
            "class": self.parent.group.id,
        } | its_own.get(endpoint, {})

    def address(self, rule, **instead):
        parts = PUBLIC_PARTS | self.parts | instead
        values = {name: parts[name] for name in rule.arguments}
        return self.app.url_map.bind("").build(rule.endpoint, values)

    def addresses_mixed_with(self, other, rule):
        """Every address that names something of ours, and otherwise something of theirs."""
        names = sorted(rule.arguments & self.parts.keys())
        for owners in product((self, other), repeat=len(names)):
            if self in owners:
                parts = {name: owner.parts[name] for name, owner in zip(names, owners, strict=True)}
                yield self.address(rule, **parts)

    def send(self, visitor, rule, address=None):
        """One request, with no redirect followed."""
        address = address or self.address(rule)
        if "POST" not in rule.methods:
            return Page(visitor.client.get(address, buffered=True))
        fields = self.fields(rule.endpoint) | {"csrf_token": visitor.csrf_token}
        return Page(visitor.client.post(address, data=fields))

    def everything(self):
        theirs = (self.parent.db, self.parent.grownup, self.parent.group.id)
        return groups.open_group(*theirs), b"".join(
            exports.stream_group(*theirs, "everything.json")
        )
