"""Chromium stands in for Safari: its tab that is wiped, its icon that starts empty, its uploads."""

import pytest

from kingscorner.language.catalogs import languages
from publishing import assembling, pages
from publishing.bundles import write_folder
from tests.browser.tablet import Tablet
from tests.browser.tablet_edition.looks import assert_it_suits_every_screen
from tests.browser.tablet_edition.steps import (
    DESCRIBE_A_DOWNLOAD,
    add_a_child,
    open_the_family,
    pass_the_gate,
    without_clips,
)
from tests.tablet_edition.releases import keep

A_TAB = "navigator.standalone = false; StorageManager.prototype.persist = async () => false;"
AN_ICON = """
navigator.standalone = true;
navigator.share = async ({ files }) => {
  window.shared = files[0].name;
  if (!window.keepsIt) throw new DOMException("She closed the sheet.", "AbortError");
};
"""
# WebKit bug 319985: a form with a file from the disk is sent with nothing in it.
EMPTY_UPLOADS = """
const onTheDisk = new WeakSet();
addEventListener("input", ({ target }) => target.files && onTheDisk.add(target.files[0]), true);
addEventListener("formdata", ({ formData }) => {
  if (![...formData.values()].some((value) => onTheDisk.has(value))) return;
  for (const name of [...formData.keys()]) formData.delete(name);
}, true);
"""


@pytest.mark.parametrize("language", languages())
@pytest.mark.short_form(language="es")
def test_a_tab_leads_to_the_home_screen_before_anything_is_fetched(chromium, host, language):
    static = {f"static/1/{path}": content for path, content in pages.static_files().items()}
    write_folder(host.folder, pages.html("1") | static)
    with (tablet := Tablet(chromium, host.address, locale=language)).context:
        page = tablet.page
        page.add_init_script(A_TAB)
        page.goto("./")
        page.wait_for_selector(".way-home")
        assert page.locator(".way-home li:visible").count() == 3
        assert page.locator("a:visible, button:visible, progress:visible").count() == 0
        assert_it_suits_every_screen(page, ".way-home")
        assert "worker.js" not in host.asked


@pytest.mark.full_only
def test_what_was_played_in_a_tab_is_carried_to_the_icon(open_tablet, host, compiled, tmp_path):
    assembling.assemble(host.folder, without_clips(compiled))
    tab = open_tablet("tab")
    tab.context.add_init_script(A_TAB)
    page = tab.page

    # The rules begin no record, but the way on from them does.
    page.goto("guide/")
    page.wait_for_selector("body.guide")
    page.goto("guide/")
    page.tap("header [aria-label=Home]")
    page.wait_for_selector(".installing")
    assert not page.is_visible(".button.big")
    page.tap("text=Only looking?")
    page.tap("text=Try it in this tab")
    page.wait_for_selector(".home")
    open_the_family(page)
    add_a_child(page, "Mia")

    # At the next visit she can play on, and the grown-up is shown how to bring the games along.
    page = tab.context.new_page()
    page.goto("./")
    page.wait_for_selector(".installing")
    assert_it_suits_every_screen(page, ".button.big")
    page.tap(".button.big")
    page.wait_for_selector(".who")
    page = tab.context.new_page()
    page.goto("./")
    page.tap("text=save a backup")
    pass_the_gate(page)
    page.wait_for_selector("text=The icon starts empty")
    with page.expect_download() as saved:
        page.tap("#backups >> text=Save a backup")
    saved.value.save_as(backup := tmp_path / saved.value.suggested_filename)
    tab.context.close()

    icon = open_tablet("icon")
    page = icon.page
    page.add_init_script(AN_ICON + EMPTY_UPLOADS)
    page.goto("./")
    page.wait_for_selector(".button.big:visible")
    assert not page.is_visible(".installing")
    page.tap("a:text('Load a backup')")
    pass_the_gate(page)
    page.set_input_files("[name=backup]", backup)
    page.check("[name=sure]")
    page.tap("button.danger")
    assert "is loaded" in page.wait_for_selector("main > :is(.done, .problem):visible").inner_text()
    assert page.locator(".roll bdi").all_inner_texts() == ["Mia"]

    for address, kind in (
        (page.get_attribute("#backups a.action", "href"), "application/vnd.sqlite3"),
        (f"{page.url.split('?')[0]}/export/games.csv", "text/csv"),
    ):
        assert page.evaluate(DESCRIBE_A_DOWNLOAD, address) == [kind, True]

    page.tap("#backups >> text=Save a backup")
    page.wait_for_function("() => window.shared")
    assert not [url for url in icon.requests if url.endswith("/shared")]
    page.evaluate("window.keepsIt = true")
    with page.expect_response("**/backup/shared"):
        page.tap("#backups >> text=Save a backup")


@pytest.mark.full_only
def test_a_tab_that_holds_an_older_releases_games_plays_on(open_tablet, host, compiled):
    assembling.assemble(host.folder, without_clips(compiled))
    kept, tab = keep.kept("1.5.0"), open_tablet(is_brisk=True)
    page = tab.page
    page.add_init_script(A_TAB)
    page.goto("licenses.txt")
    page.evaluate(keep.WRITE, kept["storage"])
    page.evaluate("navigator.serviceWorker.register('worker.js', { type: 'module' }).then(Boolean)")
    page.wait_for_function("() => navigator.serviceWorker.controller")
    page.goto("./")
    page.wait_for_selector(".installing [href$='grownups/']")
    page.tap(".button.big")
    tab.tap(".home [data-action=go]")
    assert keep.as_seen(tab) == kept["unfinished"]["table"]


@pytest.mark.full_only
@pytest.mark.parametrize("language", languages())
def test_the_editions_own_pages_suit_every_screen(open_tablet, host, compiled, language):
    assembling.assemble(host.folder, without_clips(compiled))
    tablet = open_tablet(locale=language)
    page = tablet.page
    page.goto("./")
    page.wait_for_selector("[data-offline-ready]")  # with no detour, though it may not persist
    assert_it_suits_every_screen(page, ".button.big", ".ready")
    page.tap(".button.big")
    page.wait_for_selector(".home")
    page.goto("grownups/")
    assert_it_suits_every_screen(page, "button.primary")
    pass_the_gate(page)
    add_a_child(page, "Maximiliana Guadalupe")

    tablet.context.service_workers[-1].evaluate(
        "() => { const { now } = Date; Date.now = () => now() + 30 * 86_400_000 }"
    )
    page.add_init_script(A_TAB + "sessionStorage.setItem('stays in this tab', 'yes')")
    page.goto("grownups/backup")
    pass_the_gate(page)
    page.wait_for_selector(".way-home")
    assert page.get_attribute("html", "lang") == language
    page.wait_for_selector("[data-when=ready]")
    assert tablet.values("data-voice", ":has([data-when=here]:not([hidden]))") == [language]
    assert_it_suits_every_screen(page, ".reminder")
    with page.expect_download():
        page.tap(".reminder a")
    assert not page.is_visible(".reminder")
    page.reload()
    assert not page.is_visible(".reminder")
