import pytest

from tests.parent import PASSWORD, Parent


def sign_in(page):
    page.goto("/grownups/")
    page.fill("[name=name]", "Robin")
    page.fill("[name=password]", PASSWORD)
    page.click("text='Sign in'")
    page.wait_for_url("**/grownups/")


def test_changing_child_takes_two_taps_and_brings_her_own_sound_setting(app, tablet):
    parent, page = Parent(app), tablet.page
    parent.add_child("Mia")
    leo = parent.add_child("Leo")
    parent.post(f"/grownups/children/{leo.id}/settings", game="little", sound="off")
    sign_in(page)
    page.goto(f"/grownups/groups/{parent.group.id}")
    page.tap("text=Play on this device")
    page.tap("text=Mia")
    for name, mutes in (("Leo", 1), ("Mia", 0)):
        page.tap("[data-action=who]")
        page.tap(f".who >> text={name}")
        page.wait_for_selector(f"[data-action=who] >> text={name}")
        assert page.locator("[data-muted]").count() == mutes
    tablet.pass_the_gate()
    page.tap("text='Reports and settings'")
    page.wait_for_selector("text=Locked for play")


def test_a_page_left_open_clears_itself_after_ten_minutes(app, tablet):
    Parent(app).add_child("Mia")
    tablet.page.clock.install()
    sign_in(tablet.page)
    tablet.page.clock.fast_forward("09:00")
    assert tablet.page.is_visible("text=Mia")
    tablet.page.clock.fast_forward("01:01")
    tablet.page.wait_for_selector("[type=password]")


@pytest.mark.full_only
def test_who_is_playing_fits_a_tablet_with_a_whole_class_to_choose_from(app, tablet):
    teacher, page = Parent(app), tablet.page
    for number in range(24):
        teacher.add_child(f"Child {number}")
    page.goto(f"/join?code={teacher.post('/grownups/groups/1/tablets/code').one('.code').text}")
    page.tap("text='Join'")
    page.tap(".who button")
    page.tap("[data-action=pair]")
    page.wait_for_selector(".faces")
    page.evaluate("document.fonts.ready")
    overflow = "m => [m.scrollWidth - m.clientWidth, m.scrollHeight - m.clientHeight]"
    for number, size in enumerate([(1024, 690), (768, 950), (962, 530)]):
        page.set_viewport_size({"width": size[0], "height": size[1]})
        page.tap(f".faces a:has-text('Child 2{number}')")
        page.wait_for_selector(f"[data-seated]:has-text('Child 2{number}')")
        assert page.eval_on_selector(".menu", overflow) == [0, 0]
