// A presentation clicker sends keys. Which ones depends on its make, so all the usual ones work.

import { all, one, onNewScreen, touched } from "../page.js";
import { speech } from "../speech/state.js";
import { wake } from "../speech/voice.js";
import { state } from "../table/state.js";
import { moveHighlight, openHighlighted } from "./chooser.js";
import { changeSpeed, isRunning, setRunning } from "./pace.js";

const FORWARD = [" ", "ArrowRight", "ArrowDown", "PageDown"];
const BACK = ["ArrowLeft", "ArrowUp", "PageUp"];
const HOLD_MS = 1000;

/** @param {string} action */
const press = (action) => one(`[data-action="${action}"]`)?.click();
const letOwlPlay = () => press(one("#solve") ? "solve" : "run");

/** @type {Record<string, (() => void) | undefined>} */
const SHORTCUTS = {
  Escape: () => press("menu"),
  r: () => press("repeat"),
  p: letOwlPlay,
  // A clicker's blank-screen button sends one of these two.
  b: letOwlPlay,
  ".": letOwlPlay,
  "+": () => changeSpeed(1),
  "=": () => changeSpeed(1),
  "-": () => changeSpeed(-1),
  f: fillScreen,
};

const held = { since: 0 };

export function start() {
  document.addEventListener("keydown", pressKey, { capture: true });
  document.addEventListener("click", (event) => {
    if (touched(event, '[data-action="fill-screen"]')) fillScreen();
    // On a whiteboard, a child can come up and touch her answer.
    const isOpen = one(".narrated .answers:not(.revealed)");
    if (isOpen && touched(event, "[data-answer], .hand, .felt")) press("forward");
  });
  onNewScreen(freezeTheCards);
  freezeTheCards();
}

/** @param {KeyboardEvent} event */
function pressKey(event) {
  if (!one(".projector") || event.altKey || event.ctrlKey || event.metaKey) return;
  const action = actionFor(event);
  if (!action) return;
  event.preventDefault();
  // Or the table would put a focus ring on a card, which the class would take for a hint.
  event.stopPropagation();
  if (!event.repeat) {
    held.since = event.timeStamp;
    action();
    wake(event);
  } else if (BACK.includes(event.key) && event.timeStamp - held.since > HOLD_MS) {
    held.since = Infinity;
    press("menu");
  }
}

/** @param {KeyboardEvent} event */
function actionFor(event) {
  const { key } = event;
  // A clicker must still get out of the deal number's box.
  if (touched(event, "input") && !key.startsWith("Page")) return undefined;
  if (key === "Escape" && state.picked) return undefined;
  if (FORWARD.includes(key)) return () => step(1, key);
  if (BACK.includes(key)) return () => step(-1, key);
  return SHORTCUTS[key.length === 1 ? key.toLowerCase() : key];
}

/**
 * @param {1 | -1} direction
 * @param {string} key
 */
function step(direction, key) {
  if (one(".chooser")) return key === " " ? openHighlighted() : moveHighlight(direction);
  if (!isRunning()) return press(direction > 0 ? "forward" : "back");
  // A show that opened without sound is waiting for this press. Any other is paused by it.
  return speech.isAsleep ? press("repeat") : setRunning(false);
}

function fillScreen() {
  // Before 16.4, Safari has only the prefixed names.
  const [page, root] = /** @type {any[]} */ ([document, document.documentElement]);
  const change =
    (page.fullscreenElement ?? page.webkitFullscreenElement)
      ? (page.exitFullscreen ?? page.webkitExitFullscreen).call(page)
      : (root.requestFullscreen ?? root.webkitRequestFullscreen)?.call(root);
  change?.catch(() => {});
}

function freezeTheCards() {
  for (const thing of all(".slides .felt button, .slides .hand button")) {
    thing.toggleAttribute("disabled", true);
  }
}
