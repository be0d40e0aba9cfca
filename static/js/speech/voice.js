// One line at a time, through the one audio element. Without sound, a clock keeps the pace.

import { one, pause } from "../page.js";
import { fetchClip } from "./clips.js";
import { setAsleep, speech } from "./state.js";

/** @import { Line } from "./steps.js" */

const audio = /** @type {HTMLAudioElement} */ (one("#voice"));
const TICK_MS = 30;
const CLIP_MS = 6000; // she cannot read the caption, so a slow clip is worth the wait
const FIRST_SOUND_MS = 3000; // a wireless speaker has to wake
const STALL_MS = 1500;
const SILENT_REST_SECONDS = 0.4; // time to take in a caption that was not heard

/**
 * Safari unlocks an element that starts to load inside a real tap. It does not say whether that
 * worked, so each tap tries until a clip has played.
 * @param {Event} event
 */
export function unlock(event) {
  if (event.isTrusted && !speech.isUnlocked && audio.paused) audio.load();
}

/** @param {Event} event A click or a key. A script's wakes nobody. */
export function wake(event) {
  if (!event.isTrusted) return;
  unlock(event);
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
  // When clips do not come at all, only one line holds the game up for long.
  const patience = speech.areClipsLate ? STALL_MS : CLIP_MS;
  const address = isMuted() ? undefined : line.clip;
  const clip = address && (await Promise.race([fetchClip(address), pause(patience, signal)]));
  if (signal.aborted) return;
  const stop = () => audio.pause();
  signal.addEventListener("abort", stop);
  let seconds = 0;
  let isHeard = Boolean(clip);
  if (address && !clip) speech.areClipsLate = true;
  if (clip) {
    start(clip).catch((error) => {
      isHeard = false;
      if (error.name === "NotAllowedError") setUnlocked(false);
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
    else if (!signal.aborted && now - movedAt > (seconds ? STALL_MS : FIRST_SOUND_MS)) {
      stop();
      [isHeard, movedAt] = [false, now];
    }
  }
  signal.removeEventListener("abort", stop);
  if (!signal.aborted) onTime(line.seconds);
}

export const isMuted = () => audio.muted || Boolean(one("[data-muted]"));

/** @param {Blob} clip */
async function start(clip) {
  const last = audio.src;
  audio.src = URL.createObjectURL(clip);
  URL.revokeObjectURL(last);
  await audio.play();
  setUnlocked(true);
}

/** @param {boolean} isOn */
function setUnlocked(isOn) {
  speech.isUnlocked = isOn;
  setAsleep(!isOn);
}

/** @param {string | undefined} clip One that is likely to be needed soon. */
export function fetchAhead(clip) {
  if (clip && !speech.isAsleep && !isMuted()) void fetchClip(clip);
}

/** @param {Line | undefined} line A line that must be said when the server is out of reach. */
export async function keepInMemory(line) {
  if (!line?.clip) return;
  speech.keptClips.add(line.clip);
  await fetchClip(line.clip);
}
