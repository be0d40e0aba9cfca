// One line at a time, through the one audio element. Without sound, a clock keeps the pace.

import { one, pause } from "../page.js";
import { setAsleep, speech } from "./state.js";

/** @import { Line } from "./steps.js" */

const audio = /** @type {HTMLAudioElement} */ (one("#voice"));
const TICK_MS = 30;
const STALL_MS = 1500;
const SILENT_REST_SECONDS = 0.4; // time to take in a caption that was not heard

/** Call this inside a tap. Safari unlocks an element that starts to load in one. */
export function wake() {
  if (!speech.hasBeenTapped && audio.paused) audio.load();
  speech.hasBeenTapped = true;
  setAsleep(false);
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
      if (error.name === "NotAllowedError" && !speech.hasBeenTapped) setAsleep(true);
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

/** @param {string | undefined} clip One that is likely to be needed soon. */
export function fetchAhead(clip) {
  if (!clip || speech.fetched.has(clip) || speech.isAsleep) return;
  speech.fetched.add(clip);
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
