"""Play a built site in Chromium, and keep all that it stored in IndexedDB. That never changes.

python -m tests.tablet_edition.releases.keep SITE 1.5.0
"""

import gzip
import json
import sys
import time
from math import prod
from pathlib import Path

from playwright.sync_api import sync_playwright

from scripts.benchmarks.static_host import Host
from tests.browser.tablet import Tablet

HERE = Path(__file__).parent
CHILDREN = ["Sample Leo", "Sample Zoë"]

READ = """async () => {
  const result = (asked) => new Promise((done) => (asked.onsuccess = () => done(asked.result)));
  const [{ name, version }] = await indexedDB.databases();
  const database = await result(indexedDB.open(name));
  const stores = {};
  for (const each of database.objectStoreNames) {
    const store = database.transaction(each).objectStore(each);
    const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()].map(result));
    for (const value of values) value.bytes &&= btoa(String.fromCharCode(...value.bytes));
    stores[each] = { keyPath: store.keyPath, rows: keys.map((key, at) => [key, values[at]]) };
  }
  return JSON.stringify({ name: name.replace(location.origin, "ORIGIN"), version, stores });
}"""

# Into a browser that has nothing yet, from any page of the site's host.
WRITE = """({ name, version, stores }) => new Promise((done) => {
  const opening = indexedDB.open(name.replace("ORIGIN", location.origin), version);
  opening.onupgradeneeded = () => {
    for (const [each, { keyPath, rows }] of Object.entries(stores)) {
      const store = opening.result.createObjectStore(each, { keyPath });
      for (const [key, value] of rows) {
        value.bytes &&= Uint8Array.from(atob(value.bytes), (byte) => byte.charCodeAt(0));
        store.put(value, keyPath ? undefined : key);
      }
    }
  };
  opening.onsuccess = () => done(opening.result.close());
})"""


def kept(release):
    return json.loads(gzip.decompress((HERE / f"{release}.json.gz").read_bytes()))


def as_seen(tablet):
    piles = zip(tablet.values("data-pile"), tablet.values("data-cards", "[data-pile]"), strict=True)
    return {
        "hand": tablet.values("data-card", ":is([data-hand] *)"),
        "piles": dict(piles),
        "revision": int(tablet.page.input_value("[name=revision]")),
    }


def pass_the_gate(page):
    page.goto("grownups/")
    page.fill("[name=answer]", str(prod(map(int, page.input_value("[name=sum]").split("x")))))
    page.tap("button.primary")
    page.wait_for_selector("#backups")


def deal(tablet, game):
    tablet.page.goto(f"play?rules={game}")
    tablet.tap("[data-action=start]")


def fill(tablet):
    """Zoë finishes one game and leaves one. Her parent picks Spanish, and leaves the gate open."""
    page = tablet.page
    page.goto("./")
    page.tap("[data-when=playable]")
    page.wait_for_selector(".home")
    pass_the_gate(page)
    for name in CHILDREN:
        page.tap("a[href$='/children/new']")
        page.fill("[name=nickname]", name)
        page.tap("button.primary")
        page.wait_for_selector("#backups")
    page.goto("who")
    page.tap("button[name=child]:has-text('Zoë')")
    page.wait_for_selector(".home")
    deal(tablet, "little")
    tablet.play_the_hand()
    finished = {"address": page.url.partition("/kings/")[2], "winner": tablet.values("data-winner")}
    deal(tablet, "easy")
    for _ in range(4):
        tablet.take_a_step()
    unfinished = {"address": page.url.partition("/kings/")[2], "table": as_seen(tablet)}
    csrf_token = page.input_value("[data-table] [name=csrf_token]")
    pass_the_gate(page)
    page.tap("a[hreflang=es]")
    page.wait_for_selector("html[lang=es] #backups")
    return {
        "made_at": int(time.time()),
        "finished": finished,
        "unfinished": unfinished,
        "csrf_token": csrf_token,
        "storage": json.loads(page.evaluate(READ)),
    }


def main(site, release):
    sys.path.append("scripts")
    from check import find_browser

    host = Host(Path(site))
    with sync_playwright() as playwright, (HERE / f"{release}.json.gz").open("xb") as file:
        chromium = playwright.chromium.launch(executable_path=find_browser())
        tablet = Tablet(chromium, host.address, is_brisk=True, timezone_id="America/Chicago")
        tablet.page.set_default_timeout(120_000)
        file.write(gzip.compress(json.dumps(fill(tablet)).encode()))
    host.stop()


if __name__ == "__main__":
    main(*sys.argv[1:])
