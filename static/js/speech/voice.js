// One line at a time, through the one audio element. Without sound, a clock keeps the pace.

import { one, pause } from "../page.js";

/** @import { Line } from "./steps.js" */

const audio = /** @type {HTMLAudioElement} */ (one("#voice"));
const TICK_MS = 30;
const STALL_MS = 1500;
const SILENT_REST_SECONDS = 0.4; // time to take in a caption that was not heard

let hasBeenTapped = false;

/** Browsers allow no sound before the first tap. Until then, the speaker button is big. */
export const isAsleep = () => document.body.classList.contains("asleep");

/** Call this inside a tap. Safari unlocks an element that starts to load in one. */
export function wake() {
  if (!hasBeenTapped && audio.paused) audio.load();
  hasBeenTapped = true;
  document.body.classList.remove("asleep");
}

/**
 * @param {Line} line
 * @param {(seconds: number) => void} onTime
 * @param {AbortSignal} signal
 */
export async function say(line, onTime, signal) {
  if (signal.aborted) return;
  const stop = () => audio.pause();
  signal.addEventListener("abort", stop);
  let seconds = 0;
  let isHeard = Boolean(line.clip) && !one("[data-muted]");
  if (isHeard) {
    start(line).catch((error) => {
      isHeard = false;
      if (error.name === "NotAllowedError" && !hasBeenTapped) document.body.classList.add("asleep");
    });
  }
  let movedAt = performance.now();
  while (
    !signal.aborted &&
    (isHeard ? !audio.ended : seconds < line.seconds + SILENT_REST_SECONDS)
  ) {
    onTime(seconds);
    await pause(TICK_MS, signal);
    const now = performance.now();
    const next = isHeard ? audio.currentTime : seconds + (now - movedAt) / 1000;
    if (next > seconds) [seconds, movedAt] = [next, now];
    else if (!signal.aborted && now - movedAt > STALL_MS) {
      stop();
      [isHeard, movedAt] = [false, now];
    }
  }
  signal.removeEventListener("abort", stop);
  if (!signal.aborted) onTime(line.seconds);
}

/** @param {Line} line */
async function start(line) {
  audio.src = line.clip ?? "";
  await audio.play();
}

/** @type {Set<string>} */
const fetched = new Set();

/** @param {string | undefined} clip One that is likely to be needed soon. */
export function fetchAhead(clip) {
  if (!clip || fetched.has(clip) || isAsleep()) return;
  fetched.add(clip);
  fetch(clip)
    .then((reply) => reply.blob())
    .catch(() => {});
}

/** @param {Line | undefined} line A line that must be said when the server is out of reach. */
export async function keepInMemory(line) {
  if (!line?.clip) return;
  const reply = await fetch(line.clip).catch(() => null);
  if (reply?.ok) line.clip = URL.createObjectURL(await reply.blob());
}
