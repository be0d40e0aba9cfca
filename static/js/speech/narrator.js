// Shows the steps of a reply one at a time. A new action cuts the old steps off.

import { one, pause } from "../page.js";
import { flyAll, windBack } from "../table/flights.js";
import { show, speak } from "./caption.js";
import { pointOut, stopPointing } from "./pointing.js";
import { setTalking, speech } from "./state.js";
import { fetchAhead } from "./voice.js";

/** @import { Step } from "./steps.js" */

const BREATH_MS = 140;
const THINKING_MS = 1200; // on the question mark, so that she can say what comes next

export function hush() {
  speech.telling.abort();
  speech.hurrying.abort();
  setTalking(false);
  stopPointing();
}

/** The cards that are still to move go quickly, without their words. */
export function hurry() {
  speech.hurrying.abort();
}

/**
 * Move the cards of these steps, with their words.
 * @param {Step[]} steps
 * @returns {Promise<Step[] | null>} The steps after the last awaited one; null if cut off.
 */
export async function actOut(steps) {
  hush();
  [speech.telling, speech.hurrying] = [new AbortController(), new AbortController()];
  const [cutOff, hurried] = [speech.telling.signal, speech.hurrying.signal];
  const end = steps.map((step) => Boolean(step.isAwaited)).lastIndexOf(true) + 1;
  windBack(steps.flatMap((step) => step.flights ?? []));
  show(steps[0]?.line?.text ?? "");
  for (const step of steps) fetchAhead(step.line?.clip);
  let speaking = Promise.resolve();
  for (const step of steps.slice(0, end)) {
    if (step.line) await speaking; // a card with no words of its own need not wait
    if (cutOff.aborted) return null;
    if (step.line && hurried.aborted) show(step.line.text);
    pointOut(step);
    if (step.line) speaking = speak(step, hurried);
    await flyAll(step.flights ?? [], hurried.aborted);
  }
  await speaking;
  return cutOff.aborted ? null : steps.slice(end);
}

/**
 * Say these steps. She may play meanwhile.
 * @param {Step[]} steps
 * @returns {Promise<boolean>} Whether they were said to the end.
 */
export async function tell(steps) {
  hush();
  speech.telling = new AbortController();
  const { signal } = speech.telling;
  for (const step of steps) fetchAhead(step.line?.clip);
  for (const step of steps) {
    pointOut(step);
    await speak(step, signal);
    await pause(step.ask ? THINKING_MS : BREATH_MS, signal);
    if (signal.aborted) return false;
  }
  one(".interlude")?.remove();
  return true;
}

/** @param {Step[]} steps A screen reader gets each reply once, whole. */
export function announce(steps) {
  const words = steps.flatMap((step) => step.line?.text ?? []).join(" ");
  one("#announcer")?.replaceChildren(words);
}
