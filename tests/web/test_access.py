"""Every route, tried by those whom it is not for. routes.py says whom each one is for."""

import pytest

from kingscorner.store.tables import metadata
from tests.parent import PASSWORD
from tests.visitor import Visitor
from tests.web.household import Household
from tests.web.routes import ACCESS, Access, access_to

BEHIND_THE_LOCK = (Access.UNLOCKED, Access.THEIR_GROUP)


@pytest.fixture
def ours(app):
    return Household(app, "Quillfeather")


@pytest.fixture
def theirs(app, ours):
    return Household(app, "Neighbor")


def rules(app, *kinds):
    found = [r for r in app.url_map.iter_rules() if not kinds or access_to(r.endpoint) in kinds]
    assert found
    return found


def every_row(db):
    with db.reading() as tx:
        tables = (table for table in metadata.sorted_tables if table.name != "sessions")
        return {table.name: tx.execute(table.select()).all() for table in tables}


def test_every_route_is_classified(app):
    endpoints = {rule.endpoint for rule in rules(app)}
    assert [endpoint for endpoint in endpoints if access_to(endpoint) is None] == []
    assert ACCESS.keys() <= endpoints
    for rule in rules(app):
        is_for_grownups = access_to(rule.endpoint) not in (Access.ANYONE, Access.HER_GAME)
        assert rule.rule.startswith("/grownups") == is_for_grownups, rule
        assert rule.methods - {"HEAD", "OPTIONS"} in ({"GET"}, {"POST"}), rule


def test_a_route_that_names_a_child_or_a_group_is_not_classified_as_open(app, ours):
    for rule in rules(app):
        is_owned = access_to(rule.endpoint) in (Access.HER_GAME, Access.THEIR_GROUP)
        assert is_owned == bool(rule.arguments & ours.parts.keys()), rule


@pytest.mark.parametrize("who", ["a stranger", "our own tablet", "our own parent, locked"])
def test_the_grownup_side_asks_for_a_password(app, db, ours, who):
    visitor = {"a stranger": Visitor(app), "our own tablet": ours.tablet}.get(who, ours.parent)
    visitor.get("/")
    before = every_row(db)
    for rule in rules(app, *BEHIND_THE_LOCK):
        reply = ours.send(visitor, rule).response
        assert (reply.status_code, reply.location[:17]) == (303, "/grownups/sign-in"), rule
    assert visitor.get(reply.location).one("[type=password]")
    assert every_row(db) == before


def test_a_grownup_of_another_group_finds_nothing_of_ours(app, db, ours, theirs):
    before = every_row(db)
    for rule in rules(app, Access.THEIR_GROUP):
        for address in ours.addresses_mixed_with(theirs, rule):
            assert ours.send(theirs.parent, rule, address).status == 404, address
    assert every_row(db) == before


def test_our_own_grownup_may_use_those_same_requests(app, ours):
    """So the refusals above are about who asked, and not about a badly made request."""
    last = ("let_go", "move_games", "revoke", "delete_child", "delete_group")

    def order(rule):
        name = rule.endpoint.split(".")[-1]
        # Making another small group would empty the one that these name.
        names_a_small_group = "small_group_id" in rule.arguments
        is_late = last.index(name) if name in last else -1
        return "POST" in rule.methods, not names_a_small_group, is_late

    for rule in sorted(rules(app, Access.THEIR_GROUP), key=order):
        reply = ours.send(ours.parent, rule).response
        assert reply.status_code in (200, 303), rule
        assert "sign-in" not in (reply.location or ""), rule


def test_only_she_reaches_her_games(app, db, ours, theirs):
    others = [Visitor(app), theirs.tablet, theirs.parent, ours.parent.tablet(ours.sibling)]
    others.append(with_a_seat_beside(ours))
    before = every_row(db)
    for rule in rules(app, Access.HER_GAME):
        assert [ours.send(other, rule).status for other in others] == [404] * 5, rule
    assert every_row(db) == before
    with_a_visitor = ours.tablet.page.path.split("/")[-1]
    for rule in rules(app, Access.HER_GAME):
        if rule.endpoint != "child.learn.retry":  # she has no missed chance
            address = ours.address(rule, game_id=with_a_visitor)
            assert ours.send(ours.tablet, rule, address).status in (200, 204, 303), rule


