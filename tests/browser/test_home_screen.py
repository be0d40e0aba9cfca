"""A screen that is left to itself: no address bar, no Back, and nobody to keep it awake."""

import pytest

from kingscorner.web import grownup_cookie
from tests.parent import PASSWORD, Parent

# Browsers offer no wake lock on plain HTTP, so this stands in for one.
WAKE_LOCK = """
window.locks = [];
navigator.wakeLock = {
  async request() {
    locks.push({ released: false, async release() { this.released = true; } });
    return locks.at(-1);
  },
};
"""


@pytest.mark.full_only
def test_a_grownup_reaches_the_join_page_and_comes_back_by_taps(app, tablet):
    Parent(app)  # with no account, there is nothing to join
    page = tablet.page
    page.goto("/")
    tablet.pass_the_gate()
    for link in ("Reports and settings", "Join this tablet with a code"):
        page.get_by_role("link", name=link, exact=True).tap()
    page.wait_for_selector("[name=code]")
    assert page.url.endswith("/join")
    page.get_by_role("link", name="Play", exact=True).tap()
    page.wait_for_selector("[data-action=go]")


@pytest.mark.full_only
def test_the_demo_has_a_way_home(tablet):
    tablet.page.goto("/")
    tablet.pass_the_gate()
    for link in ("Demo", "Home"):
        tablet.page.get_by_role("link", name=link, exact=True).tap()
    tablet.page.wait_for_selector("[data-action=go]")


def test_a_show_holds_a_wake_lock_while_it_runs_by_itself(tablet):
    page = tablet.page

    def wait_for(released):
        page.wait_for_function("(s) => locks.map((l) => l.released).join() === s", arg=released)

    page.add_init_script(WAKE_LOCK)
    page.goto("/demo/game?deal_number=1")
    assert page.evaluate("locks") == []
    page.tap("#run")
    wait_for("false")
    page.evaluate("locks[0].release(); document.dispatchEvent(new Event('visibilitychange'))")
    wait_for("true,false")
    page.keyboard.press("p")
    wait_for("true,true")


@pytest.mark.parametrize("opens_at", ["/", "/grownups/"])  # the second if it got no manifest
def test_a_sign_in_that_an_ipad_copies_into_the_icon_is_locked(app, origin, tablet, opens_at):
    parent, page = Parent(app), tablet.page
    token = parent.client.get_cookie(grownup_cookie.NAME).value
    tablet.context.add_cookies([{"name": grownup_cookie.NAME, "value": token, "url": origin}])
    page.add_init_script("navigator.standalone = true")
    page.goto(opens_at, wait_until="commit")
    page.wait_for_selector("[data-action=go]")
    page.goto("/grownups/")
    assert page.inner_text("h1") == "Locked for play"
    page.fill("[name=password]", PASSWORD)
    page.get_by_role("button", name="Sign in").tap()
    page.wait_for_selector("body[data-locks-after] main")
