from itertools import cycle
from time import time

import pytest
from playwright.sync_api import expect

from kingscorner.speech.lines.demo import OPEN_HANDS
from kingscorner.speech.lines.endings import COUNT_UP
from kingscorner.teaching.puzzles.lessons import LESSONS
from tests.browser.tablet import OVERFLOWING

SIZES = [(1280, 720), (1920, 1080), (1024, 768), (768, 950)]
SHORT_GAME = "rules=easy&n=7S&e=4D&s=JC&w=2H&hand=6H,5S&bot=3C,QH&stock=9C"

# Each card that is drawn, with the place where it is drawn.
CARDS = """[...document.querySelectorAll(".felt .pile [data-face], .hand [data-face]")]
  .map((card) => `${card.closest("[data-place]").dataset.place} ${card.dataset.face}`)"""

SPILLING = """[...document.querySelectorAll("#screen :is(.card, .button, .tile, b, li)")]
  .filter((thing) => {
    const box = thing.getBoundingClientRect();
    const room = (thing.parentElement.closest(".hand, .felt, .tile, .panel") ?? document.body)
      .getBoundingClientRect();
    return box.width && (box.left < room.left - 1 || box.right > room.right + 1
      || box.top < room.top - 1 || box.bottom > room.bottom + 1);
  }).map((thing) => thing.outerHTML.slice(0, 80))"""

# From inside the page, so that the show cannot run on before the key arrives.
PAUSE_AT_THE_QUESTION = """new MutationObserver((_, observer) => {
  if (!document.querySelector("[data-question]")) return;
  observer.disconnect();
  setTimeout(() => document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "PageDown" })));
}).observe(document, { childList: true, subtree: true })"""


@pytest.fixture
def projector(open_tablet):
    return open_tablet(size=SIZES[0], has_touch=False, voice_speed=16, reduced_motion="reduce")


def click(projector, key):
    """Press a key that leads to another screen, and wait for its cards to land."""
    page = projector.page
    page.evaluate("document.querySelector('.projector').dataset.old = ''")
    page.keyboard.press(key)
    page.wait_for_selector(".projector:not([data-old], .acting)")
    return page.evaluate(CARDS)


def hold(projector, key, seconds):
    """A held key repeats. The events carry their own times, so nobody waits."""
    session, now = projector.context.new_cdp_session(projector.page), time()

    def send(kind, after, **more):
        event = {"type": kind, "key": key, "timestamp": now + after}
        session.send("Input.dispatchKeyEvent", event | more)

    projector.page.evaluate("document.querySelector('.projector').dataset.old = ''")
    send("keyDown", 0)
    projector.page.wait_for_selector(".projector:not([data-old], .acting)")
    send("keyDown", seconds, autoRepeat=True)
    send("keyUp", seconds)


@pytest.mark.full_only
def test_a_whole_game_by_the_keyboard_alone_and_back_again(projector):
    page = projector.page
    page.goto("/demo")
    for _ in range(3):
        page.keyboard.press("ArrowRight")
    seen = [click(projector, "Space")]
    forward = cycle(["Space", "ArrowRight", "ArrowDown", "PageDown"])
    while not projector.values("data-winner"):
        assert len(seen) < 40
        seen.append(click(projector, next(forward)))
    assert len({tuple(cards) for cards in seen}) > 10
    projector.wait_for_caption("Give yourselves a clap")
    assert "We played all our cards. We win!" in [line["caption"] for line in projector.heard]

    back = cycle(["ArrowLeft", "ArrowUp", "PageUp"])
    assert [click(projector, next(back)) for _ in seen[1:]] == seen[-2::-1]
    click(projector, "PageUp")
    expect(page.locator("[data-choice=game]")).to_be_visible()


def test_two_buttons_open_a_lesson_and_leave_it(projector):
    page = projector.page
    second = LESSONS[1].id
    page.goto("/demo/lessons")
    for key in ("PageDown", "PageDown", "PageDown", "PageUp"):
        page.keyboard.press(key)
    page.wait_for_url(f"**/demo/lessons/{second}?*")
    click(projector, "PageDown")
    click(projector, "PageDown")
    hold(projector, "PageUp", seconds=1.1)
    page.wait_for_selector(".chooser")
    page.keyboard.press("PageDown")
    expect(page.locator(f"[data-choice={second}]")).to_be_focused()


def test_two_buttons_change_a_setting_and_a_touch_on_the_board_reveals_the_answer(projector):
    page = projector.page
    page.goto("/demo")
    for key in ("PageDown", "PageUp"):
        page.keyboard.press(key)
    click(projector, "Space")
    page.fill("[name=deal_number]", "41")
    page.keyboard.press("PageDown")
    click(projector, "Space")
    click(projector, "Escape")
    assert page.url.endswith("/demo/menu?rules=little&deal_number=42")
    page.goto("/demo/game?step=2")
    projector.wait()
    page.click(".hand")
    page.wait_for_url("**step=3")


