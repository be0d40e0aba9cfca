"""It opens at once, wakes with her tap in hand, and starts again or says why it cannot."""

import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from kingscorner.speech.lines import menus
from publishing import assembling, pages
from publishing.bundles import write_folder
from tests.browser.tablet import Tablet
from tests.browser.tablet_edition.steps import (
    A_LAUNCH,
    LOST_REQUEST,
    add_a_child,
    is_her_home_kept,
    open_the_family,
    rescue_the_games,
    revision,
    tell_the_browser,
    visit_once,
    wait_for_python,
    wait_until_her_home_is_kept,
    without_clips,
)
from tests.browser.test_everyone import serious_faults

SIZES = [(1024, 690), (768, 950), (962, 530), (390, 750)]
A_GAME = "rules=easy&n=7S&e=AS&s=AC&w=AD&hand=6H,5S,4H,2C&bot=9D"
MAY_SPEAK = "--autoplay-policy=no-user-gesture-required"
IPAD = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 (KHTML, like Gecko)"

# Python's start waits at its first step, until a test lets it go on.
SLOW_START = """
const { instantiateStreaming } = WebAssembly, channel = new BroadcastChannel("start");
WebAssembly.instantiateStreaming = async (...given) => {
  await new Promise((go) => { channel.onmessage = go; channel.postMessage("waiting") });
  return instantiateStreaming(...given);
};
"""
# As iPadOS 18 does, it accepts a module that uses wasm-gc's ref.test, and then fails in it.
BROKEN_GC = f"""
Object.defineProperty(navigator, "userAgent", {{ value: "{IPAD}" }});
const {{ compile, Module }} = WebAssembly;
const note = (bytes) => {{
  self.usesGc ||= bytes.some((byte, at) => byte === 0xfb && bytes[at + 1] === 0x14);
  return bytes;
}};
WebAssembly.compile = (bytes) => compile(note(bytes));
WebAssembly.Module = new Proxy(Module, {{ construct: (_, [bytes]) => new Module(note(bytes)) }});
"""
# Python's way into JavaScript throws, which Pyodide takes as fatal.
FATAL = """(times) => {
  const { now } = Date;
  Date.now = () => {
    if (!/wasm/.test(new Error().stack) || times-- <= 0) return now();
    throw new Error("stand-in");
  };
}"""

LEAVE_DURING_THE_START = """async () => {
  await hasBegunToStart;
  Object.defineProperty(document, "hidden", { value: true });
  const main = document.querySelector("script[src$='page/main.js']").src;
  await (await import(main.replace("page/main", "status"))).askTheWorker();
}"""


@pytest.fixture
def visit(open_tablet, host, compiled, monkeypatch):
    """A first visit. The worker begins with the script that stands in for another browser."""

    def visit_with(stand_in="", lines=(), **options):
        first = '\nimport "./stand_in.js";\nimport '
        monkeypatch.setattr(
            assembling, "_WORKER", assembling._WORKER.replace("\nimport ", first, 1)
        )
        write_folder(host.folder, {"stand_in.js": stand_in.encode()})
        tablet = open_tablet(**options)
        tablet.page.add_init_script(LETS_IT_START)
        visit_once(tablet.page, host, without_clips(compiled, *lines))
        return tablet

    return visit_with


LETS_IT_START = """
const channel = new BroadcastChannel("start");
window.letItStart = () => { sessionStorage.removeItem("holds"); channel.postMessage("go") };
channel.onmessage = () => sessionStorage.holds || letItStart();
window.hasBegunToStart = new Promise((go) => channel.addEventListener("message", go));
"""


def stop_the_worker(tablet, *, and_hold_its_start=False):
    if and_hold_its_start:
        tablet.page.evaluate("sessionStorage.holds = 1")
    tell_the_browser(tablet, "ServiceWorker.enable", "ServiceWorker.stopAllWorkers")


def open_it_again(tablet):
    """A launch in which Python does not start until it is let."""
    wait_until_her_home_is_kept(tablet.page)
    tablet.page.goto("licenses.txt")
    stop_the_worker(tablet, and_hold_its_start=True)
    tablet.page.goto("./")


