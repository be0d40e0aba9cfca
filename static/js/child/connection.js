// Lost Wi-Fi or a restarting server: say so, keep asking, and then fetch the screen afresh.

import { one, pause, screen } from "../page.js";
import { announce, tell } from "../speech/narrator.js";
import { standingLines } from "../speech/steps.js";
import { keepInMemory } from "../speech/voice.js";
import { callBack } from "../table/flights.js";
import { setBusy } from "../table/state.js";

const RETRY_MS = 1500;
const PATIENCE_MS = 3000;

const sign = /** @type {HTMLElement} */ (one("#trouble"));
const cutsIn = /** @type {HTMLElement} */ (one("#cuts-in"));
const connection = { isLost: false, isAsking: false };

export function start() {
  sign.addEventListener("click", (event) => {
    event.preventDefault();
    void ask();
  });
  // htmx's own request for Back has no timeout, says nothing offline, and drops an error page.
  document.addEventListener("htmx:historyCacheMiss", (event) => {
    event.preventDefault();
    void fetchAfresh();
  });
  onRequestForTheScreen("htmx:sendError", lostTouch);
  onRequestForTheScreen("htmx:timeout", lostTouch);
  onRequestForTheScreen("htmx:afterRequest", ({ xhr: { status } }) => {
    if (status === 503) apologize(standingLines.busy);
    if (status === 502 || status === 504) void lostTouch();
  });
  void keepInMemory(standingLines.offline.line);
}

/**
 * @param {string} name Of an htmx event.
 * @param {(detail: any) => unknown} handle
 */
export function onRequestForTheScreen(name, handle) {
  document.addEventListener(name, (event) => {
    const { detail } = /** @type {CustomEvent} */ (event);
    if ((detail.target ?? screen) === screen) handle(detail);
  });
}

/**
 * Draw what the address names. A failure is answered like that of any tap.
 * @param {Record<string, string>} [values]
 */
export function fetchAfresh(values = {}) {
  const options = { source: cutsIn, target: screen, values };
  return htmx.ajax("get", location.href, options).catch(() => {});
}

/** Call on each new screen. Returns whether it ends a time out of reach. */
export function isBack() {
  const wasLost = connection.isLost;
  setLost(false);
  return wasLost;
}

/** @param {boolean} isOn */
function setLost(isOn) {
  connection.isLost = isOn;
  sign.hidden = !isOn;
}

/** @param {import("../speech/steps.js").Step} step */
function apologize(step) {
  callBack();
  setBusy(false);
  announce([step]);
  void tell([step]);
}

async function lostTouch() {
  apologize(standingLines.offline);
  setLost(true);
  if (connection.isAsking) return;
  connection.isAsking = true;
  while (connection.isLost) {
    await pause(RETRY_MS);
    if (connection.isLost) await ask();
  }
  connection.isAsking = false;
}

async function ask() {
  const patience = new AbortController();
  setTimeout(() => patience.abort(), PATIENCE_MS);
  const { health = "" } = sign.dataset;
  const reply = await fetch(health, { signal: patience.signal }).catch(() => null);
  if (reply?.ok && connection.isLost) await fetchAfresh();
}
