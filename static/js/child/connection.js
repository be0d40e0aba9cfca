// Lost Wi-Fi or a restarting server: say so, keep asking, and then fetch the screen afresh.

import { one, pause, screen, table } from "../page.js";
import { announce, tell } from "../speech/narrator.js";
import { standingLines } from "../speech/steps.js";
import { callBack } from "../table/flights.js";

const RETRY_MS = 1500;
const PATIENCE_MS = 3000;
const sign = /** @type {HTMLElement} */ (one("#trouble"));
const history = /** @type {HTMLElement} */ (one("#history"));

let isAsking = false;

/** @param {import("../speech/steps.js").Step} step */
function apologize(step) {
  callBack();
  table()?.removeAttribute("aria-busy");
  announce([step]);
  void tell([step]);
}

async function lostTouch() {
  apologize(standingLines.offline);
  sign.hidden = false;
  if (isAsking) return;
  isAsking = true;
  while (!sign.hidden) {
    await pause(RETRY_MS);
    if (!sign.hidden) await ask();
  }
  isAsking = false;
}

async function ask() {
  const patience = new AbortController();
  setTimeout(() => patience.abort(), PATIENCE_MS);
  const reply = await fetch("/healthz", { signal: patience.signal }).catch(() => null);
  if (reply?.ok && !sign.hidden) await fetchAfresh();
}

/** Draw what the address names. A failure is answered like that of any tap. */
function fetchAfresh() {
  return htmx.ajax("get", location.href, { source: history, target: screen }).catch(() => {});
}

/** Call on each new screen. Returns whether it ends a time out of reach. */
export function isBack() {
  const wasAway = !sign.hidden;
  sign.hidden = true;
  return wasAway;
}

sign.addEventListener("click", (event) => {
  event.preventDefault();
  void ask();
});

// htmx's own request for Back has no timeout, says nothing offline, and drops an error page.
document.addEventListener("htmx:historyCacheMiss", (event) => {
  event.preventDefault();
  void fetchAfresh();
});

for (const failure of ["htmx:sendError", "htmx:timeout"]) {
  document.addEventListener(failure, (event) => {
    if (isForTheScreen(event)) void lostTouch();
  });
}

document.addEventListener("htmx:afterRequest", (event) => {
  if (!isForTheScreen(event)) return;
  const { status } = /** @type {CustomEvent} */ (event).detail.xhr;
  if (status === 503) apologize(standingLines.busy);
  if (status === 502 || status === 504) void lostTouch();
});

/** @param {Event} event An htmx event. */
export function isForTheScreen(event) {
  const { target = screen } = /** @type {CustomEvent} */ (event).detail;
  return target === screen;
}
