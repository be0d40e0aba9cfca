// The family's page: what only the browser knows about its storage and the voices.

import { all, one, pause } from "../../page.js";
import { willBeWiped } from "../lasting.js";
import { askTheWorker, showProgress, showWhen } from "../status.js";

const EVERY_MS = 700;

export async function start() {
  const rows = all("[data-voice]");
  if (rows.length === 0) return;
  for (const row of rows) {
    one("button", row)?.addEventListener("click", () => askTheWorker(row.dataset.voice));
  }
  for (const link of all("[data-once-shared]")) {
    link.addEventListener("click", () => showWhen({ due: false }));
  }
  limit(/** @type {HTMLInputElement} */ (one("[data-most-bytes]")));
  void askToPersist();
  for (;;) {
    const status = document.hidden ? null : await askTheWorker();
    if (status) show(status, rows);
    await pause(EVERY_MS);
  }
}

async function askToPersist() {
  const isPersistent = await navigator.storage?.persist?.();
  const [isFleeting, isATablet] = [await willBeWiped(), navigator.maxTouchPoints > 0];
  showWhen({ persistent: isPersistent, "not-persistent": !isPersistent && !isFleeting });
  const hasARecord = Boolean(one("[data-has-a-record]"));
  showWhen({ fleeting: isFleeting, lasting: !isFleeting, tablet: isATablet, mac: !isATablet });
  showWhen({ "a-record": hasARecord, "no-record": !hasARecord });
}

/**
 * @param {Status} status
 * @param {HTMLElement[]} rows
 */
function show({ voices, isCutOff, isFull, isWhole, isReadyForOffline }, rows) {
  showWhen({ full: isFull, ready: isReadyForOffline });
  showWhen({ mending: !isWhole && !isCutOff, lacking: !isWhole && isCutOff && !isFull });
  for (const row of rows) {
    const voice = voices[row.dataset.voice ?? ""];
    const isComing = Boolean(voice) && voice.done < voice.total;
    const states = { coming: isComing && !isCutOff, waiting: isComing && isCutOff };
    showWhen({ ...states, absent: !voice, here: Boolean(voice) && !isComing }, row);
    if (voice) showProgress(one("progress", row), [voice]);
  }
}

/**
 * The worker would have to hold all of a chosen video in memory before it could refuse it.
 *
 * @param {HTMLInputElement} field
 */
function limit(field) {
  field.addEventListener("change", () => {
    const { mostBytes, tooBig = "" } = field.dataset;
    field.setCustomValidity((field.files?.[0]?.size ?? 0) > Number(mostBytes) ? tooBig : "");
  });
}
