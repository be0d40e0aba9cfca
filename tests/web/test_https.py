"""What the plain port and the HTTPS one each answer. tests/browser/test_https.py has real ones."""

from http.cookies import SimpleCookie
from itertools import product
from urllib.parse import urljoin

import pytest
from werkzeug.test import create_environ, run_wsgi_app

from kingscorner.services.grownups import sessions
from kingscorner.services.reports import report_links
from kingscorner.services.tokens import hashed
from kingscorner.store.errors import StoreUnavailable
from kingscorner.web import create_app, https
from kingscorner.web.grownup_cookie import LATCH, NAME, SECURE_NAME
from tests.parent import PASSWORD
from tests.visitor import Page
from tests.web.grownups.teacher import Teacher

pytestmark = pytest.mark.only_on("sqlite")

PLAIN, SECURE = "http://school.test:8652", "https://school.test:8752"
ROBIN = {"name": "Robin", "password": PASSWORD}


class Phone:
    """Unlike Flask's client, it keeps a `Secure` cookie off plain HTTP."""

    def __init__(self, app, address="192.0.2.7"):
        self.client, self.cookies = app.test_client(use_cookies=False), SimpleCookie()
        self.client.environ_base["REMOTE_ADDR"] = address

    def open(self, url, data=None, **headers):
        """One request, with no redirect followed."""
        sent = [x for x in self.cookies.values() if url.startswith("https") or not x["secure"]]
        headers["Cookie"] = "; ".join(f"{x.key}={x.value}" for x in sent if x.value)
        reply = self.client.open(url, method="POST" if data else "GET", data=data, headers=headers)
        assert "Strict-Transport-Security" not in reply.headers
        for cookie in reply.headers.getlist("Set-Cookie"):
            self.cookies.update(SimpleCookie(cookie))
        return Page(reply)

    def follow(self, url, data=None, **headers):
        page = self.open(url, data, **headers)
        return self.follow(urljoin(url, page.response.location)) if page.status == 303 else page

    def post(self, url, **fields):
        form = self.open(urljoin(url, "/grownups/sign-in"))
        return self.follow(url, {"csrf_token": form.csrf_token} | fields, Referer=url)

    def is_let_in(self, origin=SECURE):
        page = self.open(f"{origin}/grownups/account")
        return page.status == 200 and not page.one("[data-to-https]")


def onward(page):
    return page.one("[data-to-https] a.primary")["href"]


@pytest.fixture
def robin(app):
    app.config["PORTS"] = https.Ports(8652, 8752)
    return Teacher(app)


@pytest.fixture
def phone(app, robin):
    return Phone(app)


@pytest.fixture
def her_phone(phone):
    phone.post(f"{SECURE}/grownups/sign-in", **ROBIN)
    assert phone.is_let_in()
    return phone


def test_no_private_route_answers_in_the_clear(app, phone):
    rules = [x for x in app.url_map.iter_rules() if x.endpoint.startswith("grownups.")]
    assert len(rules) > 60
    for rule in rules:
        path = rule.build(dict.fromkeys(rule.arguments, 1) | {"switch": "on"}, False)[1]
        page = phone.open(PLAIN + path, None if "GET" in rule.methods else {"a": "b"})
        assert page.find("data-to-https"), path
        assert not page.find("<form"), path


@pytest.mark.parametrize("end", ["", "?lang=es"])
def test_a_link_that_was_printed_before_arrives(robin, phone, end):
    _, token = report_links.make(robin.db, robin.grownup, robin.add_child("Ana").id, "seed")
    notice = phone.open(f"{PLAIN}/report/{token}{end}")
    assert (notice.status, "Ana" in notice.text) == (200, False)
    assert notice.one("html")["lang"] == ("es" if end else "en")
    assert onward(notice) == f"{SECURE}/report/{token}{end}"
    assert "Ana" in phone.open(onward(notice)).text


def test_a_password_that_is_posted_in_the_clear_is_not_acted_on(phone):
    token = phone.open(f"{PLAIN}/play").csrf_token
    page = phone.open(f"{PLAIN}/grownups/sign-in", ROBIN | {"csrf_token": token})
    assert (page.status, onward(page)) == (403, f"{SECURE}/grownups/")
    assert PASSWORD not in page.html
    assert not {NAME, SECURE_NAME} & set(phone.cookies)


