"""A family's life with the tablet edition: a first visit, play offline, upgrades and backups."""

import shutil
from contextlib import suppress
from dataclasses import replace

import pytest
from playwright.sync_api import Error, expect

from kingscorner.speech.clips import clip_for
from kingscorner.store import formats
from publishing import assembling, pages
from publishing.bundles import write_folder
from scripts.benchmarks.static_host import PATH
from tests.browser.follower import Follower
from tests.browser.tablet import HOST, Tablet
from tests.browser.tablet_edition.steps import (
    A_LAUNCH,
    DESCRIBE_A_DOWNLOAD,
    LOST_REQUEST,
    open_the_family,
    rescue_the_games,
    revision,
    tell_the_browser,
    visit_once,
    wait_for_the_next_release,
)
from tests.tablet_edition.releases import keep

MIGRATION = f"""
from alembic import op
revision, down_revision = "9000", "{formats.known()[0]}"
def upgrade():
    op.execute("UPDATE groups SET name = 'Migrated'")
"""


@pytest.mark.slow
def test_with_no_host_she_hears_owl_and_her_move_outlasts_the_browser(open_tablet, host, compiled):
    four = clip_for("Four.", "en").file
    clips = {path: clip for path, clip in compiled.voices["en"].items() if path.endswith(four)}
    tablet = open_tablet(is_brisk=True)
    visit_once(tablet.page, host, replace(compiled, voices={"en": clips}))
    tablet.set_up("rules=easy&n=7S&e=AS&s=AC&w=AD&hand=6H,2C&bot=9D")
    tablet.move("6H", "n")
    tablet.page.tap("[data-place=rung-4] button")
    tablet.page.wait_for_function("(it) => heard.some(({ clip }) => clip === it)", arg=four)

    game = tablet.page.url
    with suppress(Error):
        tell_the_browser(tablet, "Browser.crash")
    tablet = open_tablet()
    tablet.page.goto(game)
    tablet.wait()
    assert tablet.pile("n") == "7S 6H"

    tablet.page.goto("grownups/")
    for link, title in (("A sample report", "Maya"), ("A class", "1B")):
        tablet.page.tap(f"text='{link}'")
        tablet.page.wait_for_selector(f"h1:text-is('{title}'), h1 :text-is('{title}')")


