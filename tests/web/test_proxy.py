"""Behind an HTTPS proxy. The test client comes from 127.0.0.1."""

import pytest

from kingscorner.services.grownups import accounts
from kingscorner.web import create_app
from tests.parent import PASSWORD
from tests.visitor import Visitor

pytestmark = pytest.mark.only_on("sqlite")

FORWARDED = {
    "HTTP_X_FORWARDED_PROTO": "https",
    "HTTP_X_FORWARDED_HOST": "cards.school.test",
    "HTTP_X_FORWARDED_FOR": "192.0.2.1",
    "HTTP_REFERER": "https://cards.school.test/",
}


@pytest.fixture
def visit(db, monkeypatch):
    accounts.add_grownup(db, "Robin", PASSWORD)

    def with_the_setting(proxy):
        monkeypatch.setenv("KINGSCORNER_PROXY", proxy)
        visitor = Visitor(create_app(db))
        visitor.client.environ_base |= FORWARDED
        return visitor

    return with_the_setting


def cookies_and_a_link(visitor):
    """Of a visit that plays, signs in, makes an invitation and signs out."""
    pages = [
        visitor.get("/play"),
        visitor.post("/grownups/sign-in", name="Robin", password=PASSWORD),
    ]
    link = visitor.post("/grownups/invite").one("[readonly]")["value"]
    pages.append(visitor.post("/grownups/sign-out"))
    replies = [reply for page in pages for reply in (*page.response.history, page.response)]
    cookies = [cookie for reply in replies for cookie in reply.headers.getlist("Set-Cookie")]
    assert len({cookie.split("=")[0] for cookie in cookies}) == 3
    return cookies, link


def guess_from(visitor, address):
    visitor.client.environ_base["HTTP_X_FORWARDED_FOR"] = address
    return visitor.post("/grownups/sign-in", name="Robin", password="wrong").status


@pytest.mark.parametrize("setting", ["127.0.0.1", "::1, 127.0.0.0/8"])
def test_behind_the_proxy_every_cookie_is_secure_and_links_lead_to_the_proxy(visit, setting):
    cookies, link = cookies_and_a_link(visit(setting))
    assert all(cookie.count("; Secure") == 1 for cookie in cookies)
    assert link.startswith("https://cards.school.test/grownups/welcome/")


@pytest.mark.parametrize("setting", ["", "192.0.2.9"])
def test_the_same_headers_from_anyone_else_count_for_nothing(visit, setting):
    visitor = visit(setting)
    cookies, link = cookies_and_a_link(visitor)
    assert not any("Secure" in cookie for cookie in cookies)
    assert link.startswith("http://localhost/")
    assert [guess_from(visitor, f"192.0.2.{n}") for n in range(6)] == [400] * 5 + [429]


def test_guesses_are_counted_by_the_address_that_the_proxy_itself_saw(visit):
    visitor = visit("127.0.0.1")
    claims = [f"198.51.100.{n}, 192.0.2.1" for n in range(6)]
    assert [guess_from(visitor, claim) for claim in claims] == [400] * 5 + [429]
    assert guess_from(visitor, "192.0.2.2") == 400
