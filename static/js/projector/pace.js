// A show that runs by itself: once the host has spoken, it waits a while and goes forward.

import { isBusy, one, touched } from "../page.js";
import { hush } from "../speech/narrator.js";
import { isAsleep } from "../speech/voice.js";

const SPEEDS = [
  { name: "Slow", voice: 0.9, thinkMs: 8000, restMs: 2000 },
  { name: "Normal", voice: 1, thinkMs: 4000, restMs: 800 },
  { name: "Fast", voice: 1.25, thinkMs: 1500, restMs: 0 },
];
const NORMAL = 1;

const audio = /** @type {HTMLAudioElement} */ (one("#voice"));

let running = false;
let level = NORMAL;
let timer = 0;
/** @type {HTMLElement | null} The cue of the slide whose words have all been said. */
let said = null;

const speed = () => /** @type {(typeof SPEEDS)[number]} */ (SPEEDS[level]);

export const isRunning = () => running;

/** @param {boolean} isOn */
export function setRunning(isOn) {
  running = isOn;
  // She pauses in order to talk, so the host stops too, and later starts the slide again.
  if (!isBusy() && !said?.isConnected) {
    if (!isOn) hush();
    else if (isAsleep() || !one("body.talking")) one("#repeat")?.click();
  }
  showPace();
}

/** @param {number} change */
export function changeSpeed(change) {
  level = Math.min(SPEEDS.length - 1, Math.max(0, level + change));
  showPace();
}

/** Call on each new screen, and after each change. */
export function showPace() {
  const [run, dial] = [one("#run"), one("#speed")];
  if (run?.hasAttribute("data-starts-running")) running = true;
  if (!run || one('[data-when-said="stop"]')) running = false;
  run?.removeAttribute("data-starts-running");
  run?.setAttribute("aria-pressed", String(running));
  dial?.replaceChildren(speed().name);
  dial?.setAttribute("aria-label", `Speed: ${speed().name}`);
  audio.defaultPlaybackRate = dial ? speed().voice : 1;

  clearTimeout(timer);
  if (!running || !said?.isConnected) return;
  const wait = said.dataset.whenSaid === "think" ? speed().thinkMs : speed().restMs;
  timer = window.setTimeout(() => one("#forward")?.click(), wait);
}

/** @param {Event} event */
function noticeClick(event) {
  if (touched(event, "#run")) setRunning(!running);
  else if (touched(event, "#speed")) changeSpeed(level === SPEEDS.length - 1 ? -level : 1);
  else if (touched(event, "#back")) running = false;
  else if (touched(event, "#repeat, [data-when-said]")) {
    said = touched(event, "[data-when-said]");
    showPace();
  }
}

// Ahead of the table's guard, so that pause and speed work while cards are moving.
window.addEventListener("click", noticeClick, { capture: true });
