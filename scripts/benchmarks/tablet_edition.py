"""The tablet edition in Chromium: its download, a launch, a move and its memory. Linux only.

Run: python -m scripts.benchmarks.tablet_edition [OLDER_SITE]

Given an older release's built site, it only launches that and this one in turn.
Chromium cannot slow a service worker, so the slow runs pause the whole browser for three
quarters of the time.
"""

import os
import re
import shutil
import signal
import sqlite3
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from math import prod
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import sleep

from playwright.sync_api import Page, Playwright, sync_playwright

from scripts.benchmarks.move import fill
from scripts.benchmarks.static_host import Host
from scripts.benchmarks.tablet import BROWSERS

LAUNCHES, LAUNCHES_IN_TURN, MOVES, GAMES = 5, 15, 400, 1000
AT_REST_MS = 6000  # before the app is closed, in which her home is drawn for the next launch
SLICE_SECONDS = 0.004

# When her home showed, and when her tap on its big button was answered, by the first page's clock.
STOPWATCH = """
const began = Number(sessionStorage.began ??= performance.timeOrigin);
const now = () => performance.timeOrigin + performance.now() - began;
const button = () => document.querySelector(".home [data-action=go]");
addEventListener("DOMContentLoaded", () => requestAnimationFrame(function look() {
  if (!button() || !document.querySelector("img.owl").naturalWidth) {
    return requestAnimationFrame(look);
  }
  sessionStorage.home ??= now();
  button().click();
  // Asking for every frame would take the processor from the start.
  new MutationObserver(() => button() || requestAnimationFrame(() => {
    sessionStorage.answered ??= now();
  })).observe(document.querySelector("#screen"), { childList: true });
}));
"""
# A simulated child who plays whatever is useful. Each move is timed from the page.
PLAY = """async ([moves, play]) => {
  const parse = (html) => new DOMParser().parseFromString(html, "text/html");
  const [times, games] = [[], ["little", "easy", "full"]];
  let table = parse(await (await fetch(play)).text());
  while (times.length < moves) {
    const form = table.querySelector("form[data-table]");
    const isOver = !form || table.querySelector("[data-winner]");
    const body = new URLSearchParams();
    body.set("csrf_token", table.querySelector("[name=csrf_token]").value);
    const useful = table.querySelector("[data-useful][data-fits]")?.dataset;
    if (isOver) body.set("rules", games[times.length % 3]);
    else body.set("revision", form.querySelector("[name=revision]").value);
    if (!isOver && useful) body.set("pick", useful.card ?? useful.pile);
    if (!isOver) body.set(...(useful ? ["to", useful.fits.split(" ")[0]] : ["do", "draw"]));
    const began = performance.now();
    const reply = await fetch(isOver ? play : form.getAttribute("action"), {
      method: "POST", body, headers: { "HX-Request": "true" },
    });
    const html = await reply.text();
    if (!reply.ok) throw new Error(reply.status);
    if (!isOver) times.push(performance.now() - began);
    table = parse(html);
  }
  return times;
}"""


@contextmanager
def tablet(playwright: Playwright, profile: Path, host: Host) -> Iterator[Page]:
    program = next(filter(None, map(shutil.which, BROWSERS)), None)
    with playwright.chromium.launch_persistent_context(
        profile, executable_path=program, base_url=host.address
    ) as context:
        context.set_default_timeout(180_000)
        yield context.pages[0]
        context.pages[0].wait_for_timeout(AT_REST_MS)


def processes(page: Page) -> dict[int, str]:
    assert page.context.browser
    session = page.context.browser.new_browser_cdp_session()
    found = session.send("SystemInfo.getProcessInfo")["processInfo"]
    return {each["id"]: each["type"] for each in found}


@contextmanager
def slowed(page: Page, times: int) -> Iterator[None]:
    ids, is_over = list(processes(page)), threading.Event()

    def pause_again_and_again() -> None:
        while times > 1 and not is_over.is_set():
            for order, slices in ((signal.SIGSTOP, times - 1), (signal.SIGCONT, 1)):
                for process in ids:
                    with suppress(ProcessLookupError):
                        os.kill(process, order)
                sleep(slices * SLICE_SECONDS)
            ids.extend(set(family_of(ids[0])) - set(ids))

    (thread := threading.Thread(target=pause_again_and_again)).start()
    try:
        yield
    finally:
        is_over.set()
        thread.join()


def family_of(process: int) -> list[int]:
    """A launch starts a new process for the page and its worker."""
    found = [process]
    with suppress(OSError):
        for listing in Path(f"/proc/{process}/task").glob("*/children"):
            found += [
                each for child in listing.read_text().split() for each in family_of(int(child))
            ]
    return found