@pytest.mark.full_only
def test_one_visit_and_she_plays_with_no_host_whatever_befalls_the_browser(
    open_tablet, host, compiled
):
    child = Follower(open_tablet)
    tablet, page = child.tablet, child.page
    visit_once(page, host, compiled)
    way = []
    while way[-1:] != ["Play the easy game"]:
        screen = child.look()
        way += tablet.values("aria-label", "[data-action=go]")
        if screen["mayPlayOn"]:  # the big button would say goodbye
            child.tap_onward("[data-action=go]")
        else:
            child.do_the_right_thing(screen)
    assert [label.startswith("Lesson") for label in way[:3]] == [False, True, True]
    while not (screen := child.look())["hasAMove"] or "/rules" in page.url:
        child.do_the_right_thing(screen)

    # The worker is stopped in the middle of a game.
    before, game = revision(page), page.url
    tell_the_browser(tablet, "ServiceWorker.enable", "ServiceWorker.stopAllWorkers")
    child.do_the_right_thing(screen)
    child.look()
    assert revision(page) == before + 1

    # Storage fails for a moment, as Safari's can after a sleep.
    worker = tablet.context.service_workers[-1]
    worker.evaluate("() => { indexedDB.open = () => { throw new DOMException('lost') } }")
    tablet.expects(LOST_REQUEST)
    page.tap("[data-action=hint]")
    assert "could not read its storage" in page.wait_for_selector("[data-fault]").inner_text()
    worker.evaluate("() => delete indexedDB.open")
    page.tap("text=Try again")
    page.wait_for_selector(".home")
    page.goto(game)
    tablet.wait()

    # The browser is killed as soon as a tap is answered, and storage is full at the next launch.
    hand = tablet.values("data-card")
    with suppress(Error):
        tell_the_browser(tablet, "Browser.crash")
    tablet, origin = open_tablet(), host.address.removesuffix(PATH)
    page, set_quota = tablet.page, tablet.context.new_cdp_session(tablet.page).send
    set_quota("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    page.goto(game)
    tablet.wait()
    assert (revision(page), tablet.values("data-card")) == (before + 1, hand)
    tablet.expects("status of 503")
    with page.expect_response(lambda reply: reply.request.method == "POST") as refused:
        page.tap("[data-action=hint]")
    assert refused.value.status == 503
    open_the_family(page)
    page.wait_for_selector("text=storage is full")
    set_quota("Storage.overrideQuotaForOrigin", {"origin": origin})

    # Two tabs send the same tap at once.
    tabs = (page, tablet.context.new_page())
    for tab in tabs:
        tab.goto(game)
        tab.wait_for_selector("form[data-table]:not([aria-busy])")
        assert revision(tab) == before + 1
    for tab in tabs:
        tab.evaluate("document.querySelector('[data-action=hint]').click()")
    for tab in tabs:
        expect(tab.locator("[name=revision]")).to_have_value(str(before + 2), timeout=A_LAUNCH)
    tabs[1].close()
    page.reload()
    tablet.tap("[data-action=repeat]")
    assert revision(page) == before + 2
    page.wait_for_function("() => heard.some(({clip}) => clip?.endsWith('.mp3'))")


@pytest.mark.full_only
def test_what_release_1_5_0_stored_opens_whole(open_tablet, host, compiled):
    kept, tablet = keep.kept("1.5.0"), open_tablet(is_brisk=True)
    page = tablet.page
    assembling.assemble(host.folder, compiled)
    page.goto("licenses.txt")
    page.evaluate(keep.WRITE, kept["storage"])
    page.goto("./")
    tablet.tap(".home [data-action=go]")
    assert keep.as_seen(tablet) == kept["unfinished"]["table"]
    tablet.take_a_step()
    assert revision(page) == kept["unfinished"]["table"]["revision"] + 1
    open_the_family(page)
    assert page.get_attribute("html", "lang") == "es"
    assert sorted(page.locator(".roll bdi").all_inner_texts()) == keep.CHILDREN
    assert page.is_visible("a[href$='before-upgrade.sqlite3']")


@pytest.mark.full_only
def test_a_broken_download_an_upgrade_and_a_backups_round_trip(
    open_tablet, host, compiled, tmp_path
):
    few_clips = {each: dict([*clips.items()][:5]) for each, clips in compiled.voices.items()}
    compiled, site = replace(compiled, voices=few_clips), host.folder
    assembling.assemble(site, compiled)

    # A link to a page within the app is her first visit, and the network fails halfway.
    host.spoils = lambda path: len(host.asked) > 60 and path.startswith("chunks/")
    tablet = open_tablet(locale="es")
    page = tablet.page
    page.goto("guide?cards=standard")
    page.wait_for_selector("text=Esperando la conexión")
    fetched, host.asked = [path for path in host.asked[:60] if "chunks/" in path], []
    host.spoils = lambda _: False
    page.wait_for_url("**/guide?cards=standard")
    assert fetched
    assert not set(fetched) & set(host.asked)

    open_the_family(page)
    page.tap("a[href$='/children/new']")
    page.fill("[name=nickname]", "Mía")
    page.tap("button.primary")
    with page.expect_download() as saved:
        page.tap("a[href$='now.sqlite3']")
    backup = shutil.copy(saved.value.path(), tmp_path / saved.value.suggested_filename)
    page.tap("a[href$='/children/new']")
    page.fill("[name=nickname]", "Leo")
    page.tap("button.primary")

    # A new release arrives, and waits.
    migration = {"kingscorner/store/migrations/versions/9000_next.py": MIGRATION.encode()}
    host.folder, host.asked = tmp_path / "next", []
    release = assembling.assemble(host.folder, replace(compiled, app=compiled.app | migration))
    wait_for_the_next_release(page)
    page.reload()
    assert release not in page.content()
    assert not set(fetched) <= set(host.asked)  # only what has changed
    tablet.context.close()
    host.stop()

    page = open_tablet(locale="es").page
    page.goto("index.html")
    page.wait_for_selector(".who")
    open_the_family(page)
    assert release in page.content()
    assert page.inner_text("h1") == "Migrated"
    assert page.locator(".roll bdi").all_inner_texts() == ["Leo", "Mía"]
    assert page.is_visible("a[href$='before-upgrade.sqlite3']")

    page.tap("summary")
    page.set_input_files("[name=backup]", backup)
    page.check("[name=sure]")
    page.tap("button.danger")
    page.wait_for_selector(".done")
    assert page.locator(".roll bdi").all_inner_texts() == ["Mía"]

    # The host goes back to the older release, which cannot open her data.
    host.folder = site
    (site / "worker.js").touch()
    host.start()
    wait_for_the_next_release(page)
    page.context.close()
    page = open_tablet(locale="es").page
    page.goto("./")
    assert "newer release" in page.wait_for_selector("[data-when=stuck]").inner_text()
    assert "Mía".encode() in rescue_the_games(page).read_bytes()
    assert page.evaluate(DESCRIBE_A_DOWNLOAD, "rescue.sqlite3") == ["application/vnd.sqlite3", True]


def test_a_browser_that_cannot_run_it_says_so(chromium, host):
    static = {f"static/1/{path}": content for path, content in pages.static_files().items()}
    write_folder(host.folder, pages.html("1") | static)
    tablet = Tablet(chromium, host.address.replace("127.0.0.1", HOST))  # plain HTTP has no worker
    tablet.page.goto("./")
    assert "cannot run Kings Corner" in tablet.page.wait_for_selector("[role=alert]").inner_text()
    assert not tablet.page.is_visible("progress")
    tablet.context.close()
