"""The main job. One address is opened, and everything after that is a tap.

In the short form, she speaks Spanish, and each game and lesson after her first is cut short.
"""

import pytest

from kingscorner.language.catalogs import languages
from kingscorner.speech.lines import counting
from kingscorner.teaching.puzzles.lessons import LESSONS
from tests.browser.follower import Follower

BIG_BUTTON = {"en": "the big button", "es": "el botón grande"}
COLOR_QUESTIONS = counting.WHICH_COLOR.lines()


@pytest.mark.parametrize("language", languages())
@pytest.mark.short_form(language="es")
def test_a_new_child_taps_her_way_to_the_certificate(open_tablet, language):
    child = Follower(open_tablet, language=language)
    tablet, page, reads, way, has_asked = child.tablet, child.page, child.reads, [], False
    games = [reads(f"Play the {game} game") for game in ("little", "easy", "full", "big")]
    has_said_goodbye = False
    page.goto("/")
    page.evaluate("window.neverReloaded = true")
    for _ in range(2000):
        screen = child.look()
        if screen["title"].startswith(reads("Your certificate")):
            break
        has_said_goodbye |= screen["title"].startswith(reads("Goodbye"))
        if has_said_goodbye and screen["mayPlayOn"]:
            way += tablet.values("aria-label", "[data-action=go]")
            child.tap_onward("[data-action=go]")
            continue
        if screen["mayPlayOn"]:
            assert tablet.values("data-crossed") == ["3"]
        elif not screen["hasAMove"]:
            tablet.wait_for_caption(BIG_BUTTON.get(language, ""))
            way += tablet.values("aria-label", "[data-action=go]")
        elif way[-1] == games[1] and screen["hasACountingHint"] and not has_asked:
            screen, has_asked = answer_a_hint(child), True
        elif way[-1] == games[-1]:
            assert screen["hasStandardCards"]
            assert not screen["glows"]
        child.do_the_right_thing(screen)

    assert (has_asked, has_said_goodbye) == (True, True)
    assert [step for step in dict.fromkeys(way) if step in games] == games
    assert way[-1] == reads("See your certificate")
    assert len(way) < len(LESSONS)
    assert page.is_visible("[data-certificate]")
    child.tap_onward(f"[aria-label={reads('Home')}]")
    child.look()
    child.tap_onward(f"text={reads('Lessons')}")
    child.look()
    assert page.locator(".earned .crown").count() > page.locator(".stars").count() + 1
    assert page.is_visible("[data-action=certificate]")
    assert page.evaluate("window.neverReloaded && !isSecureContext")


def answer_a_hint(child):
    """She taps the bulb until Owl asks what comes next, and then the number."""
    for _ in range(2):
        child.tap_onward("[data-action=hint]")
        screen = child.look()
    assert len(child.tablet.values("data-answer")) == 3
    assert not screen["glows"]
    child.tap_onward("[data-answer][data-useful]")
    screen = child.look()
    assert {line.aloud(child.language) for line in COLOR_QUESTIONS} & set(screen["lines"])
    return screen


@pytest.mark.full_only
def test_each_game_button_deals_its_own_game(open_tablet):
    child = Follower(open_tablet)
    tablet = child.tablet
    tablet.page.goto("/")
    for game, rungs in (("Little", 6), ("Easy", 13), ("Little", 6), ("Easy", 13)):
        child.look()
        if not tablet.page.is_visible("[data-action=games]"):
            tablet.pass_the_gate()
        child.tap_onward("[data-action=games]")
        child.look()
        tablet.page.tap(f".option:has-text('{game}')")
        child.tap_onward("[data-action=start]")
        if child.look()["title"].startswith("How to play"):
            child.tap_onward("[data-action=skip]")
        child.do_the_right_thing(child.look())
        child.look()
        assert tablet.page.locator(".ladder li").count() == rungs
        child.tap_onward("[aria-label=Home]")