def with_a_seat_beside(household):
    """A visitor, at another of that child's games."""
    link = household.tablet.start(opponents="elsewhere").one("[data-seat-link]")["href"]
    visitor = Visitor(household.app)
    assert visitor.submit("form[data-start]", visitor.get(link)).hand
    return visitor


@pytest.mark.parametrize("who", ["a stranger", "our visitor", "their tablet", "their grown-up"])
def test_no_route_shows_or_changes_anything_of_ours(app, ours, theirs, who):
    visitor = {"a stranger": Visitor(app), "their tablet": theirs.tablet}.get(who, theirs.parent)
    visitor = with_a_seat_beside(ours) if who == "our visitor" else visitor
    before = ours.everything()
    for rule in sorted(rules(app), key=lambda rule: rule.endpoint.endswith("delete_account")):
        if visitor is theirs.parent and rule.rule.startswith("/grownups"):
            visitor.client.post(
                "/grownups/sign-in",
                data={"name": "Neighbor", "password": PASSWORD, "csrf_token": visitor.csrf_token},
            )
        page = ours.send(visitor, rule)
        assert page.status < 500, rule
        assert not any(word in page.html for word in ("Quillfeather", ours.code)), rule
    assert ours.everything() == before


def test_an_id_in_a_form_reaches_no_further_than_one_in_an_address(db, ours, theirs):
    before = every_row(db)
    child, game = f"/grownups/children/{theirs.child.id}", theirs.parts["game_id"]
    group = f"/grownups/groups/{theirs.parent.group.id}"
    new_child = f"{group}/children/new"
    tries = [
        theirs.parent.post(f"{child}/move", game=game, to=ours.child.id),
        theirs.parent.post(f"{child}/move", game=ours.parts["game_id"], to=theirs.sibling.id),
        theirs.parent.post(new_child, nickname="New", tablet=ours.parts["tablet_id"]),
        theirs.tablet.post("/who", child=ours.child.id),
        theirs.tablet.start(opponents=f"child-{ours.child.id}"),
        theirs.parent.post(f"{child}/transfer", **{"class": ours.parent.group.id}),
        theirs.parent.post(f"{group}/assignments", task="little", to=ours.child.id),
        theirs.parent.post(f"{group}/assignments/take-back", task="pairs-easy", to=ours.child.id),
        theirs.parent.post(f"{group}/small-groups/new", name="Ours", children=ours.child.id),
        theirs.parent.post(f"{group}/stations", away=ours.child.id),
        theirs.parent.post(
            f"{group}/lesson", send="easy", small_group=ours.parts["small_group_id"]
        ),
    ]
    assert [page.status for page in tries] == [404] * 4 + [400] * 6 + [404]
    assert every_row(db) == before


def test_every_post_needs_the_csrf_token_of_its_own_browser(app, db, ours):
    wrong_tokens = ({}, {"csrf_token": Visitor(app).csrf_token})
    before = every_row(db)
    for rule in (rule for rule in rules(app) if "POST" in rule.methods):
        visitor = ours.parent if rule.rule.startswith("/grownups") else ours.tablet
        for token in wrong_tokens:
            reply = visitor.client.post(ours.address(rule), data=ours.fields(rule.endpoint) | token)
            assert (reply.status_code, "out of date, or cookies" in reply.text) == (400, True), rule
    assert every_row(db) == before


@pytest.mark.parametrize("odd", ["9" * 30, "a\0b"])
def test_odd_input_is_refused_without_a_crash(app, ours, odd):
    fields = "name nickname password old kind time_zone animal color tablet help game to code child"
    fields += " names command send slide screen answer task children minutes away here class"
    fields += " where cheer face seat seen"
    for rule in rules(app):
        visitor = ours.parent if rule.rule.startswith("/grownups") else ours.tablet
        for part in rule.arguments & ours.parts.keys():
            address = ours.address(rule, **{part: 987654321})
            address = address.replace("987654321", odd.replace("\0", "%00"))
            assert ours.send(visitor, rule, address).status == 404, address
        if "POST" in rule.methods and not rule.endpoint.endswith("sign_out"):
            form = dict.fromkeys([*fields.split(), "daily_limit", "opponents"], odd)
            form["csrf_token"] = visitor.csrf_token
            assert visitor.client.post(ours.address(rule), data=form).status_code < 500, rule
