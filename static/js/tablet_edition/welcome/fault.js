// The app cannot run. Owl tells the child to fetch a grown-up, who reads why.

import { all, one } from "../../page.js";
import { showWhen } from "../status.js";

const OLDEST_CHROME = 112; // that Pyodide supports. Safari before 16.4 has no DecompressionStream.

export function canRunHere() {
  const needs = ["caches", "indexedDB", "DecompressionStream", "WebAssembly"];
  const chrome = Number(navigator.userAgent.match(/Chrome\/(\d+)/)?.[1] ?? Infinity);
  const hasAll = "serviceWorker" in navigator && needs.every((name) => name in window);
  // Where it is installed already there may be games, so it tries, and can offer their backup.
  return hasAll && (chrome >= OLDEST_CHROME || Boolean(navigator.serviceWorker.controller));
}

/**
 * @param {Fault} fault
 * @param {boolean} hasData
 */
export function explain({ kind, cause }, hasData) {
  showWhen({ going: false, first: false, stuck: true, "has-data": hasData });
  for (const stage of all(".stage")) stage.hidden = true;
  for (const why of all("[data-why]")) if (why.dataset.why !== kind) why.remove();
  one("[data-cause]")?.replaceChildren(cause);
  void speak();
}

/** Where the browser waits for a tap, one on Owl will do. */
async function speak() {
  const owl = one("[data-clip]");
  if (!owl?.dataset.clip) return;
  const reply = await fetch(owl.dataset.clip).catch(() => null);
  if (!reply?.ok) return;
  const voice = new Audio(URL.createObjectURL(await reply.blob()));
  const say = () => voice.play().catch(() => {});
  owl.addEventListener("click", say);
  await say();
}