@pytest.mark.parametrize(
    ("host", "address", "is_served"),
    [
        ("localhost", "127.0.0.1", True),
        ("127.0.0.2", "::ffff:127.0.0.1", True),
        ("[::1]", "::1", True),
        ("localhost", "192.0.2.7", False),
        ("127.0.0.1", "192.0.2.7", False),
        ("localhost.school.test", "127.0.0.1", False),
        ("[2001:db8::1]", "2001:db8::2", False),
    ],
)
def test_plain_http_is_enough_only_within_this_computer(app, robin, host, address, is_served):
    browser, origin = Phone(app, address), f"http://{host}:8652"
    if is_served:
        browser.post(f"{origin}/grownups/sign-in", **ROBIN)
        assert browser.is_let_in(origin)
        assert not any(cookie["secure"] for cookie in browser.cookies.values())
    else:
        page = browser.open(f"{origin}/grownups/", **{"X-Forwarded-Proto": "https"})
        assert onward(page) == f"https://{host}:8752/grownups/"


@pytest.mark.parametrize("path", ["/", "/play?rules=easy", "/demo/pair", "/join?code=ABC"])
def test_childrens_pages_the_demo_and_joining_stay_plain(phone, path):
    page = phone.open(PLAIN + path)
    assert (page.status, page.find("data-to-https")) == (200, [])
    assert phone.open(SECURE + path).response.location == PLAIN + path
    swap = phone.open(SECURE + path, **{"HX-Request": "true"})
    assert swap.response.headers["HX-Redirect"] == PLAIN + path


def test_links_with_a_token_are_https_and_those_for_tablets_are_plain(robin, her_phone):
    home = SECURE + robin.home
    robin.add_child()
    assert her_phone.post(f"{home}/tablets/code").one(".address").text == f"{PLAIN}/join"
    assert f"{PLAIN}/demo/pair" in her_phone.post(f"{home}/lesson/start").text
    invitation = her_phone.post(f"{home}/invite").one("[readonly]")["value"]
    assert invitation.startswith(f"{SECURE}/grownups/welcome/")
    slip = her_phone.post(f"{home}/links").one(".slip")
    assert slip.a["href"].startswith(f"{SECURE}/report/")
    assert "may warn" in slip.text


def test_so_are_those_made_on_the_computer_itself(app, robin):
    app.config["ADDRESS"] = PLAIN
    assert robin.post(f"{robin.home}/tablets/code").one(".address").text == f"{PLAIN}/join"
    assert robin.post("/grownups/invite").one("[readonly]")["value"].startswith(SECURE)


def test_a_childs_screen_on_the_plain_port_locks_her_session(her_phone):
    her_phone.open(f"{PLAIN}/")
    assert not her_phone.is_let_in()
    assert her_phone.follow(f"{PLAIN}/grownups/").one("h1").text == "Locked for play"


@pytest.mark.parametrize("added_at", [PLAIN, SECURE])
def test_a_home_screen_icon_with_a_copy_of_her_cookies_stays_locked(app, her_phone, added_at):
    icon = Phone(app)
    icon.cookies.update(her_phone.cookies)
    icon.follow(f"{added_at}/")
    assert not icon.is_let_in()
    her_phone.post(f"{SECURE}/grownups/sign-in", **ROBIN)
    assert (her_phone.is_let_in(), icon.is_let_in()) == (True, False)


def test_if_that_cannot_be_stored_she_is_signed_out(her_phone, monkeypatch):
    def full_disk(*_):
        raise StoreUnavailable("full")

    monkeypatch.setattr(sessions.grownups, "lock_session", full_disk)
    her_phone.open(f"{PLAIN}/")
    assert not her_phone.is_let_in()


def test_nothing_that_crosses_in_the_clear_opens_her_session(app, her_phone):
    overheard = {x.key: x.value for x in her_phone.cookies.values() if not x["secure"]}
    assert set(overheard) == {LATCH}
    other = Phone(app)
    for guess in (overheard[LATCH], *overheard[LATCH].split(".")):
        other.cookies.load(overheard | {NAME: guess, SECURE_NAME: guess})
        assert not other.is_let_in()


