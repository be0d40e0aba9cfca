"""What each of the edition's own pages must do on any screen."""

from tests.browser.test_everyone import serious_faults

SIZES = ((1024, 690), (768, 950), (962, 530), (390, 750))
TOO_WIDE_OR_SMALL = """() => [...document.querySelectorAll("main *")]
  .filter((part) => part.checkVisibility() && !part.closest(".unseen"))
  .filter((part) => {
    const { left, right, height } = part.getBoundingClientRect();
    return left < 0 || right > innerWidth || (part.matches("button, .action") && height < 44);
  })
  .map((part) => part.outerHTML.slice(0, 80))"""
IS_IN_VIEW = """(part) => {
  const { top, bottom } = part.getBoundingClientRect();
  return top + scrollY >= 0 && bottom + scrollY <= innerHeight;
}"""


def assert_it_suits_every_screen(page, *needs_no_scrolling):
    for width, height in reversed(SIZES):
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate(TOO_WIDE_OR_SMALL) == [], width
        for part in needs_no_scrolling:
            assert page.locator(f"{part}:visible").evaluate(IS_IN_VIEW), (part, width)
    assert serious_faults(page) == []
