"""The large card of a second miss, and the ladder of the little game."""

from tests.browser.test_answering import hears, slide

POSITION = "rules=little&n=5S&e=AC&s=AS&w=AD&ne=KS,5H&hand=4H,2H&bot=AH&stock=3D"
BEATS = """
window.beats = [];
new MutationObserver((changes) => beats.push(...changes.map((it) => it.target.dataset.beat)))
  .observe(document, { subtree: true, attributeFilter: ["data-beat"] });
"""


def test_the_close_up_follows_the_voice_comes_again_and_gives_way_to_her_card(open_tablet):
    tablet = open_tablet(size=(390, 750), is_brisk=True)
    page = tablet.page
    page.add_init_script(BEATS)
    tablet.set_up(POSITION)
    for _ in range(2):
        tablet.move("2H", "n")
    page.wait_for_selector("[data-beat=fits]")
    assert page.evaluate("beats") == ["whole", "away", "left", "fewer", "fits"]
    assert page.locator(".close-up .after .stays").count() == 4

    page.reload()
    tablet.tap("[data-action=repeat]")
    page.wait_for_selector("[data-beat=fits]")
    tablet.move("4H", "n")
    assert tablet.pile("n") == "5S 4H"


def test_neither_a_finger_on_the_ladder_nor_a_fanned_pile_counts_king_five(tablet):
    rule = "In this game, a five goes on a king."
    tablet.set_up(POSITION)
    slide(tablet, 13, 4)
    hears(tablet, rule, "Five.", "Four.")
    tablet.page.tap("[data-pile=ne]")
    hears(tablet, rule, "Five.")
