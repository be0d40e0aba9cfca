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
  const seen = Number(one('[name="revision"]')?.getAttribute("value"));

  /** @param {boolean} hasChanged Returns whether to go on asking. */
  function catchUp(hasChanged) {
    if (!cover?.isConnected) return false;
    if (!hasChanged || state.isBusy || one(".htmx-request")) return true;
    void fetchAfresh();
    return false;
  }

  /** @param {{ revision: number }} game */
  const obey = (game) => catchUp(game.revision !== seen);
  keepPolling(cover.dataset.watch ?? "", POLL_MS, obey, () => catchUp(true));
}
