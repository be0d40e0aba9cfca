// A table follows its game while other devices play, and home learns that she is dealt in.
// kingscorner/web/table_news.py answers.

import { one, onNewScreen, pause, screen, table } from "../page.js";
import { keepPolling } from "../polling.js";
import { hurry } from "../speech/narrator.js";
import { state } from "../table/state.js";
import { showCheer } from "./cheers.js";
import { fetchAfresh } from "./connection.js";

/** @import { Cheer } from "./cheers.js" */

const POLL_MS = 500;
const POLL_AT_HOME_MS = 2000;
const LANDING_MS = 250; // for the cards of the last news, once they are hurried
const FAILURES_TO_TELL = 2;

/** @type {{ now: { address: string } | null }} */
const watching = { now: null };

export function start() {
  onNewScreen(watch);
  watch();
}

/** Each screen of a game brings a new one. */
const marker = () => one("[data-watch]")?.dataset ?? {};
const isAsking = () => Boolean(one(".htmx-request:not([data-cheer])"));

/**
 * A game's events only add up. Home's mark also falls, when Turtle takes the seat that she had.
 * @param {number} events
 */
const isNews = (events) =>
  table() ? events > Number(marker().events) : events !== Number(marker().events);

function watch() {
  const { watch: address } = marker();
  if (!address || address === watching.now?.address) return;
  const ours = { address };
  watching.now = ours;
  let [failures, lastCheer] = [0, 0];

  function isStillHere() {
    if (watching.now === ours && marker().watch !== address) watching.now = null;
    return watching.now === ours;
  }

  /** @param {{ events: number, cheers: Cheer[] }} news */
  async function obey({ events, cheers }) {
    failures = 0;
    if (!isStillHere()) return false;
    for (const cheer of cheers.filter(({ number }) => number > lastCheer)) {
      lastCheer = cheer.number;
      void showCheer(cheer);
    }
    // A new screen would close the sheet that a grown-up is reading.
    const isBehind = () => isNews(events) && !isAsking() && !one("dialog[open]");
    if (isBehind() && state.isBusy) {
      hurry();
      await pause(LANDING_MS);
    }
    if (isBehind()) await fetchAfresh({ seen: marker().events ?? "" });
    return true;
  }

  /** Fetching the screen shows what is wrong, and once is enough to say so. */
  function fail() {
    if (!isStillHere()) return false;
    if (++failures === FAILURES_TO_TELL && table() && !isAsking()) void fetchAfresh();
    return true;
  }

  const askNow = keepPolling(address, table() ? POLL_MS : POLL_AT_HOME_MS, obey, fail);
  screen.addEventListener("htmx:afterRequest", function afterACheer({ target }) {
    if (watching.now !== ours) screen.removeEventListener("htmx:afterRequest", afterACheer);
    else if (target instanceof Element && target.matches("[data-cheer]")) askNow();
  });
}
