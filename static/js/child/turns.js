// A covered table follows its game, since another child may be playing it on her own tablet.

import { one, onNewScreen } from "../page.js";
import { keepPolling } from "../polling.js";
import { state } from "../table/state.js";
import { fetchAfresh } from "./connection.js";

const POLL_MS = 1500;

export function start() {
  onNewScreen(watch);
  watch();
}

function watch() {
  const cover = one("[data-watch]");
  if (!cover) return;
  let hasFailed = false;

  /** @param {boolean} isStale Returns whether to go on asking, which ends only with this screen. */
  function catchUp(isStale) {
    if (!cover?.isConnected) return false;
    if (isStale && !state.isBusy && !one(".htmx-request")) void fetchAfresh();
    return true;
  }

  /** @param {{ turn: string }} game */
  function obey({ turn }) {
    hasFailed = false;
    return catchUp(turn !== cover?.dataset.turn);
  }

  /** Fetching the screen shows what is wrong, and once is enough to say so. */
  function fail() {
    const isNews = !hasFailed;
    hasFailed = true;
    return catchUp(isNews);
  }

  keepPolling(cover.dataset.watch ?? "", POLL_MS, obey, fail);
}
