import pytest

from kingscorner.web.context import TABLET_COOKIE
from tests.parent import Parent
from tests.visitor import Visitor


@pytest.mark.full_only
def test_her_crown_follows_her_to_the_table_and_not_the_next_child(app, origin, open_tablet):
    parent, tablet = Parent(app), open_tablet(is_brisk=True)
    hers, leo, page = parent.tablet(parent.add_child("Mia")), parent.add_child("Leo"), tablet.page
    hers.start()
    hers.play_to_the_end()
    hers.post("/learn", lesson="kings")
    hers.play_to_the_end()
    token = hers.client.get_cookie(TABLET_COOKIE).value
    tablet.context.add_cookies([{"name": TABLET_COOKIE, "value": token, "url": origin}])
    page.goto("/")
    page.evaluate("window.neverReloaded = true")
    page.tap(".crown-to-wear")
    page.tap("[name=crown][value=kings]")
    page.wait_for_selector(".mirror [data-crown=kings]")
    page.tap("[aria-label='Go home']")
    tablet.pass_the_gate()
    page.tap("[data-action=games]")
    tablet.tap("[data-action=start]")
    assert page.is_visible(".holder [data-crown=kings]")
    for selector in ("[aria-label=Home]", "[data-action=who]", f"[name=child][value='{leo.id}']"):
        page.tap(selector)
    page.wait_for_selector(".home")
    assert (tablet.values("data-crown"), tablet.values("data-piece")) == ([], ["keep"])
    assert page.evaluate("window.neverReloaded")


def test_an_arrow_brings_each_door_that_has_no_room(app, origin, tablet):
    hers, page = Visitor(app), tablet.page
    for _ in range(6):
        hers.start(rules="easy")
        hers.take_a_step()
    token = hers.client.get_cookie(TABLET_COOKIE).value
    tablet.context.add_cookies([{"name": TABLET_COOKIE, "value": token, "url": origin}])
    page.goto("/")
    in_reach = """(doors) => doors.filter((door) => {
      const { x, y, width, height } = door.getBoundingClientRect();
      return door.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    }).map((door) => door.href)"""
    seen = []
    for _ in range(6):
        seen += page.eval_on_selector_all(".door.waiting", in_reach)
        page.tap(".more-doors")
    assert (len(set(seen)), seen.count(seen[0]) > 1) == (5, True)
    page.set_viewport_size({"width": 1300, "height": 1400})
    page.wait_for_selector(".more-doors", state="hidden")


def test_a_stray_tap_does_not_pass_the_gate(tablet):
    page = tablet.page
    page.goto("/")
    for _ in range(2):
        page.tap("[data-opens=gate]")
        page.tap("[data-digit='8']")
        assert not page.is_visible("[href='/demo']")
        page.tap("[data-digit='8']")
        assert not page.is_visible("#gate")


def test_she_taps_a_piece_twice_and_sees_one_arrive_where_she_is(app, origin, open_tablet):
    hers, tablet = Visitor(app), open_tablet(size=(962, 530), is_brisk=True)
    hers.post("/learn", lesson="kings")
    ending, page = hers.play_to_the_end().path, tablet.page
    token = hers.client.get_cookie(TABLET_COOKIE).value
    tablet.context.add_cookies([{"name": TABLET_COOKIE, "value": token, "url": origin}])
    page.goto(ending)
    tablet.wait()
    piece = tablet.values("data-piece")[1]
    box = page.locator(f"[data-piece={piece}]").bounding_box()
    for _ in range(2):
        page.touchscreen.tap(box["x"] + 40, box["y"] + 40)
    page.wait_for_selector(f".arrival .new[data-place={piece}]")
    page.reload()
    tablet.wait()
    page.tap("[data-action=go]", trial=True)
    page.tap("[aria-label=Home]")
    page.wait_for_selector(".home")
    assert set(tablet.values("data-piece")) == {"keep", piece}
