// The shell outlives each screen, so a screen in another language brings the shell's words along.

import { one, onNewScreen } from "../page.js";
import { names, standingLines } from "./steps.js";
import { keepInMemory } from "./voice.js";

export function start() {
  document.addEventListener("htmx:configRequest", (event) => {
    const { headers } = /** @type {CustomEvent} */ (event).detail;
    headers["Shell-Language"] = document.documentElement.lang;
  });
  onNewScreen(() => {
    const words = one("#shell-words");
    if (!words || words.lang === document.documentElement.lang) return;
    document.documentElement.lang = words.lang;
    const { lines = "{}", names: aloud = "{}" } = words.dataset;
    Object.assign(document.body.dataset, { lines, names: aloud });
    Object.assign(standingLines, JSON.parse(lines));
    Object.assign(names, JSON.parse(aloud));
    void keepInMemory(standingLines.offline.line);
  });
}
