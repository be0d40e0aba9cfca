// On an iPad's home screen, a download covers the app, so a file goes to the share sheet instead.

import { touched } from "../../page.js";

const FILES = 'a:is([href$=".csv"], [href$=".json"], [href$=".sqlite3"])';

export function start() {
  if (!("standalone" in navigator && navigator.standalone && "share" in navigator)) return;
  document.documentElement.toggleAttribute("data-shares-files");
  document.addEventListener("click", (event) => {
    const link = /** @type {HTMLAnchorElement | null} */ (touched(event, FILES));
    if (!link) return;
    event.preventDefault();
    void share(link);
  });
}

/** @param {HTMLAnchorElement} link */
async function share({ href: address, dataset }) {
  const reply = await fetch(address, { headers: { "To-Be-Shared": "yes" } });
  const name = reply.headers.get("Content-Disposition")?.match(/filename="?([^"]+)/)?.[1];
  if (!name) return location.assign(address); // the gate has closed, or there is no such file
  const content = await reply.blob();
  const file = new File([content], name, { type: content.type });
  try {
    await navigator.share({ files: [file] });
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return; // she closed the sheet
    // Safari refuses once her tap is a few seconds old.
    const href = URL.createObjectURL(file);
    Object.assign(document.createElement("a"), { href, download: name }).click();
  }
  if (dataset.onceShared) await fetch(dataset.onceShared);
}
