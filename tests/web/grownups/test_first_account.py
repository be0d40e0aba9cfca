"""Only the computer's own browser makes the first account with no link."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from kingscorner.services import clock
from kingscorner.services.grownups import accounts, invitations, passwords
from tests.parent import PASSWORD, Parent
from tests.visitor import Page, Visitor

OTHERS = {
    "another device": {"environ_overrides": {"REMOTE_ADDR": "192.168.1.9"}},
    "a socket": {"environ_overrides": {"REMOTE_ADDR": ""}},
    "a foreign name": {"base_url": "http://cards.example.org"},
    "a name that begins like ours": {"base_url": "http://localhost.example.org"},
    "no address in particular": {"base_url": "http://0.0.0.0"},
    "another site's page": {"headers": {"Origin": "http://localhost:3000"}},
    "a page with no origin": {"headers": {"Origin": "null"}},
    "a browser beyond a tunnel": {"headers": {"Referer": "http://cards.example.org/"}},
    "the same, with Origin rewritten": {
        "headers": {
            "Origin": "http://localhost",
            "Referer": "https://localhost.example.org/grownups/",
            "Sec-Fetch-Site": "same-origin",
        }
    },
    "nginx as it comes": {"environ_overrides": {"SERVER_PROTOCOL": "HTTP/1.0"}},
    **{
        header: {"headers": {header: "127.0.0.1"}}
        for header in ("X-Forwarded-For", "X-Forwarded-Host", "Forwarded", "Via", "X-Real-IP")
    },
}


@pytest.fixture(autouse=True)
def _our_own_server(app):
    app.config.update(LISTENS_ON=("127.0.0.1", 8652), STARTED_AT=clock.now())


def make_it(visitor, name="Robin", **how):
    """With a good token, so that nothing but who is asking stands in the way."""
    token = Page(visitor.client.get("/play", **how)).csrf_token
    fields = {"name": name, "password": PASSWORD, "csrf_token": token}
    return visitor.client.post("/grownups/first-account", data=fields, **how).status_code


def test_its_own_browser_makes_it_once_and_that_ends_the_printed_link(app, db, child):
    link = f"/grownups/welcome/{invitations.invite_from_the_command_line(db)}"
    door = child.get("/grownups")
    assert door.one(".qr")
    refused = child.submit("main form", door, name="Robin", password="short")
    assert (refused.status, refused.one("[name=name]")["value"]) == (400, "Robin")
    assert child.submit("main form", name="Robin", password=PASSWORD).one("[data-recovery-code]")
    assert (make_it(late := Visitor(app), "Late"), late.get(link).status) == (400, 404)
    assert late.get("/grownups").one("main form")["action"].startswith("/grownups/sign-in")


@pytest.mark.parametrize("address", ["http://127.0.0.1:8652", "http://[::1]:8652"])
def test_it_may_use_any_loopback_address(child, address):
    assert make_it(child, base_url=address, headers={"Origin": address}) == 303


@pytest.mark.parametrize("needs_https", [True, False])
@pytest.mark.parametrize("who", OTHERS)
def test_anyone_else_is_told_what_to_do_and_cannot(app, db, child, who, needs_https):
    app.config["NEEDS_HTTPS"] = needs_https
    door = child.get("/grownups/sign-in", **OTHERS[who])
    assert (door.all("form"), "http://127.0.0.1:8652/grownups" in door.text) == ([], True)
    assert make_it(child, **OTHERS[who]) == 403
    assert not accounts.is_set_up(db)


def test_a_link_on_another_site_leads_to_the_form_but_its_forms_do_nothing(child):
    headers = {"Referer": "https://example.org/", "Sec-Fetch-Site": "cross-site"}
    assert child.get("/grownups", headers=headers).one("main form")
    assert make_it(child, headers=headers) == 403


@pytest.mark.parametrize("seconds", [15 * 60, -clock.DAY])
def test_later_a_newcomer_is_told_to_start_it_again(app, child, monkeypatch, seconds):
    later = clock.now() + seconds
    monkeypatch.setattr(clock, "now", lambda: later)
    door = child.get("/grownups")
    assert (door.all("form"), "start it again. Within 15 minutes" in door.text) == ([], True)
    assert make_it(child) == 403
    app.config["STARTED_AT"] = later
    assert make_it(child) == 303


def test_the_browser_that_was_welcomed_may_take_its_time(child, monkeypatch):
    child.get("/grownups")
    later = clock.now() + clock.DAY
    monkeypatch.setattr(clock, "now", lambda: later)
    door = child.get("/grownups")
    assert child.submit("main form", door, name="R", password=PASSWORD).one("[data-recovery-code]")


@pytest.mark.parametrize("setting", ["a proxy", "another server"])
def test_nobody_can_with_a_proxy_or_under_another_server(app, child, monkeypatch, setting):
    if setting == "a proxy":
        monkeypatch.setenv("KINGSCORNER_PROXY", "10.0.0.2")
    else:
        del app.config["LISTENS_ON"]
    door = child.get("/grownups")
    assert (door.all("form"), door.one("code").text.split()[-1]) == ([], "invite")
    assert make_it(child) == 403


@pytest.mark.parametrize("address", ["/join", "/grownups/recover"])
def test_no_page_offers_a_form_that_needs_an_account(app, child, address):
    assert child.get(address).all("form") == []
    Parent(app)
    assert child.get(address).one("main form")


@pytest.mark.both_databases
def test_of_two_at_once_one_is_first(app, monkeypatch):
    both, hash_new = Barrier(2, timeout=30), passwords.hash_new
    monkeypatch.setattr(passwords, "hash_new", lambda typed: (both.wait(), hash_new(typed))[1])
    with ThreadPoolExecutor() as pool:
        assert sorted(pool.map(lambda name: make_it(Visitor(app), name), "AB")) == [303, 400]


def test_an_older_releases_sample_account_still_signs_in_and_is_not_the_first(app, db, child):
    accounts.add_grownup(db, "Sample", PASSWORD)
    with db.writing() as tx:
        tx.exec_driver_sql("UPDATE grownups SET is_sample = TRUE")
    child.press("main a[href*=sign-in]", child.get("/grownups"))
    wrong = child.submit("main form", name="Sample", password="not that one")
    assert wrong.one("main form")["action"] == "/grownups/sign-in"
    assert "Sign out" in child.submit("main form", name="Sample", password=PASSWORD).text
    assert make_it(Visitor(app)) == 303
