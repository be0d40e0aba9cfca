// Asking the worker how things stand. Each question also keeps it awake, and at its downloads.

import { all } from "../page.js";

const PATIENCE_MS = 10_000;

/**
 * @param {string} [voice] A language whose clips are wanted.
 * @returns {Promise<Status | null>} Null if the worker was stopped, or cannot say just now.
 */
export async function askTheWorker(voice) {
  const { active } = await navigator.serviceWorker.ready;
  const { port1, port2 } = new MessageChannel();
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  /** @type {Ask} */
  const ask = { languages: [...navigator.languages], timeZone, voice, isHidden: document.hidden };
  active?.postMessage(ask, [port2]);
  /** @type {Status | null} */
  const status = await new Promise((resolve) => {
    port1.onmessage = (event) => resolve(event.data);
    setTimeout(resolve, PATIENCE_MS, null);
  });
  port1.close();
  document.documentElement.toggleAttribute(
    "data-offline-ready",
    status?.isReadyForOffline ?? isReady(),
  );
  return status;
}

const isReady = () => "offlineReady" in document.documentElement.dataset;

/**
 * Shows or hides each `[data-when]` that is named.
 *
 * @param {Record<string, boolean>} states
 * @param {ParentNode} [within]
 */
export function showWhen(states, within = document) {
  for (const [state, isSo] of Object.entries(states)) {
    for (const part of all(`[data-when="${state}"]`, within)) part.hidden = !isSo;
  }
}

/**
 * @param {HTMLElement | null} bar
 * @param {Progress[]} parts
 */
export function showProgress(bar, parts) {
  const [done, total] = parts.reduce(([d, t], part) => [d + part.done, t + part.total], [0, 0]);
  bar?.setAttribute("value", String(done / total));
}
