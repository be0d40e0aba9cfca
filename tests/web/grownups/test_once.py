"""Every grown-up form, sent twice from one rendering, as a double click sends it."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from kingscorner.services import clock
from kingscorner.services.grownups import invitations, sent_forms, sessions
from kingscorner.services.privacy import erasing
from kingscorner.services.roster import groups
from kingscorner.store.people.sent_forms import Sending
from kingscorner.web import grownup_cookie
from tests.parent import PASSWORD
from tests.stored import every_row
from tests.visitor import Page, Visitor
from tests.web.household import Household
from tests.web.routes import Access, access_to

OUTSIDE = ("public.join", "demo.room.pair")
STORES_NOTHING = "grownups.class_list.preview"
NEEDS_NO_ACCOUNT = "grownups.entry.make_the_first_account"
# Each of these ends something that the others need.
LAST = ("move_games", "revoke", "stop_sharing", "delete_child", "delete_group", "sign_out")


def a_new_form(visitor):
    return Page(visitor.client.get("/join")).hidden_fields("form.sheet")


def twin_of(visitor):
    """With the cookies of this moment: a browser that clicks twice never gets the first reply."""
    twin = Visitor(visitor.client.application)
    for name in ("csrf", "grownup", "tablet", "projector"):
        if cookie := visitor.client.get_cookie(f"kingscorner_{name}"):
            twin.client.set_cookie(cookie.key, cookie.value)
    return twin


def answer(visitor, address, fields):
    reply = visitor.client.post(address, data=fields)
    secrets = [visitor.client.get_cookie(f"kingscorner_{n}") for n in ("grownup", "projector")]
    is_signed_out = reply.location == "/grownups/sign-in"
    return reply.status_code, reply.location, is_signed_out or [s and s.value for s in secrets]


def forms_of(app):
    def is_a_form(rule):
        is_for_grownups = access_to(rule.endpoint) not in (Access.ANYONE, Access.HER_GAME)
        if rule.endpoint == NEEDS_NO_ACCOUNT:
            return False
        return "POST" in rule.methods and (is_for_grownups or rule.endpoint in OUTSIDE)

    def order(rule):
        name = rule.endpoint.split(".")[-1]
        last = ("let_go", *LAST, "delete_account")
        return "small_group_id" not in rule.arguments, last.index(name) if name in last else -1

    return sorted(filter(is_a_form, app.url_map.iter_rules()), key=order)


def test_every_form_acts_once_and_answers_alike(app, db, wait):
    """The clock stands still, or a twin might renew the session a second later."""
    ours = Household(app, "Quillfeather")
    parent, acted = ours.parent, []
    theirs = (db, parent.grownup, parent.group.id)
    for rule in forms_of(app):
        parent.sign_in()
        fields = ours.fields(rule.endpoint) | {"old": PASSWORD, "password": PASSWORD}
        address = ours.address(rule)
        if "token" in rule.arguments:
            address = ours.address(rule, token=invitations.invite(*theirs))
        elif rule.endpoint.endswith("check_password"):
            fields["name"] = parent.grownup.name
        elif rule.endpoint.endswith("recover"):
            shown = parent.post("/grownups/account/code", old=PASSWORD).one(".recovery b")
            fields |= {"name": parent.grownup.name, "code": shown.text}
        elif rule.endpoint == "public.join":
            fields["code"] = groups.open_group(*theirs).code.code
        elif rule.endpoint == "demo.room.pair":
            page = parent.post(f"/grownups/groups/{parent.group.id}/lesson/start")
            fields["code"] = page.one("[data-pairing-code]")["data-pairing-code"]
        fields |= a_new_form(parent)
        twin, before = twin_of(parent), every_row(db)
        first = answer(parent, address, fields)
        after = every_row(db)
        assert answer(twin, address, fields) == first, rule
        assert every_row(db) == after, rule
        if rule.endpoint != STORES_NOTHING:
            assert (first[0], "next=" in first[1]) == (303, False), rule
            assert after["sent_forms"] != before["sent_forms"], rule
            acted.append(rule.endpoint)
    assert len(acted) >= 30


def test_every_grownup_form_carries_a_ticket_of_its_own_and_no_childs_does(app):
    ours, tickets = Household(app, "Quillfeather"), []
    for rule in app.url_map.iter_rules():
        if "GET" in rule.methods and rule.rule.startswith(("/grownups", "/join", "/demo/pair")):
            for form in ours.send(ours.parent, rule).all("form[method=post]"):
                tickets.append(form.select_one("[name=ticket]")["value"])
    assert len(set(tickets)) == len(tickets) > 40
    assert not ours.tablet.start().one("[name=ticket]")


def test_a_double_click_on_the_first_account_signs_her_in(app, child):
    app.config.update(LISTENS_ON=("127.0.0.1", 8652), STARTED_AT=clock.now())
    fields = child.get("/grownups").hidden_fields("main form") | {"name": "A", "password": PASSWORD}
    first, second = (answer(x, "/grownups/first-account", fields) for x in (child, twin_of(child)))
    assert (first[0], first) == (303, second)


def test_two_at_the_same_moment_make_one_class(db, parent):
    fields = a_new_form(parent) | {"name": "Room 4", "kind": "class", "time_zone": "UTC"}
    with ThreadPoolExecutor(4) as pool:
        twins = [twin_of(parent) for _ in range(4)]
        answers = list(pool.map(lambda twin: answer(twin, "/grownups/groups/new", fields), twins))
    assert answers == [answers[0]] * 4
    assert [each.group.name for each in groups.list_groups(db, parent.grownup)][1:] == ["Room 4"]


def test_a_form_that_was_refused_or_locked_out_may_be_sent_again(parent, wait):
    parent.sign_in()
    address = f"/grownups/groups/{parent.group.id}/children/new"
    form = a_new_form(parent)
    assert parent.post(address, **form, nickname="").status == 400
    wait(seconds=sessions.IDLE_SECONDS)
    assert parent.post(address, **form, nickname="Mia").one("[type=password]")
    parent.sign_in()
    assert "Mia" in parent.post(address, **form, nickname="Mia").text
    assert "Leo" in parent.post(address, **form, nickname="Leo").text


def test_a_form_whose_server_was_stopped_is_not_tried_again(db, wait):
    sending = Sending("ticket", "contents")
    assert sent_forms.begin(db, sending) is None
    wait(seconds=sent_forms.PATIENCE_SECONDS)
    with pytest.raises(Exception, match="sent already"):
        sent_forms.begin(db, sending)
    wait(seconds=clock.DAY)
    erasing.tidy(db)
    assert every_row(db)["sent_forms"] == []


@pytest.mark.parametrize("made", ["/grownups/invite", "{group}/links", "{child}/link"])
def test_a_reload_shows_the_same_link_and_no_secret_is_stored(app, db, parent, made):
    child = f"/grownups/children/{parent.add_child().id}"
    address = made.format(group=f"/grownups/groups/{parent.group.id}", child=child)
    parent.post("/grownups/sign-in", **a_new_form(parent), name="Robin", password=PASSWORD)
    page = parent.post(address, **a_new_form(parent))
    [link] = set(page.find(r"http://localhost(/[\w/]+/\w{40})"))
    assert link in parent.get(page.response.request.url).html
    assert Visitor(app).get(link).status == 200
    stored = str(every_row(db))
    secrets = (
        link,
        page.response.request.args["made"],
        parent.client.get_cookie(grownup_cookie.NAME).value,
    )
    assert [secret for secret in secrets if secret[-40:] in stored] == []
