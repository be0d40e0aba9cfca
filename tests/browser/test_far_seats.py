"""A child, her brother on his own tablet, their grandmother on a phone, and Bear."""

import re

import pytest

from kingscorner.game.notation import read_setup
from kingscorner.services.play import new_game
from kingscorner.web.context import TABLET_COOKIE
from tests.parent import Parent

# Everybody has a card for the first round. In the second, the grandmother goes out.
TABLE = (
    "rules=easy&n=10S&e=AS&s=AC&w=AD&hand=9H,QS,QC&bot=8S,QH,QD&bot=7H,5H&bot=6S,JS,JC"
    "&stock=JH,JD,4S,10C,10H,10D,9D,9C"
)
TO_PLAY = "form[data-table]:not(.is-waiting, [aria-busy]):not(:has(.panel))"


def signed_in(open_tablet, origin, visitor):
    tablet = open_tablet(is_brisk=True, size=(962, 530), device_scale_factor=0.5)
    token = visitor.client.get_cookie(TABLET_COOKIE).value
    tablet.context.add_cookies([{"name": TABLET_COOKIE, "value": token, "url": origin}])
    tablet.page.goto("/")
    return tablet


def take_a_turn(tablet):
    tablet.page.wait_for_selector(TO_PLAY)
    while tablet.page.locator(TO_PLAY).count():
        tablet.take_a_step()


def shows(tablet, pile, card):
    tablet.page.wait_for_selector(f"[data-pile={pile}][data-cards$='{card}']")


@pytest.mark.full_only
def test_a_whole_game_on_three_devices_though_one_loses_its_network(
    app, origin, open_tablet, monkeypatch
):
    monkeypatch.setattr(new_game, "deal", lambda *_: read_setup(TABLE))
    parent = Parent(app)
    mia, leo = parent.add_child("Mia"), parent.add_child("Leo")
    hers, his = (signed_in(open_tablet, origin, parent.tablet(child)) for child in (mia, leo))
    phone = open_tablet(is_brisk=True, size=(390, 750), locale="es-MX")

    hers.page.tap("[data-action=pair]")
    for face in (f"child-{leo.id}", "grownup", "steady"):
        hers.page.tap(f"[data-partner={face}]")
        hers.page.wait_for_selector(f"[data-seated={face}]")
    hers.page.tap("[data-action=go]")
    hers.page.tap("a[data-where=apart]")
    hers.pass_the_gate()
    hers.tap("[data-action=offer]")

    phone.page.goto("/seat")
    phone.page.fill("[name=code]", hers.page.inner_text("[data-code]"))
    phone.page.tap("[data-action=start]")
    phone.page.tap("[name=face][value=koala]")
    phone.tap("[data-action=start]")
    his.page.wait_for_selector("[data-action=go][aria-label='Join the game']")
    his.tap("[data-action=go]")
    assert (phone.values("data-card"), len(his.values("data-card"))) == (["7H", "5H"], 3)

    hers.page.wait_for_selector(TO_PLAY)
    hers.move("9H", "n")
    phone.wait_for_caption("El nueve rojo.")
    his.wait_for_caption("The red nine.")
    phone.page.tap("[data-cheer=heart]")
    hers.page.wait_for_selector("[data-cheered=heart]")
    hers.wait_for_caption("big hug")

    phone.context.set_offline(True)
    phone.page.wait_for_selector("#trouble:not([hidden])")
    for tablet in (hers, his):
        take_a_turn(tablet)
    hers.page.wait_for_selector(".seat.awaited[data-seat='2']")
    phone.context.set_offline(False)
    shows(phone, "n", "8S")
    take_a_turn(phone)
    assert phone.values("data-card") == ["5H", "4S"]
    shows(his, "n", "6S")

    his.page.reload()
    for tablet in (hers, his, phone):
        take_a_turn(tablet)
    for tablet, winner in ((phone, "you"), (hers, "other"), (his, "other")):
        tablet.page.wait_for_selector(f"[data-winner={winner}]:not([aria-busy])")
    assert "Mia" not in phone.page.content()

    for tablet in (hers, phone, his):
        tablet.wait()
        tablet.page.tap("[data-action=again]")
        tablet.page.wait_for_selector("form[data-table]:not([data-winner])")
    assert hers.page.url == his.page.url == phone.page.url
    phone.errors[:] = [each for each in phone.errors if not re.search("DISCONNECTED|^htmx:", each)]


def test_his_big_button_changes_when_turtle_takes_his_seat(app, origin, open_tablet):
    parent = Parent(app)
    hers, leo = parent.tablet(parent.add_child("Mia")), parent.add_child("Leo")
    hers.start(opponents=f"child-{leo.id}", where="apart")
    page = signed_in(open_tablet, origin, parent.tablet(leo)).page
    stale = page.wait_for_selector("[aria-label='Join the game']")
    hers.press("#gate [data-turtle]")
    stale.wait_for_element_state("hidden")
    assert page.get_attribute("[data-action=go]", "aria-label") != "Join the game"
