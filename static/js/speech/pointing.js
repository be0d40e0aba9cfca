// What Owl points at while it speaks: a spotlight, a question mark, a hand, a picture.

import { air, all, one, picture, place, prefersStillness, touched } from "../page.js";
import { speech } from "./state.js";

/** @import { Step } from "./steps.js" */

/** @param {Step} step */
export function pointOut(step) {
  one(".interlude")?.remove();
  showCloseUp(step.closeUp);
  if (step.spots) unmark(".spot", "spot");
  if (step.cues) unmark(".ladder li:not([data-asked])", "lit", "asked");
  for (const name of step.spots ?? []) {
    for (const spot of all(`[data-place="${name}"]`)) mark(spot, "spot");
  }
  if (step.ask) place(`rung-${step.ask}`)?.classList.add("asked");
  if (step.gesture) gesture(...step.gesture);
  if (step.picture) one(".felt")?.append(picture(`scenes/${step.picture}`, "interlude"));
}

/**
 * @param {HTMLElement} thing
 * @param {"spot" | "lit"} how For a whole step, or at one word.
 */
export function mark(thing, how) {
  thing.classList.add(how);
  thing.dispatchEvent(new Event("pointedat", { bubbles: true }));
}

/**
 * Some things act when Owl points at them.
 * @param {string} selector
 * @param {(thing: HTMLElement) => void} act
 */
export function onPointedAt(selector, act) {
  document.addEventListener("pointedat", (event) => {
    const thing = touched(event, selector);
    if (thing && thing === event.target) act(thing);
  });
}

/** After the tablet is turned, the same places lie elsewhere. */
export function start() {
  addEventListener("resize", () => speech.gesture && gesture(...speech.gesture));
}

export function stopPointing() {
  speech.gesture = null;
  showCloseUp();
  unmark("[data-place]:is(.spot, .lit)", "spot", "lit");
  unmark(".ladder .asked:not([data-asked])", "asked");
  for (const thing of all(".glove, .interlude")) thing.remove();
}

/** @param {string} [beat] With none, it goes. */
function showCloseUp(beat) {
  if (beat) one(".close-up")?.setAttribute("data-beat", beat);
  else one(".close-up")?.removeAttribute("data-beat");
}

/**
 * @param {string} selector
 * @param {string[]} marks
 */
function unmark(selector, ...marks) {
  for (const marked of all(selector)) marked.classList.remove(...marks);
}

/**
 * @param {string} from
 * @param {string} to
 */
function gesture(from, to) {
  const [first, end] = [from, to].map((name) => {
    const box = place(name)?.getBoundingClientRect();
    return box && `translate(${box.x + box.width / 2}px, ${box.y + box.height * 0.6}px)`;
  });
  if (!first || !end) return;
  one(".glove")?.remove();
  const glove = air.appendChild(picture("hand", "glove"));
  speech.gesture = [from, to];
  const tap = (/** @type {string} */ at) => [`${at} scale(1)`, `${at} scale(.8)`, `${at} scale(1)`];
  const frames = prefersStillness()
    ? [first, end, end].map((transform) => ({ transform, easing: "step-end" }))
    : [...tap(first), ...tap(end)].map((transform, index) => ({
        transform,
        offset: [0, 0.12, 0.24, 0.68, 0.8, 0.92][index] ?? null,
        easing: "ease-in-out",
      }));
  const last = { transform: `${end} scale(1)`, offset: 1 };
  glove.animate([...frames, last], { duration: from === to ? 1600 : 2400, iterations: Infinity });
}