def test_a_form_of_the_plain_port_cannot_act_on_the_other(her_phone):
    ours = her_phone.open(f"{SECURE}/grownups/account").csrf_token
    theirs = her_phone.open(f"{PLAIN}/join").csrf_token
    statuses = [
        her_phone.open(f"{SECURE}/grownups/invite", {"csrf_token": token}, Referer=page).status
        for token, page in ((theirs, SECURE), (ours, PLAIN), (ours, SECURE))
    ]
    assert statuses == [400, 400, 303]


def test_a_double_click_signs_her_in_though_the_first_reply_is_lost(phone):
    address = f"{SECURE}/grownups/sign-in"
    form = phone.open(address).hidden_fields("form") | ROBIN
    phone.open(address, form, Referer=address)
    del phone.cookies[LATCH], phone.cookies[SECURE_NAME]
    phone.open(address, form, Referer=address)
    assert phone.is_let_in()


def test_signing_out_takes_both_cookies(her_phone):
    her_phone.post(f"{SECURE}/grownups/sign-out")
    assert her_phone.cookies[LATCH].value == her_phone.cookies[SECURE_NAME].value == ""
    assert her_phone.cookies[SECURE_NAME]["secure"]


def test_a_session_that_began_in_the_clear_counts_for_nothing(robin, phone):
    token = robin.client.get_cookie(NAME).value
    phone.cookies.load({NAME: token, SECURE_NAME: token, LATCH: hashed(token)})
    assert not phone.is_let_in()
    assert "Robin" not in phone.open(f"{PLAIN}/guide/unit/1").text
    phone.open(f"{PLAIN}/grownups/")
    assert (phone.cookies[NAME].value, sessions.look_up(robin.db, token)) == ("", None)


def test_another_server_with_no_https_says_what_to_set(app, robin, phone):
    del app.config["PORTS"]
    page = phone.open(f"{PLAIN}/grownups/sign-in")
    assert (page.status, "KINGSCORNER_HTTPS=off" in page.text) == (403, True)
    phone.post(f"{SECURE}/grownups/sign-in", **ROBIN)
    phone.open(f"{SECURE}/grownups/")
    assert phone.is_let_in()
    assert phone.open(f"{SECURE}/").status == 200
    assert all(cookie["secure"] for cookie in phone.cookies.values())


def test_the_setting_turns_it_off_also_for_one_who_signed_in_before(db, her_phone, monkeypatch):
    monkeypatch.setenv("KINGSCORNER_HTTPS", "Off")
    phone = Phone(create_app(db))
    phone.cookies = her_phone.cookies
    phone.post(f"{PLAIN}/grownups/sign-in", **ROBIN)
    assert phone.post(f"{PLAIN}/grownups/invite").one("[readonly]")["value"].startswith(PLAIN)


@pytest.mark.parametrize("origin", ["http://cards.school.test", "https://cards.school.test"])
def test_a_named_proxy_is_served_as_it_asks_but_nobody_who_goes_round_it(
    db, robin, monkeypatch, origin
):
    monkeypatch.setenv("KINGSCORNER_PROXY", "192.0.2.1")
    app = create_app(db)
    app.config["PORTS"] = https.Ports(8652, 8752)
    proxied = Phone(app, "192.0.2.1")
    proxied.post(f"{origin}/grownups/sign-in", **ROBIN)
    link = proxied.post(f"{origin}/grownups/invite").one("[readonly]")["value"]
    assert link.startswith(f"{origin}/grownups/")
    assert proxied.open(f"{origin}/").status == 200
    assert onward(Phone(app).open(f"{PLAIN}/grownups/")) == f"{SECURE}/grownups/"


@pytest.mark.parametrize("host", ["[:::]", "xn--", "a..b", f"{'a' * 64}.test"])
def test_a_host_that_is_none_is_refused(app, phone, host):
    for scheme, path in product(("http", "https"), ("/", "/grownups/", "/grownups/sign-in")):
        sent = {"HTTP_HOST": host, "wsgi.url_scheme": scheme}
        environ = create_environ(path) | sent
        assert run_wsgi_app(app, environ, buffered=True)[1] == "400 BAD REQUEST"
