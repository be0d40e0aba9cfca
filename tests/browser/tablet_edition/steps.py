"""What the tablet edition's browser tests do again and again."""

import os
from dataclasses import replace
from math import prod

from kingscorner.speech.clips import clip_for
from publishing import assembling

A_LAUNCH = 90_000  # ms, on a machine that runs other tests too
LOST_REQUEST = "ERR_FAILED|^htmx:(afterRequest|sendError)"  # as the console tells of one
DESCRIBE_A_DOWNLOAD = """async (address) => {
  const reply = await fetch(address);
  const { size, type } = await reply.blob();
  return [type.split(";")[0], reply.headers.get("Content-Length") === String(size)];
}"""


def tell_the_browser(tablet, *commands, **values):
    session = tablet.context.new_cdp_session(tablet.page)
    for command in commands:
        session.send(command, values)


def revision(page):
    return int(page.input_value("[name=revision]"))


def open_the_family(page):
    page.goto("grownups/")
    pass_the_gate(page)


def pass_the_gate(page):
    factors = page.input_value("[name=sum]").split("x")
    page.fill("[name=answer]", str(prod(map(int, factors))))
    page.tap("button.primary")
    page.wait_for_selector("#backups")
    page.wait_for_load_state()


def rescue_the_games(page):
    """From the page that says why it cannot start. Returns the file."""
    page.tap(".rescue summary")
    page.fill(".rescue input", "90")
    assert not page.is_visible("a[href$='rescue.sqlite3']")
    page.fill(".rescue input", "91")
    with page.expect_download() as saved:
        page.tap("a[href$='rescue.sqlite3']")
    return saved.value.path()


def wait_for_the_next_release(page):
    page.evaluate("navigator.serviceWorker.ready.then((it) => (window.found = it).update())")
    page.wait_for_function("() => found.waiting")


def visit_once(page, host, compiled):
    assembling.assemble(host.folder, compiled)
    os.utime(host.folder / "index.html", (0, 0))  # so old that the browser caches it for long
    page.goto("./")
    assert page.is_visible(".owl")
    assert page.is_visible("progress")
    page.wait_for_selector("[data-offline-ready]", timeout=3 * A_LAUNCH)  # it may fetch every clip
    assert "even with no internet" in page.inner_text("main")
    assert "Add to Home Screen" in page.inner_text("main")
    assert not [path for path in host.asked if "/voice/es/" in path]
    host.stop()
    page.tap(".button.big")
    page.wait_for_selector(".home")


def without_clips(compiled, *but):
    """Thousands of clips would take most of a test's time."""
    files = tuple(clip_for(line, "en").file for line in but)
    clips = {path: clip for path, clip in compiled.voices["en"].items() if path.endswith(files)}
    return replace(compiled, voices={"en": clips, "es": {}})


def add_a_child(page, nickname):
    page.tap("a[href$='/children/new']")
    page.fill("[name=nickname]", nickname)
    page.tap("button.primary")
    page.wait_for_selector("#backups")


def wait_for_python(page):
    page.evaluate("fetch('healthz')")


def is_her_home_kept(page):
    return page.evaluate(_IS_KEPT)


def wait_until_her_home_is_kept(page):
    page.evaluate(f"""async () => {{
      for (let tries = 0; !(await ({_IS_KEPT})()); tries++) {{
        if (tries > 600) throw new Error("Her home was never kept.");
        await new Promise((go) => setTimeout(go, 100));
      }}
    }}""")


_IS_KEPT = """async () => {
  const result = (asked) => new Promise((go) => (asked.onsuccess = () => go(asked.result)));
  const { scope } = await navigator.serviceWorker.ready;
  const database = await result(indexedDB.open(`kingscorner ${scope}`));
  return Boolean(await result(database.transaction("notes").objectStore("notes").get("home")));
}"""
