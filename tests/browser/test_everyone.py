"""Everyone can play: with a screen reader, a keyboard, no color or no motion."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe

from kingscorner.language.catalogs import languages
from kingscorner.services import clock
from kingscorner.web.context import TABLET_COOKIE
from kingscorner.web.grownup_cookie import NAME as GROWNUP_COOKIE
from tests.browser.tablet import HOST, Tablet
from tests.web.household import Household

# The short form's pages: one of each look.
SAMPLE = {
    *("/", "/games/<game_id>", "/demo", "/guide/lesson-plan"),
    "/grownups/groups/<int:group_id>",
    "/grownups/groups/<int:group_id>/settings",
    "/grownups/children/<int:child_id>",
}

WATCH = """() => {
  window.announced = [];
  window.flights = 0;
  const announcer = document.querySelector("#announcer");
  new MutationObserver(() => announced.push(announcer.textContent))
    .observe(announcer, { childList: true });
  new MutationObserver(() => { flights += document.getAnimations().length; })
    .observe(document.body, { childList: true, subtree: true });
}"""


def serious_faults(page):
    """Contrast takes most of the time, and is the same in every language."""
    rules = {"color-contrast": {"enabled": page.get_attribute("html", "lang") == "en"}}
    options = {"resultTypes": ["violations"], "rules": rules}
    found = Axe().run(page, options=options).response["violations"]
    return [
        (page.url, fault["id"], node["target"])
        for fault in found
        for node in fault["nodes"]
        if fault["impact"] in ("serious", "critical")
    ]


@pytest.mark.parametrize("side", ["grown-ups", "everyone else"])
@pytest.mark.parametrize("language", languages())
@pytest.mark.short_form(language="en")
def test_axe_finds_nothing_serious_on_any_page(app, origin, open_tablet, side, language, is_full):
    family, tablet = Household(app, "Quillfeather"), open_tablet(is_brisk=True, locale=language)
    is_for_grownups = side == "grown-ups"
    visitor, name = (
        (family.parent, GROWNUP_COOKIE) if is_for_grownups else (family.tablet, TABLET_COOKIE)
    )
    token = visitor.client.get_cookie(name).value
    tablet.context.add_cookies([{"name": name, "value": token, "url": origin}])
    faults, seen = [], 0
    rules = [rule for rule in app.url_map.iter_rules() if is_full or rule.rule in SAMPLE]
    assert {rule.rule for rule in rules} >= SAMPLE
    for rule in rules:
        if "GET" in rule.methods and rule.rule.startswith("/grownups") == is_for_grownups:
            address = family.address(rule)
            if visitor.client.get(address, buffered=True).mimetype == "text/html":
                tablet.page.goto(address)
                assert tablet.page.get_attribute("html", "lang") == language
                faults, seen = faults + serious_faults(tablet.page), seen + 1
    assert faults == []
    assert seen > (12 if is_full else 2)
    tablet.errors.clear()  # the error pages among them


@pytest.mark.parametrize("language", languages())
@pytest.mark.full_only
def test_axe_finds_nothing_serious_on_an_ending_or_while_the_tablet_is_passed(
    open_tablet, language
):
    tablet = open_tablet(is_brisk=True, locale=language)
    tablet.page.goto("/try?rules=easy&n=7S&e=AS&s=AC&w=AD&hand=10H&bot=QC,9C")
    faults = serious_faults(tablet.page)
    tablet.tap("[data-action=start]")
    tablet.play_the_hand()
    faults += serious_faults(tablet.page)
    for address in ("/seat", "/together?opponents=person", "/together/where?opponents=grownup"):
        tablet.page.goto(address)
        faults += serious_faults(tablet.page)
    tablet.pass_the_gate()
    tablet.tap("[data-action=offer]")
    faults += serious_faults(tablet.page)
    tablet.page.goto("/together/where?opponents=person")
    tablet.tap("[data-where=passing]")
    assert tablet.page.is_visible(".passing")
    assert faults + serious_faults(tablet.page) == []


@pytest.mark.full_only
def test_axe_finds_nothing_serious_before_the_first_account_or_in_a_sample(app, origin, chromium):
    app.config.update(LISTENS_ON=("127.0.0.1", 8652), STARTED_AT=clock.now())
    computer, faults = Tablet(chromium, origin.replace(HOST, "127.0.0.1")), []
    tabs = ("", "/assignments", "/small-groups", "/skills", "/results")
    of_the_class = [f"/sample/class/grownups/groups/1{tab}" for tab in tabs]
    with computer.context:
        page = computer.page
        for address in ("/grownups", f"{origin}/grownups", "/sample/report", *of_the_class):
            assert page.goto(address).ok
            page.evaluate("document.querySelectorAll('details').forEach((it) => (it.open = true))")
            faults += serious_faults(page)
    assert faults == []


@pytest.mark.usefixtures("short_games")
def test_a_whole_game_by_keyboard_and_names_alone_with_nothing_moving(open_tablet):
    tablet = open_tablet(is_brisk=True, has_touch=False)
    page = tablet.page

    def press(selector):
        for _ in range(40):
            if page.evaluate("(it) => document.activeElement.matches(it)", selector):
                return page.keyboard.press("Enter")
            page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {selector}")

    page.goto("/play")
    page.evaluate(WATCH)
    press("[data-action=start]")
    tablet.wait()
    replies = 1
    while not tablet.values("data-winner"):
        if cards := tablet.values("data-card", "[data-playable]"):
            press(f"[data-card='{cards[0]}']")
            assert re.fullmatch(
                r"(red|black) \w+ of \w+", tablet.values("aria-label", ".picked")[0]
            )
            press("[data-target]")
        else:
            press("[data-action=draw]")
        tablet.wait()
        replies += 1
    page.wait_for_selector("[data-action=go]:focus")
    assert len(page.evaluate("announced")) == replies
    assert page.evaluate("flights") == 0
    assert page.locator("[role=status], [aria-live]").count() == 1


@pytest.mark.full_only
def test_the_arrow_keys_walk_the_table(tablet):
    tablet.set_up("n=7S&e=4D&hand=6H,2C&bot=AD")
    tablet.page.focus("[data-pile=n]")
    for key, lands_on in (("Down", "draw"), ("Right", "pile-e"), ("Down", "pile-se")):
        tablet.page.keyboard.press(f"Arrow{key}")
        assert tablet.page.evaluate("document.activeElement.id") == lands_on


def test_without_color_red_is_round_black_is_square_and_a_glow_is_a_ring(tablet):
    tablet.set_up("rules=easy&n=7S&e=AS&s=AC&w=AD&hand=6H,6S&bot=4C")
    shape = "(card) => document.querySelector(card.querySelector('g use').href.baseVal).tagName"
    ring = "(slot) => getComputedStyle(slot.firstElementChild).boxShadow !== 'none'"
    red, black = (tablet.page.locator(f"[data-card='{card}']") for card in ("6H", "6S"))
    assert (red.evaluate(shape), black.evaluate(shape)) == ("circle", "rect")
    assert (red.evaluate(ring), black.evaluate(ring)) == (True, False)
