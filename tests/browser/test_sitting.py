"""The third stone, the goodbye, and a tablet that wakes on it the next day."""

import pytest

from kingscorner.services import clock
from kingscorner.speech.lines import sitting as say
from kingscorner.web.context import TABLET_COOKIE
from tests.browser.test_everyone import serious_faults

DAY = 24 * 60 * 60
WAKE = """(seconds) => {
  const later = Date.now() + 1000 * seconds;
  Date.now = () => later;
  document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.mark.slow
def test_a_tablet_that_wakes_on_the_goodbye_welcomes_her_back(child, open_tablet, monkeypatch):
    for lesson in ("kings", "numbers", "stairs"):
        child.post("/learn", lesson=lesson)
        ending = child.play_to_the_end().path
    tablet = open_tablet(is_brisk=True)
    page, token = tablet.page, child.client.get_cookie(TABLET_COOKIE).value
    page.goto("/healthz")
    tablet.context.add_cookies([{"name": TABLET_COOKIE, "value": token, "url": page.url}])
    page.goto(ending)
    tablet.wait()
    page.tap("[data-action=goodbye]")
    tablet.wait_for_caption(say.GOODBYE)
    assert serious_faults(page) == []

    page.evaluate(WAKE, 60)
    assert not page.locator(".htmx-request").count()
    tomorrow = clock.now() + DAY
    monkeypatch.setattr(clock, "now", lambda: tomorrow)
    page.evaluate(WAKE, DAY)
    tablet.wait_for_caption(say.YOU_LEARNED["stairs"])
    assert tablet.values("data-crossed") == ["0"]
