// A tablet that wakes on the last sitting's screen goes home, where Owl welcomes her back.

import { one, onNewScreen } from "../page.js";

export function start() {
  let shownAt = Date.now(); // unlike performance.now(), it runs on while a tablet sleeps
  onNewScreen(() => {
    shownAt = Date.now();
  });
  document.addEventListener("visibilitychange", () => {
    const home = one("[data-after-a-break]");
    const isLate = Date.now() - shownAt >= 1000 * Number(home?.dataset.afterABreak);
    if (isLate && !document.hidden) home?.click();
  });
}
