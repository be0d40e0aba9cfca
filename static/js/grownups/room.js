// The teacher's controls stay up to date, and a command leaves her where she had scrolled to.

import { all, one, touched } from "../page.js";
import { keepPolling } from "../polling.js";

const POLL_MS = 1500;

const form = /** @type {HTMLFormElement} */ (one("#controls"));
const offline = /** @type {HTMLElement} */ (one("#offline"));

/**
 * @param {{ html: string }} state
 * @param {boolean} isNews
 */
function redraw({ html }, isNews) {
  offline.hidden = true;
  if (!isNews) return;
  const fresh = all("body > [id]", new DOMParser().parseFromString(html, "text/html"));
  // The lesson has begun or ended.
  if (fresh.some((part) => !one(`#${part.id}`, form))) return location.reload();
  for (const part of fresh) {
    const old = /** @type {HTMLElement} */ (one(`#${part.id}`, form));
    if (old.isEqualNode(part)) continue;
    const focused = all("button", old).findIndex((button) => button.matches(":focus"));
    old.replaceWith(part);
    all("button", part)[focused]?.focus({ preventScroll: true });
  }
}

function showOffline() {
  offline.hidden = false;
}

const askNow = keepPolling(form.dataset.news ?? "", POLL_MS, redraw, showOffline);

form.addEventListener("click", async (event) => {
  const button = /** @type {HTMLButtonElement | null} */ (touched(event, "button[name]"));
  if (!button) return;
  event.preventDefault();
  const body = new FormData(form);
  body.set(button.name, button.value);
  const options = { method: "POST", body, redirect: /** @type {const} */ ("manual") };
  const reply = await fetch(form.action, options).catch(() => null);
  if (reply?.status === 400)
    location.reload(); // the page is out of date
  else if (reply?.type === "opaqueredirect") askNow();
  else showOffline();
});