def fits_each_size(page, selector):
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        expect(page.locator(selector)).to_be_in_viewport(ratio=1)
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    return serious_faults(page) == []


@pytest.mark.full_only
def test_her_home_speaks_and_takes_a_tap_before_python_has_started(visit):
    tablet = visit(SLOW_START, [menus.HELLO], args=[MAY_SPEAK])
    page = tablet.page
    open_it_again(tablet)
    page.wait_for_function("(it) => heard.some(({ caption }) => caption === it)", arg=menus.HELLO)
    page.tap("[data-action=go]")
    page.wait_for_selector("#waking")
    assert fits_each_size(page, "#waking")
    page.evaluate("letItStart()")
    page.wait_for_selector(".home", state="detached")
    assert not page.is_visible("#waking")

    open_it_again(tablet)
    page.tap("[data-action=language]")
    page.evaluate("letItStart()")
    page.tap("button[value=es]")
    page.wait_for_selector(".home")
    open_it_again(tablet)
    assert page.get_attribute("html", "lang") == "es"
    page.goto("./?open=")  # as the page that says why it cannot start is
    page.wait_for_selector("html[lang=es] .launch")


@pytest.mark.full_only
def test_the_early_page_is_that_of_whoever_plays_now_and_it_closes_the_gate(visit):
    tablet = visit(SLOW_START)
    page = tablet.page
    open_the_family(page)
    for nickname in ("Mia", "Leo"):
        add_a_child(page, nickname)
    open_it_again(tablet)
    page.tap(".who >> text=Mia")
    page.evaluate("letItStart()")
    page.wait_for_selector("[data-action=who] >> text=Mia")
    wait_until_her_home_is_kept(page)

    page.tap("[data-action=who]")
    with page.expect_response(lambda reply: reply.request.method == "POST"):
        page.tap(".who >> text=Leo")
    assert not is_her_home_kept(page)
    open_the_family(page)
    open_it_again(tablet)
    assert "Leo" in page.inner_text("[data-action=who]")
    assert "Mia" not in page.content()
    page.evaluate("sessionStorage.clear(); location.assign('grownups/'); letItStart()")
    page.wait_for_selector("[name=sum]", state="attached")


@pytest.mark.full_only
def test_an_early_page_that_is_out_of_date_gives_way_and_owl_does_not_start_over(visit):
    tablet = visit(SLOW_START, [menus.HELLO], args=[MAY_SPEAK])
    page = tablet.page
    open_it_again(tablet)
    page.evaluate("document.querySelector('#early').value = 'out of date'; letItStart()")
    page.wait_for_selector("#early", state="detached")
    assert page.inner_text("[data-caption]") == menus.HELLO
    assert [each["caption"] for each in tablet.heard] == [menus.HELLO]
    page.tap("[data-action=go]")
    page.wait_for_selector(".home", state="detached")


@pytest.mark.full_only
def test_a_tap_waits_for_a_stopped_worker_and_acts_once(visit):
    tablet = visit(SLOW_START)
    page = tablet.page
    tablet.set_up(A_GAME)
    before = revision(page)
    stop_the_worker(tablet, and_hold_its_start=True)
    page.tap("[data-card='6H']")
    page.tap("[data-pile=n]")
    page.wait_for_selector("#waking")
    page.wait_for_timeout(11_000)  # longer than a server is given
    assert page.is_visible("#waking")
    page.evaluate("letItStart()")
    tablet.wait()
    assert (revision(page), tablet.pile("n")) == (before + 1, "7S 6H")

    # Her move is stored, and then its answer is lost.
    tablet.expects(LOST_REQUEST)
    tablet.context.service_workers[-1].evaluate("""() => {
      const usual = Headers;
      self.Headers = function () { self.Headers = usual; throw new Error("stand-in") };
    }""")
    tablet.move("5S", "n")
    expect(page.locator("[data-pile=n]")).to_have_attribute("data-cards", "7S 6H 5S")
    assert revision(page) == before + 2
    assert not any("cannot reach" in each for each in page.evaluate("[...captions].map(String)"))


