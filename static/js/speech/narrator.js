// Shows the steps of a reply one at a time. A new action cuts the old steps off.

import { one, pause, prefersStillness } from "../page.js";
import { flyAll, windBack } from "../table/flights.js";
import { endAside } from "./asides.js";
import { jotDown, show, speak } from "./caption.js";
import { bounceTheHand, cheer, settle, think } from "./moods.js";
import { lengthOf, plan } from "./pacing.js";
import { pointOut, stopPointing } from "./pointing.js";
import { canPlay, fetchSound, play } from "./sounds.js";
import { setTalking, speech } from "./state.js";
import { fetchAhead } from "./voice.js";

/** @import { Step } from "./steps.js" */

const BREATH_MS = 140;
const THINKING_MS = 1200; // on the question mark, so that she can say what comes next
const FAR_BEHIND_MS = 200;
/** @type {Record<string, number | undefined>} A sound has its moment before the step's line. */
const HEAD_START_MS = { turn: 250, right: 300, pass: 250, win: 900 };

export function hush() {
  for (const voice of [speech.telling, speech.hurrying, speech.line]) voice.abort();
  speech.isTelling = false;
  endAside();
  setTalking(false);
  stopPointing();
  think();
}

/** The cards that are still to move go quickly, without their words. */
export function hurry() {
  speech.hurrying.abort();
}

/**
 * Move the cards of these steps, with their words.
 * @param {Step[]} steps
 * @param {number} [waitedMs] Since the tap that they answer.
 * @returns {Promise<Step[] | null>} The steps after the last awaited one; null if cut off.
 */
export async function actOut(steps, waitedMs = 0) {
  let due = performance.now(); // of the next step. A slow tablet falls behind, and then catches up.
  hush();
  [speech.telling, speech.hurrying] = [new AbortController(), new AbortController()];
  speech.isTelling = true;
  const [cutOff, hurried] = [speech.telling.signal, speech.hurrying.signal];
  const end = steps.map((step) => Boolean(step.isAwaited)).lastIndexOf(true) + 1;
  windBack(steps.flatMap((step) => step.flights ?? []));
  show(steps[0]?.line, steps[0]?.language);
  fetchAllAhead(steps);

  const behind = () => Math.max(0, performance.now() - due);
  const spend = async (/** @type {number} */ ms) => {
    const left = ms - behind();
    due += ms;
    if (left > 0) await pause(left, hurried);
  };
  const beats = plan(steps.slice(0, end), waitedMs);
  const landings = [];
  let speaking = null;
  for (const [index, { step, thinker, thinkMs, ms }] of beats.entries()) {
    const { line, note, flights = [] } = step;
    // A card with no words of its own need not wait.
    if (speaking && (line || note || !flights.length)) {
      await speaking;
      [speaking, due] = [null, performance.now()];
    }
    if (cutOff.aborted) return null;
    if (thinker) think(thinker);
    if (!prefersStillness()) await spend(thinkMs);
    if (cutOff.aborted) return null;
    think(beats[index + 1]?.thinker);
    if (line && hurried.aborted) show(line, step.language);
    const performing = perform(step, hurried);
    if (line) speaking = performing;
    const isSqueezed = ms < lengthOf(step) && flights.length === 1;
    const landing = flyAll(
      flights,
      hurried.aborted,
      isSqueezed && behind() > FAR_BEHIND_MS ? 0 : ms,
    );
    landings.push(landing);
    // A squeezed card is still in the air when the next one leaves.
    if (!line && (isSqueezed || !flights.length || (note && prefersStillness()))) await spend(ms);
    else {
      await landing;
      const isPlanned = !line && flights.length === 1; // unlike a line, or the deal
      due = Math.min(isPlanned ? due + ms : Infinity, performance.now());
    }
  }
  await Promise.all([speaking, ...landings]);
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
  speech.isTelling = true;
  const { signal } = speech.telling;
  fetchAllAhead(steps);
  for (const step of steps) {
    speech.line = new AbortController();
    await perform(step, speech.line.signal);
    await pause(
      step.ask ? THINKING_MS : Math.max(BREATH_MS, step.line ? 0 : lengthOf(step)),
      signal,
    );
    while (speech.aside && !signal.aborted) await speech.aside.over;
    if (signal.aborted) return false;
  }
  speech.isTelling = false;
  one(".interlude")?.remove();
  return true;
}

/** @param {Step[]} steps */
function fetchAllAhead(steps) {
  for (const step of steps) {
    fetchAhead(step.line?.clip);
    void fetchSound(step.sound);
  }
}

/**
 * All of a step but its cards.
 * @param {Step} step
 * @param {AbortSignal} signal Cuts off its words.
 */
async function perform(step, signal) {
  const { line, sound } = step;
  pointOut(step);
  if (step.ask || step.cues) settle();
  for (const name of step.cheers ?? []) cheer(name);
  if (sound) void play(sound);
  if (sound === "turn") bounceTheHand();
  if (!line) return jotDown(step, signal);
  if (sound && canPlay()) await pause(HEAD_START_MS[sound] ?? 0, signal);
  await speak(step, signal);
}

/** @param {Step[]} steps A screen reader gets each reply once, whole. */
export function announce(steps) {
  const parts = steps.flatMap(({ line, note, language: lang = document.documentElement.lang }) => {
    const textContent = line?.told ?? line?.text ?? note;
    return textContent
      ? [" ", Object.assign(document.createElement("span"), { textContent, lang })]
      : [];
  });
  one("#announcer")?.replaceChildren(...parts.slice(1));
}
