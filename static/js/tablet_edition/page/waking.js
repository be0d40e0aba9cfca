// A browser stops a worker that is idle for 30 seconds, and a child thinks for longer than that.
// So a visible page keeps it awake. If it has slept, Owl is seen waking while her tap waits.

import { one, pause, screen } from "../../page.js";
import { root } from "../lasting.js";
import { askTheWorker } from "../status.js";

const WHILE_STARTING_MS = 250;
const WHILE_FETCHING_MS = 2000;
const ONCE_READY_MS = 10_000;
const UNTIL_OWL_SHOWS_MS = { asleep: 250, awake: 2000 };

const sign = /** @type {HTMLElement} */ (one("#waking"));
const python = { isAwake: false };

export async function start() {
  if (sign) keepHerTaps();
  // Starting Python keeps the worker too busy to hand over the page's pictures.
  if (document.readyState !== "complete") await new Promise((go) => addEventListener("load", go));
  if (one("#early")) void import("./early_home.js").then((home) => home.bringUpToDate(untilAwake));
  document.addEventListener("visibilitychange", () => void ask());
  for (;;) {
    const status = document.hidden ? null : await ask();
    await pause(status?.isReadyForOffline ? ONCE_READY_MS : WHILE_FETCHING_MS);
  }
}

async function ask() {
  const status = await askTheWorker();
  python.isAwake = Boolean(status?.isRunning) && !document.hidden;
  if (!status || status.isRunning || !sign) return status;
  if (status.fault || status.app.done < status.app.total) {
    // The welcome page fetches what is missing, or says what is wrong.
    location.replace(`${root}?open=${encodeURIComponent(location.href.slice(root.length))}`);
  }
  return status;
}

async function untilAwake() {
  while (!(await ask())?.isRunning) await pause(WHILE_STARTING_MS);
}

/** These listeners come before connection.js's, which would say that the cards are out of reach. */
function keepHerTaps() {
  let [timer, isResent] = [0, false];

  /**
   * @param {string} name
   * @param {(event: CustomEvent) => unknown} handle
   */
  const on = (name, handle) =>
    document.body.addEventListener(name, (event) => {
      const told = /** @type {CustomEvent} */ (event);
      if (told.detail.target === screen) handle(told);
    });

  on("htmx:configRequest", ({ detail }) => {
    detail.timeout = 0; // there is no network to give up on
  });

  on("htmx:beforeSend", ({ detail: { xhr } }) => {
    clearTimeout(timer);
    const wait = UNTIL_OWL_SHOWS_MS[python.isAwake ? "awake" : "asleep"];
    timer = window.setTimeout(() => (sign.hidden = false), wait);
    xhr.addEventListener("load", () => {
      [python.isAwake, isResent] = [true, false];
      stopWaiting();
    });
    xhr.addEventListener("abort", stopWaiting);
  });

  // The worker was stopped in the middle of it. If it had got as far as storing her move,
  // the table's revision keeps that from being made twice.
  on("htmx:sendError", async (event) => {
    isResent = !isResent;
    if (!isResent) return stopWaiting();
    event.stopPropagation();
    const { verb, path, elt, formData } = event.detail.requestConfig;
    await untilAwake();
    if (!elt.isConnected) return stopWaiting();
    await htmx.ajax(verb, path, { source: elt, target: screen, values: formData }).catch(() => {});
  });

  function stopWaiting() {
    clearTimeout(timer);
    sign.hidden = true;
  }
}