def memory(page: Page) -> str:
    """Of the process that runs the page and its worker."""
    ids = [process for process, kind in processes(page).items() if kind == "renderer"]
    listing = "".join(Path(f"/proc/{each}/smaps_rollup").read_text() for each in ids)
    whole, code = (
        sum(map(int, re.findall(rf"\b{name}: +(\d+)", listing))) / 1000
        for name in ("Pss", "Pss_File")
    )
    return f"{whole - code:.0f} MB, and {code:.0f} MB of Chromium's own files"


def first_visit(page: Page, host: Host) -> None:
    page.goto("./")
    page.wait_for_selector("[data-offline-ready]")
    page.click(".button.big")
    page.wait_for_selector("#screen .button.big")
    files = {host.folder / (path.partition("?")[0] or "index.html") for path in host.asked}
    app = sum(file.stat().st_size for file in files if file.suffix != ".mp3")
    clips = sum(file.stat().st_size for file in files if file.suffix == ".mp3")
    print(f"Before the first game: {app / 1e6:.1f} MB. Then the clips: {clips / 1e6:.1f} MB")


def workers_seconds(page: Page) -> float:
    """The processor's time in the thread that runs Python. Other threads do not lengthen it."""
    return sum(
        int((thread / "schedstat").read_text().split()[0]) / 1e9
        for process, kind in processes(page).items()
        if kind == "renderer"
        for thread in Path(f"/proc/{process}/task").iterdir()
        if (thread / "comm").read_text().startswith("ServiceWorker")
    )


def launch(page: Page) -> tuple[float, float, float]:
    """Seconds until her home shows, until her tap is answered, and of the worker's thread."""
    page.add_init_script(STOPWATCH)
    page.goto("./", wait_until="commit")
    page.wait_for_function("() => sessionStorage.answered", polling=100)
    home, answered = page.evaluate("[+sessionStorage.home, +sessionStorage.answered]")
    return home / 1000, answered / 1000, workers_seconds(page)


def measure(playwright: Playwright, profile: Path, host: Host, title: str, slower: int) -> None:
    launches = []
    for number in range(LAUNCHES):
        with tablet(playwright, profile, host) as page, slowed(page, slower):
            launches.append(launch(page))
            if number == LAUNCHES - 1:
                times = page.evaluate(PLAY, [MOVES // slower, f"{host.address}play"])
                used = memory(page)
    print(
        f"{title}: {medians(launches)}, a move {median(times):.0f} ms "
        f"(95th percentile {quantiles(times, n=20)[-1]:.0f} ms), {used}"
    )


def medians(launches: list[tuple[float, float, float]]) -> str:
    home, answered, worker = map(median, zip(*launches, strict=True))
    return f"her home {home:.2f} s, her tap answered {answered:.2f} s, the worker {worker:.2f} s"


def compare(playwright: Playwright, tablets: dict[str, tuple[Path, Host]]) -> None:
    """In turn, as a machine's speed drifts."""
    launches: dict[str, list[tuple[float, float, float]]] = {title: [] for title in tablets}
    for _ in range(LAUNCHES_IN_TURN):
        for title, (profile, host) in tablets.items():
            with tablet(playwright, profile, host) as page:
                launches[title].append(launch(page))
    for title in tablets:
        print(f"{title}: {medians(launches[title])}")


def add_games(page: Page, scratch: Path) -> None:
    """By a backup, in which the games just played are copied."""
    page.goto("grownups/")
    page.fill("[name=answer]", str(prod(map(int, page.input_value("[name=sum]").split("x")))))
    page.click("button.primary")
    with page.expect_download() as saved:
        page.click("a[href$='now.sqlite3']")
    saved.value.save_as(file := scratch / "backup.sqlite3")
    fill(file, GAMES)
    with closing(sqlite3.connect(file)) as backup:
        (games,) = backup.execute("SELECT count(*) FROM games").fetchone()
    print(f"A backup of {games} games is {file.stat().st_size / 1e6:.1f} MB")
    page.click("summary")
    page.set_input_files("[name=backup]", file)
    page.check("[name=sure]")
    page.click("button.danger")
    page.wait_for_selector(".done")


def install(playwright: Playwright, profile: Path, site: Path) -> tuple[Path, Host]:
    with tablet(playwright, profile, host := Host(site)) as page:
        first_visit(page, host)
    host.stop()
    return profile, host


def main(playwright: Playwright, scratch: Path, older_site: str = "") -> None:
    subprocess.run([sys.executable, "scripts/site.py", scratch / "site"], check=True)
    profile, host = install(playwright, scratch / "profile", scratch / "site")
    if older_site:
        older = install(playwright, scratch / "older", Path(older_site))
        compare(playwright, {"Older": older, "This": (profile, host)})
        return
    measure(playwright, profile, host, "New", 1)
    measure(playwright, profile, host, "Slowed 4 times", 4)
    with tablet(playwright, profile, host) as page:
        add_games(page, scratch)
    measure(playwright, profile, host, f"After {GAMES:,} games", 1)


if __name__ == "__main__":
    with TemporaryDirectory() as folder, sync_playwright() as driver:
        main(driver, Path(folder), *sys.argv[1:])
