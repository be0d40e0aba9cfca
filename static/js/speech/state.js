// All that the browser knows about Owl's voice. The page shows this; nothing reads it back.

/** @import { Step } from "./steps.js" */

/**
 * @typedef {object} SpeechState
 * @property {boolean} isTalking
 * @property {boolean} isTelling From the first step of a reply to its last, pauses included.
 * @property {boolean} isAsleep The browser has refused a clip, so the speaker asks for a tap.
 * @property {boolean} isUnlocked A clip has played, and none has been refused since.
 * @property {boolean} hasBeenTapped
 * @property {AbortController} telling Cuts off what is being said.
 * @property {AbortController} hurrying Moves the rest of a bot's cards without their words.
 * @property {AbortController} line Cuts off one line, for an aside.
 * @property {{ topic: object | null, stop: AbortController, over: Promise<unknown> } | null} aside
 *   Its topic is null once it has been said.
 * @property {Step[]} lastSaid
 * @property {Step[]} idlePrompts
 * @property {number} idleTimer
 * @property {[string, string] | null} gesture Where the hand points from, and to.
 * @property {Map<string, Promise<Blob | null>>} clips By address, the last wanted last.
 * @property {Set<string>} keptClips Those that never make room for others.
 * @property {boolean} areClipsLate One was given up on, and none has come since.
 */

/** @type {SpeechState} */
export const speech = {
  isTalking: false,
  isTelling: false,
  isAsleep: false,
  isUnlocked: false,
  hasBeenTapped: false,
  telling: new AbortController(),
  hurrying: new AbortController(),
  line: new AbortController(),
  aside: null,
  lastSaid: [],
  idlePrompts: [],
  idleTimer: 0,
  gesture: null,
  clips: new Map(),
  keptClips: new Set(),
  areClipsLate: false,
};

/**
 * @param {boolean} isOn
 * @param {string} [speaker]
 */
export function setTalking(isOn, speaker = "owl") {
  speech.isTalking = isOn;
  document.body.classList.toggle("talking", isOn);
  document.body.dataset.speaker = isOn ? speaker : "";
}

/** @param {boolean} isOn */
export function setAsleep(isOn) {
  speech.isAsleep = isOn;
  document.body.classList.toggle("asleep", isOn);
}
