// Wires the browser's and htmx's events to the screens. No rule of the game lives in JavaScript.

import "../table/touch.js";
import { isBusy, screen, touched } from "../page.js";
import { pointAgain } from "../speech/pointing.js";
import { standingLines } from "../speech/steps.js";
import { isAsleep, keepInMemory, wake } from "../speech/voice.js";
import { rememberHand } from "../table/flights.js";
import { isGlowing } from "../table/glow.js";
import { isForTheScreen } from "./connection.js";
import { arrive, leave, noticeTap, sayItAgain } from "./screens.js";

let slideHand = () => {};

/**
 * @param {string} name
 * @param {(detail: any) => void} handle
 */
function onScreen(name, handle) {
  document.addEventListener(name, (event) => {
    if (isForTheScreen(event)) handle(/** @type {CustomEvent} */ (event).detail);
  });
}

onScreen("htmx:configRequest", ({ verb, parameters, elt }) => {
  if (verb === "post" && elt.matches("[data-table]"))
    parameters.glowed = isGlowing() ? "yes" : "no";
});
onScreen("htmx:beforeRequest", leave);
onScreen("htmx:beforeSwap", () => {
  slideHand = rememberHand();
});

// After a swap or the Back button alike, and before the browser paints.
new MutationObserver(() => {
  void arrive(true);
  slideHand();
}).observe(screen, { childList: true });

document.addEventListener("pointerdown", noticeTap);
document.addEventListener("keydown", noticeTap);

document.addEventListener(
  "click",
  (event) => {
    const wasAsleep = isAsleep();
    wake();
    // The links of the bar, such as the way home, work even while cards are moving.
    if (isBusy() && touched(event, "[data-table] button, .panel a, .panel [hx-post]")) {
      event.preventDefault();
      event.stopPropagation();
    } else if (touched(event, 'button[data-action="repeat"]')) sayItAgain();
    else if (wasAsleep && !touched(event, "a, button:not([data-card]), label")) sayItAgain();
  },
  { capture: true },
);

// A page kept whole by the browser may show a hand that is no longer hers to see.
addEventListener("pageshow", (event) => {
  if (event.persisted) location.reload();
});

// Older Safari counts its toolbar into 100vh.
function measure() {
  document.documentElement.style.setProperty("--height", `${innerHeight}px`);
  pointAgain();
}
addEventListener("resize", measure);
measure();

void keepInMemory(standingLines.offline.line);
void arrive(false);
