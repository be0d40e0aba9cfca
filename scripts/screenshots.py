"""Renew the manual's pictures. Run: python -m scripts.screenshots"""

import os
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Locator, Page

from scripts.benchmarks import sample_account
from scripts.benchmarks.players import served
from scripts.benchmarks.tablet import READY, chromium, open_page

PICTURES = Path(__file__).parents[1] / "docs" / "pictures"
POSITION = (
    "rules=easy&n=8H,7S&e=4D&s=JC,10H&w=3H&ne=KS,QH&hand=QC,9D,8C,6H,5D,4S,AS"
    "&bot=AD,5H,2D,9H,7H&stock=9C,3D,2H,10D,10S,JH,JD,KH,KD,6S,6C,5S"
)
CLASS_LIST = "Room 4\nFirst name,Last name\nIvy,Ng\nLuis,Vega\nLuis,Ortiz\nMary Jane,Ito"
WIDTH = 820  # of a grown-up's page


def shoot(shown: Page | Locator, name: str) -> None:
    shown.screenshot(path=PICTURES / f"{name}.webp", quality=80, animations="disabled")


def shoot_page(page: Page, name: str, height: int, top: str = "body") -> None:
    """So much of a long page, from the element `top` down."""
    page.wait_for_load_state()
    page.set_viewport_size({"width": WIDTH, "height": height})
    page.locator(top).evaluate("top => scrollBy(0, top.getBoundingClientRect().top - 12)")
    shoot(page, name)


def follow(page: Page, *labels: str) -> None:
    for label in labels:
        with page.expect_navigation():
            page.tap(f"text={label}")


def hear(page: Page, words: str) -> None:
    said = page.locator("body:not(.talking) [data-caption]:has(:last-child.said)", has_text=words)
    said.wait_for()


def play_a_game(page: Page) -> None:
    page.goto("/play")
    page.tap("[data-action=start]")
    while not page.wait_for_selector(READY).get_attribute("data-winner"):  # type: ignore[union-attr]
        useful = page.locator("[data-useful]").first
        piles = useful.get_attribute("data-fits")
        useful.tap()
        if piles:
            page.tap(f"[data-pile={piles.split()[0]}]")


def the_child(page: Page) -> None:
    page.goto("/")
    page.tap("[data-action=repeat]")
    hear(page, "Hello")
    shoot(page, "home")
    play_a_game(page)
    hear(page, "the big button")
    shoot(page, "ending")
    play_a_game(page)
    play_a_game(page)
    page.tap("[data-action=goodbye]")
    hear(page, "Goodbye")
    shoot(page, "goodbye")
    page.goto(f"/try?{POSITION}")
    for button in ("start", "hint", "hint"):
        page.tap(f"[data-action={button}]")
        page.wait_for_selector(READY)
    hear(page, "What comes next?")
    shoot(page, "hint")


def the_lessons(page: Page) -> None:
    for lesson in ("stairs", "one-fewer"):
        page.goto("/learn")
        page.tap(f"[data-lesson={lesson}]")
        for button in ("[data-answer][data-useful]", "[data-action=next]"):
            page.wait_for_selector(READY)
            page.tap(button)
        hear(page, "What is one step down?" if lesson == "stairs" else "Which train")
        shoot(page, lesson)


def the_pair(page: Page) -> None:
    page.goto("/together")
    for button in ("[data-partner=person]", "[data-action=go]", "[data-where=beside]"):
        page.tap(button)
    hear(page, "your turn")
    shoot(page, "pair")


def the_kitchen(page: Page) -> None:
    page.goto("/kitchen/ladder?rules=easy&last=8&color=red")
    page.tap("[data-action=repeat]")
    hear(page, "What comes next?")
    shoot(page, "kitchen")


def the_projector(page: Page) -> None:
    page.set_viewport_size({"width": 1024, "height": 576})
    page.goto("/demo/game?step=2")
    page.wait_for_selector(READY)
    page.tap("[data-action=repeat]")
    hear(page, "Which one?")
    shoot(page, "projector")
    page.goto("/guide/unit/3")
    shoot_page(page, "unit", 700, "h1")


def sign_in(page: Page) -> None:
    page.set_viewport_size({"width": WIDTH, "height": 640})
    page.goto("/grownups")
    page.fill("[name=name]", sample_account.NAME)
    page.fill("[name=password]", sample_account.PASSWORD)
    with page.expect_navigation():
        page.keyboard.press("Enter")


def the_parent(page: Page) -> None:
    page.goto("/grownups")
    follow(page, "Open the family")
    shoot_page(page, "family", 700)
    follow(page, "'Maya'")
    shoot_page(page, "report", 760)
    follow(page, "See the certificate")
    shoot(page.locator("[data-certificate]"), "certificate")


def the_teacher(page: Page, tablet: Page) -> None:
    page.goto("/grownups")
    follow(page, "Open the class")
    the_class = page.url
    shoot_page(page, "class", 640)

    follow(page, "Paste or upload a class list")
    page.fill("textarea", CLASS_LIST)
    follow(page, "See the preview")
    shoot_page(page, "class-list", 640)

    page.goto(the_class)
    for tab, name in (("Assign", "assigning"), ("Groups", "small-groups"), ("Skills", "skills")):
        follow(page, f"'{tab}'")
        shoot_page(page, name, 640, ".tabs")

    page.goto(the_class)
    follow(page, "Run a lesson", "Start the lesson")
    tablet.goto(f"/join?code={page.get_attribute('[data-code]', 'data-code')}")
    follow(tablet, "'Join'")
    tablet.tap("[data-action=repeat]")
    hear(tablet, "turn")
    shoot(tablet, "calling")
    tablet.tap(".called")
    page.wait_for_selector(".desks li:has-text('Amara')")
    shoot_page(page, "controls", 610)
    page.set_viewport_size({"width": WIDTH, "height": 1600})  # or the sticky buttons cover it
    shoot(page.locator("#send"), "sending")

    page.goto(the_class)
    follow(page, "Stations")
    shoot_page(page, "stations", 640)


if __name__ == "__main__":
    os.environ["KINGSCORNER_HTTPS"] = "off"  # that server has one port
    with TemporaryDirectory() as folder:
        sample_account.fill(Path(folder))
        with served(Path(folder)) as server, chromium() as browser:
            for visit in (the_child, the_lessons, the_pair, the_kitchen, the_projector):
                visit(open_page(browser, server.port))
            grownup = open_page(browser, server.port)
            sign_in(grownup)
            the_parent(grownup)
            the_teacher(grownup, open_page(browser, server.port))
