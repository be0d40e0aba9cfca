"""The real command with an empty data folder, and a parent who only taps and types."""

import re

import pytest

from scripts.benchmarks.serving import Serving
from tests.browser.tablet import HOST, Tablet
from tests.parent import PASSWORD


@pytest.mark.slow
def test_from_a_fresh_start_to_a_first_report_in_ten_taps(chromium, tmp_path):
    taps = []

    def tap(device, selector, typed=""):
        taps.append(selector)
        device.page.tap(selector)
        device.page.keyboard.type(typed)

    with Serving(tmp_path) as server:
        address = f"http://127.0.0.1:{server.port}"
        computer = Tablet(chromium, address, size=(1280, 800), timezone_id="America/Chicago")
        tablet = Tablet(chromium, f"http://{HOST}:{server.port}", reduced_motion="reduce")
        with computer.context, tablet.context:
            tablet.page.goto("/grownups")
            assert f"{address}/grownups" in tablet.page.inner_text("[data-not-set-up]")

            computer.page.goto("/grownups")  # as the first start does
            tap(computer, "[name=name]", "Robin")
            tap(computer, "[name=password]", PASSWORD)
            tap(computer, "text=Make my account")
            tap(computer, "[name=nickname]", "Zoë")
            tap(computer, "[name=animal][value=frog]")
            tap(computer, "text=Continue")

            code = computer.page.get_attribute("[data-code]", "data-code")
            tablet.page.goto(f"/join?code={code}")  # as the Camera app does
            tap(tablet, "text='Join'")
            tap(tablet, "text=Zoë")
            tablet.page.wait_for_function("() => heard.some(x => x.caption.includes('frog!'))")
            tablet.tap("[data-action=go]")
            tablet.page.wait_for_url(re.compile("/rules|/games/|/learn/"))

            tap(computer, "text='Done'")
            tap(computer, "main a:has-text('Zoë')")
            assert computer.page.inner_text("h1") == "Zoë"
            assert len(taps) == 10

            computer.page.goto("/grownups/groups/1/settings")
            assert computer.page.input_value("[name=time_zone]") == "America/Chicago"
            assert computer.errors + tablet.errors == []
