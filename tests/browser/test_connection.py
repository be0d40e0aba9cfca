"""Back, and a connection that is lost or hangs."""

import pytest

from kingscorner.speech.lines import menus


def into_a_game_from_home(tablet):
    tablet.page.goto("/")
    tablet.page.tap("[data-action=go]")
    tablet.page.wait_for_selector("form:not([aria-busy]) [data-useful]")  # the pages stop turning
    tablet.page.tap("[data-action=skip]")
    tablet.page.wait_for_selector("#hint")
    tablet.page.tap("[aria-label=Home]")
    tablet.page.wait_for_selector(".home")


def test_back_while_offline_shows_the_sign_and_then_the_page(open_tablet):
    tablet = open_tablet(is_brisk=True)
    into_a_game_from_home(tablet)
    tablet.context.set_offline(True)
    tablet.page.go_back()
    tablet.page.wait_for_selector("#trouble")
    tablet.context.set_offline(False)
    tablet.wait()
    assert not tablet.page.is_visible("#trouble")
    tablet.errors.clear()  # the browser reports each failed request


@pytest.mark.full_only
def test_back_to_a_page_that_is_gone_leads_home(open_tablet):
    tablet = open_tablet(is_brisk=True)
    into_a_game_from_home(tablet)
    tablet.context.clear_cookies()  # and so the game is someone else's
    tablet.page.go_back()
    tablet.wait_for_caption(menus.GONE)
    assert not tablet.page.is_visible("#trouble")
    tablet.wait_for_caption(menus.HELLO)
    tablet.errors.clear()


@pytest.mark.full_only
def test_a_probe_that_hangs_is_given_up_and_sent_again(open_tablet):
    tablet = open_tablet(is_brisk=True)
    tablet.set_up("n=7S&hand=6H,2C&bot=AD")
    hung = []
    tablet.page.route("**/healthz", lambda route: route.continue_() if hung else hung.append(route))
    tablet.page.route("**/games/*", lambda route: route.abort(), times=1)
    tablet.page.tap("[data-action=hint]")
    tablet.page.wait_for_selector("#trouble")
    tablet.page.wait_for_selector("#trouble", state="hidden")
    assert len(hung) == 1
    hung[0].abort()
    tablet.errors.clear()