@pytest.mark.slow
def test_a_game_runs_by_itself_pauses_and_stops_at_its_end(projector):
    page = projector.page
    page.clock.install()
    page.add_init_script(PAUSE_AT_THE_QUESTION)
    page.goto(f"/demo/menu?{SHORT_GAME}")
    page.click("[data-choice=auto]")
    page.click("[data-action=speed]")
    expect(page.locator("[data-action=speed]")).to_have_text("Fast")
    page.wait_for_selector("[data-question]", state="attached")
    expect(page.locator("[data-action=run]")).to_have_attribute("aria-pressed", "false")
    page.clock.run_for(10_000)
    assert page.url.endswith("step=2")
    page.keyboard.press("b")
    page.wait_for_selector("[data-winner=you]")
    expect(page.locator("[data-action=run]")).to_have_attribute("aria-pressed", "false")


@pytest.mark.full_only
def test_a_bookmarked_show_runs_although_its_first_words_were_not_heard(projector):
    page = projector.page
    projector.open_untouched(f"/demo/game?{SHORT_GAME}")
    page.wait_for_selector("body.asleep:not(.talking)")
    page.keyboard.press("p")
    page.wait_for_url("**step=2")
    assert "Let's play a game together" in projector.heard[0]["caption"]


def test_the_teacher_taps_for_the_class_or_lets_the_clicker_hint(projector):
    page = projector.page
    page.goto(f"/demo/class?{SHORT_GAME}")
    projector.wait()
    page.click("[data-card='6H']")
    page.click("[data-pile=n]")
    page.wait_for_url("**taps=6H-n")
    page.reload()
    assert projector.pile("n") == "7S 6H"
    for _ in range(4):
        click(projector, "PageDown")
    assert projector.values("data-card", "[data-playable]") == ["5S"]
    click(projector, "PageDown")
    assert projector.values("data-winner") == ["you"]


@pytest.mark.full_only
def test_a_typed_deal_number_is_used_and_a_reload_keeps_the_place(projector):
    page = projector.page
    page.goto("/demo?rules=easy")
    page.click("text=Settings")
    page.fill("[name=deal_number]", "1")
    page.keyboard.press("Enter")
    page.wait_for_url("**rules=easy&deal_number=1")
    page.click("[data-choice=game]")
    page.wait_for_selector(".narrated")
    click(projector, "Space")
    cards = click(projector, "Space")
    page.reload()
    page.wait_for_selector(".narrated:not(.acting)")
    assert page.evaluate(CARDS) == cards
    assert projector.pile("w") == "QS JH"
    click(projector, "Escape")
    assert page.url.endswith("/demo/menu?rules=easy&deal_number=1")


@pytest.mark.full_only
def test_standard_cards_stay_through_a_typed_deal_and_a_show_that_runs_by_itself(projector):
    page = projector.page
    page.goto(f"/demo/menu?{SHORT_GAME}")
    page.click("text=Settings")
    page.fill("[name=deal_number]", "7")
    page.click("[data-choice=standard]")
    page.wait_for_url("**deal_number=7&cards=standard")
    page.click("text=Back to the menu")
    page.click("[data-choice=auto]")
    page.wait_for_url("**cards=standard&step=2")
    assert page.locator("#screen [data-face]:not(.standard)").count() == 0
    click(projector, "Escape")
    page.click("text=Settings")
    expect(page.locator("[data-choice=standard]")).to_have_attribute("aria-current", "true")


@pytest.mark.slow
def test_everything_fits_each_screen_in_big_type(projector):
    page = projector.page
    crowded_game = "/game?rules=full&deal_number=1&step=62"
    blocked = "/game?rules=easy&n=AH&e=AD&s=AS&w=AC&hand=6C,7C&bot=5C&step=5"
    menus = ("", "/settings?lang=es", "/lessons", "/menu?lang=en")
    for view in (*menus, "/rules?step=3", "/class?taps=hint", blocked, crowded_game):
        page.goto(f"/demo{view}")
        for height in each_size(page):
            assert page.evaluate(SPILLING) == [], (view, height)
    page.goto("/demo/game?rules=easy&step=2")
    expect(page.locator("[data-question]")).to_be_hidden()
    for height in each_size(page):
        is_upright = height > page.viewport_size["width"]
        card = page.locator(".hand .card").first.bounding_box()
        assert card["height"] > height / (12 if is_upright else 6)
        assert projector.overflowing_lines(leave_out=COUNT_UP.lines()) == []  # it plays no match
        page.evaluate(OVERFLOWING, [OPEN_HANDS])  # a long line that this show says
        font = page.locator("[data-caption]").evaluate("(text) => getComputedStyle(text).fontSize")
        assert float(font.removesuffix("px")) > height / (30 if is_upright else 24)


def each_size(page):
    page.evaluate("document.fonts.ready")
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("new Promise(requestAnimationFrame)")
        yield height


@pytest.mark.full_only
def test_full_screen_works_with_only_the_older_safari_names(projector):
    projector.page.add_init_script(
        """delete Element.prototype.requestFullscreen;
        Element.prototype.webkitRequestFullscreen = () => void (window.isFilled = true)"""
    )
    projector.page.goto("/demo")
    projector.page.click("text=Full screen")
    assert projector.page.evaluate("window.isFilled")
