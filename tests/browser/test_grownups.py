import os
import re
import subprocess
import sys
from itertools import islice
from pathlib import Path

import pytest

from tests.browser.tablet import HOST, Tablet
from tests.parent import PASSWORD, Parent


@pytest.fixture
def first_start(tmp_path):
    """The real command with an empty data folder. Gives the link that it prints."""
    settings = {"KINGSCORNER_DATA": str(tmp_path / "new"), "KINGSCORNER_DATABASE_URL": ""}
    command = [sys.executable, "app.py", "--host", "127.0.0.1", "--port", "0"]
    with subprocess.Popen(
        command, cwd=Path(__file__).parents[2], env=os.environ | settings, stdout=subprocess.PIPE
    ) as server:
        try:
            lines = (line.decode(errors="replace").strip() for line in islice(server.stdout, 80))
            link = next(line for line in lines if "/grownups/welcome/" in line or "Ctrl+C" in line)
            yield link.replace("127.0.0.1", HOST)
        finally:
            server.terminate()


def sign_in(page):
    page.goto("/grownups/")
    page.fill("[name=name]", "Robin")
    page.fill("[name=password]", PASSWORD)
    page.click("text='Sign in'")
    page.wait_for_url("**/grownups/")


@pytest.mark.slow
def test_from_the_first_start_to_a_child_tapping_her_animal_and_playing(chromium, first_start):
    origin = re.match(r"http://[^/]+", first_start)[0]
    phone = Tablet(
        chromium, origin, size=(390, 750), timezone_id="America/Chicago", ignore_https_errors=True
    )
    tablet = Tablet(chromium, origin, reduced_motion="reduce")
    with phone.context, tablet.context:
        page = phone.page
        page.goto(first_start)
        page.get_by_role("link", name="Continue").tap()
        page.fill("[name=name]", "Robin")
        page.fill("[name=password]", PASSWORD)
        page.tap("text=Make my account")
        page.wait_for_url("**/groups/new")
        assert page.input_value("[name=time_zone]") == "America/Chicago"
        page.fill("[name=name]", "Our family")
        page.tap("text=Continue")
        page.tap("text=Add a child")
        page.fill("[name=nickname]", "Zoë")
        page.tap("[name=animal][value=frog]")
        page.tap("[name=color][value=green]")
        page.tap("text='Add'")
        page.tap("text=Join a tablet")

        tablet.page.goto(f"/join?code={page.get_attribute('[data-code]', 'data-code')}")
        tablet.page.tap("text='Join'")
        tablet.page.tap("text=Zoë")
        for words in ("You are the green frog!", "Your grown-ups can see"):
            tablet.page.wait_for_function(
                "words => heard.some(line => line.caption.includes(words))", arg=words
            )
        tablet.page.goto("/play")
        tablet.tap("[data-action=start]")
        tablet.take_a_step()

        (zoe,) = page.evaluate(
            "fetch('/grownups/groups/1/export/everything.json').then(reply => reply.json())"
        )["children"]
        assert (zoe["nickname"], len(zoe["games"][0]["log"])) == ("Zoë", 2)
        assert phone.errors + tablet.errors == []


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