@pytest.mark.full_only
def test_after_a_fatal_error_it_starts_again_and_after_another_it_says_so(visit):
    tablet = visit()
    page, worker = tablet.page, tablet.context.service_workers[-1]
    tablet.set_up(A_GAME)
    before = revision(page)
    tablet.expects("fatal error|stand-in")
    worker.evaluate(FATAL, 1)
    tablet.move("6H", "n")
    assert (revision(page), tablet.pile("n")) == (before + 1, "7S 6H")

    tablet.expects(LOST_REQUEST)
    worker.evaluate(FATAL, 1000)
    page.tap("[data-action=hint]")
    assert "It stopped each time" in page.wait_for_selector("[data-fault]").inner_text()


@pytest.mark.full_only
def test_with_no_memory_it_says_why_and_saves_a_backup_without_python(visit, open_tablet, host):
    tablet = visit()
    open_the_family(tablet.page)
    add_a_child(tablet.page, "Mía")
    wait_until_her_home_is_kept(tablet.page)
    tablet.context.close()

    tablet = open_tablet(args=["--js-flags=--wasm-max-mem-pages=200"])
    page = tablet.page
    page.goto("./")
    assert "too little memory" in page.wait_for_selector("[data-fault]").inner_text()
    assert page.inner_text(".sorry") == menus.CANNOT_START
    backup = rescue_the_games(page)
    assert fits_each_size(page, "[data-when=stuck] .actions")
    with closing(sqlite3.connect(backup)) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]

    host.start()
    page = visit(name="another").page
    open_the_family(page)
    page.tap("#backups summary")
    page.set_input_files("[name=backup]", backup)
    page.check("[name=sure]")
    page.tap("button.danger")
    expect(page.locator(".roll bdi")).to_have_text(["Mía"], timeout=A_LAUNCH)


@pytest.mark.full_only
def test_starts_that_take_the_worker_down_end_in_a_reason(visit):
    tablet = visit(SLOW_START)
    page = tablet.page
    stop_the_worker(tablet, and_hold_its_start=True)
    for _ in range(3):
        page.evaluate("""new Promise((go) => {
          new BroadcastChannel("start").onmessage = go;
          document.dispatchEvent(new Event("visibilitychange"));
        }).then(() => {})""")
        stop_the_worker(tablet)
    assert "stopped each start" in page.wait_for_selector("[data-fault]").inner_text()
    page.evaluate("letItStart()")
    page.tap("text=Try again")
    page.wait_for_selector(".home")
    wait_for_python(page)


@pytest.mark.full_only
def test_closing_it_while_it_starts_is_no_fault_however_often(visit):
    tablet = visit(SLOW_START)
    page = tablet.page
    wait_until_her_home_is_kept(page)
    page.goto("licenses.txt")
    for _ in range(3):
        stop_the_worker(tablet, and_hold_its_start=True)
        page.goto("./")
        page.evaluate(LEAVE_DURING_THE_START)
        page.goto("licenses.txt")
    open_it_again(tablet)
    page.evaluate("letItStart()")
    assert page.evaluate("fetch('healthz').then((reply) => reply.ok)")


@pytest.mark.full_only
def test_an_old_chrome_that_has_games_already_keeps_them(visit, open_tablet):
    visit().context.close()
    page = open_tablet(user_agent="Chrome/111.0.0.0").page
    page.goto("./?open=")
    page.wait_for_selector(".home")


@pytest.mark.full_only
def test_in_webkit_python_runs_without_wasm_gc(visit):
    tablet = visit(BROKEN_GC)
    tablet.set_up(A_GAME)
    tablet.move("6H", "n")
    assert tablet.pile("n") == "7S 6H"
    assert tablet.context.service_workers[-1].evaluate("self.usesGc") is False


def test_an_old_chrome_is_told_which_one_it_needs_in_its_own_language(chromium, host):
    static = {f"static/1/{path}": content for path, content in pages.static_files().items()}
    write_folder(host.folder, pages.html("1") | static)
    tablet = Tablet(chromium, host.address, user_agent="Chrome/111.0.0.0", locale="es")
    with tablet.context:
        tablet.page.goto("./")
        assert "Hace falta iPadOS 16.4, Chrome 112" in tablet.page.inner_text(
            "[data-fault]:visible"
        )
        assert not tablet.page.is_visible(".rescue")
        assert "worker.js" not in host.asked
