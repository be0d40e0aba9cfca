// A rung says its number, and a finger that slides down the ladder counts down.

import { all, one, touched } from "../page.js";
import { cutIn, isSpeakingOf } from "../speech/asides.js";
import { speak } from "../speech/caption.js";
import { announce } from "../speech/narrator.js";
import { play, playNote } from "../speech/sounds.js";
import { speech } from "../speech/state.js";
import { names, standingLines } from "../speech/steps.js";
import { state } from "./state.js";

const RUNGS = ".ladder li:not(.blank)";
const REPEAT_MS = 500;
const RESTING_MS = 1000;
const NOTE_GAP_MS = 60;

const ladder = {
  /** @type {{ id: number, at: number, movedAt: number, boxes: DOMRect[] } | null} */
  finger: null,
  /** @type {HTMLElement[]} The finger is quicker than the voice, which leaves none of these out. */
  unsaid: [],
  /** @type {{ rung?: HTMLElement, at: number, wasHeard: boolean }} */
  lastTap: { at: 0, wasHeard: false },
};

export function start() {
  document.addEventListener("pointerdown", land);
  document.addEventListener("pointermove", slide);
  for (const name of /** @type {const} */ (["pointerup", "pointercancel"])) {
    document.addEventListener(name, (event) => event.pointerId === ladder.finger?.id && letGo());
  }
  // Keyboards and screen readers click without pressing, and the first click allows sound.
  document.addEventListener("click", (event) => {
    const rung = touched(event, RUNGS);
    if (!rung || state.isBusy || (event.detail && ladder.lastTap.wasHeard)) return;
    announce([stepOf(rung)]);
    count([rung]);
  });
}

/** @param {HTMLElement} rung */
const heightOf = (rung) => Number(rung.dataset.place?.replace("rung-", ""));

/** @param {HTMLElement} rung */
const isAsked = (rung) => rung.matches(".asked");

/** @param {HTMLElement} rung A king above a five says that rule, since "king, five" is no count. */
export function stepOf(rung) {
  if (isAsked(rung)) return standingLines.whatComesNext;
  const [height, below] = [heightOf(rung), rung.nextElementSibling];
  const next = below instanceof HTMLElement ? heightOf(below) : 0;
  const rule = height === names.ranks.length && names.ranks[next - 1]?.onAKing;
  return { line: rule || names.ranks[height - 1]?.rung };
}

/** @param {PointerEvent} event */
function land(event) {
  const [rung, { finger, lastTap }, now] = [touched(event, RUNGS), ladder, event.timeStamp];
  if (!rung || event.button !== 0 || state.isBusy || state.press) return;
  if (!event.isPrimary && finger && now - finger.movedAt < RESTING_MS) return;
  letGo();
  const rungs = all(RUNGS);
  const boxes = rungs.map((each) => each.getBoundingClientRect());
  ladder.finger = { id: event.pointerId, at: rungs.indexOf(rung), movedAt: now, boxes };
  ladder.lastTap = { rung, at: now, wasHeard: !speech.isAsleep };
  rung.classList.add("pressed");
  if (rung !== lastTap.rung || now - lastTap.at > REPEAT_MS || !isSpeakingOf(ladder)) count([rung]);
}

/** @param {PointerEvent} event */
function slide({ pointerId, clientX: x, clientY: y, timeStamp }) {
  const { finger } = ladder;
  if (pointerId !== finger?.id || state.isBusy) return;
  // Well inside a rung, so that a finger that trembles on an edge stays put. It may stray up or down.
  const to = finger.boxes.findIndex(
    (box) =>
      Math.abs(x - box.x - box.width / 2) < box.width * 0.35 &&
      Math.abs(y - box.y - box.height / 2) < box.height * 2,
  );
  const [rungs, from] = [all(RUNGS), finger.at];
  if (to < 0 || to === from) return;
  Object.assign(finger, { at: to, movedAt: timeStamp });
  rungs[from]?.classList.remove("pressed");
  const passed = rungs.slice(to > from ? from + 1 : to, to + 1);
  const stop = to > from ? passed.findIndex(isAsked) : -1;
  count(stop < 0 ? passed : passed.slice(0, stop + 1), to > from);
  if (stop < 0) rungs[to]?.classList.add("pressed");
  else letGo(); // the next number is hers to say
}

function letGo() {
  one(".ladder .pressed")?.classList.remove("pressed");
  ladder.finger = null;
}

/**
 * @param {HTMLElement[]} rungs
 * @param {boolean} [goesOn] They follow those that are still to be said.
 */
export function count(rungs, goesOn = false) {
  rungs.forEach((rung, index) => {
    if (isAsked(rung)) void play("pick");
    else playNote(heightOf(rung), index * NOTE_GAP_MS);
  });
  if (goesOn && isSpeakingOf(ladder)) return void ladder.unsaid.push(...rungs);
  ladder.unsaid = [...rungs];
  cutIn(ladder, async (signal) => {
    while (ladder.unsaid[0] && !signal.aborted) {
      await sayRung(/** @type {HTMLElement} */ (ladder.unsaid.shift()), signal);
    }
  });
}

/**
 * @param {HTMLElement} rung
 * @param {AbortSignal} signal
 */
export async function sayRung(rung, signal) {
  const dim = () => rung.classList.remove("named");
  rung.classList.add("named");
  signal.addEventListener("abort", dim);
  await speak(stepOf(rung), signal);
  if (!signal.aborted) dim();
}
