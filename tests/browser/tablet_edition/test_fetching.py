"""A slow network, an emptied cache and a missing voice: "Ready" is said only when it is true."""

import hashlib
from dataclasses import replace
from threading import Event

import pytest
from playwright.sync_api import expect

from environment import ROOT
from publishing import assembling
from publishing.bundles import write_folder
from tests.browser.tablet import Tablet
from tests.browser.tablet_edition.looks import assert_it_suits_every_screen
from tests.browser.tablet_edition.steps import (
    LOST_REQUEST,
    add_a_child,
    open_the_family,
    visit_once,
)

# The module's one timer, in the test's hands: `ring` ends each wait that began by that time.
FETCH = """async (path) => {
  const waits = new Map();
  window.begun = 0;
  window.setTimeout = (then) => (waits.set(++begun, then), begun);
  window.clearTimeout = (id) => waits.delete(id);
  window.ring = (by) => waits.forEach((then, id) => id <= by && then());
  const { fetchChecked } = await import("./fetching.js");
  window.fetched = fetchChecked(path).then((reply) => reply.text(), (error) => error.name);
}"""
EMPTY_THE_CACHE = "caches.keys().then(([ours]) => caches.delete(ours))"
LOSE_A_CLIP = """async () => {
  const cache = await caches.open((await caches.keys())[0]);
  await cache.delete((await cache.keys()).findLast(({ url }) => url.endsWith(".mp3")));
}"""


def with_few_clips(compiled):
    voices = {each: dict([*clips.items()][:5]) for each, clips in compiled.voices.items()}
    return replace(compiled, voices=voices)


@pytest.mark.parametrize(("has_stalled", "outcome"), [(False, "slowly"), (True, "AbortError")])
def test_a_download_is_given_up_only_when_it_stalls(chromium, host, has_stalled, outcome):
    name = f"{hashlib.sha256(b'slowly').hexdigest()[:16]}.mp3"
    script = (ROOT / "static/js/tablet_edition/worker/fetching.js").read_bytes()
    write_folder(host.folder, {"index.html": b"", "fetching.js": script, name: b"slowly"})
    host.held = {name: (the_rest := Event())}
    with (tablet := Tablet(chromium, host.address)).context:
        page = tablet.page
        page.goto("./")
        page.evaluate(FETCH, name)
        page.wait_for_function("() => begun === 3")  # for the reply, its first byte, and the rest
        page.evaluate("ring", 3 if has_stalled else 2)
        the_rest.set()
        assert page.evaluate("fetched") == outcome


@pytest.mark.full_only
def test_it_is_ready_only_with_each_childs_voice_and_offers_no_silent_language(
    open_tablet, host, compiled
):
    def offered():
        page.goto("./")
        page.tap("[data-action=language]")
        page.wait_for_selector(".languages")
        return page.locator(".languages span:visible").all_inner_texts()

    tablet, compiled = open_tablet(), with_few_clips(compiled)
    page = tablet.page
    visit_once(page, host, compiled)
    assert offered() == ["English"]
    host.start()
    tablet.expects(LOST_REQUEST)
    assert offered() == ["English", "Español"]
    host.stop()

    open_the_family(page)
    page.wait_for_selector("[data-when=ready]")
    page.tap("a[href$='/children/new']")
    page.check("[name=language][value=es]", force=True)
    page.fill("[name=nickname]", "Mía")
    page.tap("button.primary")
    page.wait_for_selector("[data-when=lacking]")
    assert not page.is_visible("[data-when=ready]")
    assert not page.is_visible("[data-offline-ready]")
    host.start()
    page.wait_for_selector("[data-when=ready]")
    assert set(compiled.voices["es"]) <= set(host.asked)

    host.stop()
    page.evaluate(LOSE_A_CLIP)
    page.reload()
    page.wait_for_selector("[data-when=lacking]")


@pytest.mark.full_only
def test_an_emptied_cache_says_so_and_mends_itself(open_tablet, host, compiled, tmp_path):
    tablet, compiled = open_tablet(locale="en"), with_few_clips(compiled)
    page = tablet.page
    tablet.expects(LOST_REQUEST)
    visit_once(page, host, compiled)
    open_the_family(page)
    add_a_child(page, "Mia")
    page.wait_for_selector("[data-when=ready]")
    page.evaluate(EMPTY_THE_CACHE)
    page.wait_for_selector("[data-when=lacking]")
    assert not page.is_visible("[data-when=ready]")
    host.start()
    page.wait_for_selector("[data-when=ready]")

    # It is emptied again, and opened with no host. When that is back, it has a newer release.
    host.stop()
    page.evaluate(EMPTY_THE_CACHE)
    tablet.context.close()
    tablet = open_tablet(locale="es")
    page = tablet.page
    tablet.expects(LOST_REQUEST)
    page.goto("./")
    expect(page.locator("[data-fault]")).to_contain_text("Conéctese a internet")
    assert_it_suits_every_screen(page)
    host.folder = tmp_path / "next"
    assembling.assemble(host.folder, replace(compiled, app=compiled.app | {"next": b""}))
    host.start()
    page.wait_for_selector(".who >> text=Mia")
    page.wait_for_selector("[data-offline-ready]", state="attached")
