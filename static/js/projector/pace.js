// A show that runs by itself: once Owl has spoken, it waits a while and goes forward.

import { one, onNewScreen, touched } from "../page.js";
import { hush } from "../speech/narrator.js";
import { fadeOut } from "../speech/sounds.js";
import { speech } from "../speech/state.js";
import { state } from "../table/state.js";
import { keepLit } from "./wakelock.js";

const SPEEDS = [
  { name: "slow", voice: 0.9, thinkMs: 8000, restMs: 2000 },
  { name: "normal", voice: 1, thinkMs: 4000, restMs: 800 },
  { name: "fast", voice: 1.25, thinkMs: 1500, restMs: 0 },
];
const NORMAL = 1;

const audio = /** @type {HTMLAudioElement} */ (one("#voice"));

/** `said` is the cue of the slide whose words have all been said. */
const show = {
  running: false,
  level: NORMAL,
  timer: 0,
  said: /** @type {HTMLElement | null} */ (null),
};

export function start() {
  // Ahead of the table's guard, so that pause and speed work while cards are moving.
  window.addEventListener("click", noticeClick, { capture: true });
  // A browser takes the lock away from a hidden page.
  document.addEventListener("visibilitychange", () => keepLit(show.running));
  onNewScreen(showPace);
  showPace();
}

const speed = () => /** @type {(typeof SPEEDS)[number]} */ (SPEEDS[show.level]);

export const isRunning = () => show.running;

/** @param {boolean} isOn */
export function setRunning(isOn) {
  show.running = isOn;
  if (!isOn) fadeOut();
  // She pauses in order to talk, so Owl stops too, and later starts the slide again.
  if (!state.isBusy && !show.said?.isConnected) {
    if (!isOn) hush();
    else if (speech.isAsleep || !speech.isTalking) one("#repeat")?.click();
  }
  showPace();
}

/** @param {number} change */
export function changeSpeed(change) {
  show.level = Math.min(SPEEDS.length - 1, Math.max(0, show.level + change));
  showPace();
}

function showPace() {
  const [run, dial] = [one("#run"), one("#speed")];
  if (run?.hasAttribute("data-starts-running")) show.running = true;
  if (!run || one('[data-when-said="stop"]')) show.running = false;
  run?.removeAttribute("data-starts-running");
  run?.setAttribute("aria-pressed", String(show.running));
  const name = dial?.dataset[speed().name] ?? "";
  dial?.replaceChildren(name);
  dial?.setAttribute("aria-label", dial.dataset.label?.replace("{speed}", name) ?? name);
  audio.defaultPlaybackRate = dial ? speed().voice : 1;
  keepLit(show.running);

  clearTimeout(show.timer);
  if (!show.running || !show.said?.isConnected) return;
  const wait = show.said.dataset.whenSaid === "think" ? speed().thinkMs : speed().restMs;
  show.timer = window.setTimeout(() => one("#forward")?.click(), wait);
}

/** @param {Event} event */
function noticeClick(event) {
  if (touched(event, "#run")) setRunning(!show.running);
  else if (touched(event, "#speed"))
    changeSpeed(show.level === SPEEDS.length - 1 ? -show.level : 1);
  else if (touched(event, "#back")) show.running = false;
  else if (touched(event, "#repeat, [data-when-said]")) {
    show.said = touched(event, "[data-when-said]");
    showPace();
  }
}
