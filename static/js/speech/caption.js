// The caption follows the voice word by word, and a word can light up a place.

import { all, one, onNewScreen, pause, picture } from "../page.js";
import { mark } from "./pointing.js";
import { setTalking } from "./state.js";
import { say } from "./voice.js";

/** @import { Line, Step } from "./steps.js" */

const MARGIN_PIXELS = 6;
const MOST_NOTED = 64; // letters, which fit in the smallest bubble
const CUE_GAP_MS = 220;

/**
 * @param {Step} step
 * @param {AbortSignal} signal
 */
export async function speak({ line, lights = {}, language }, signal) {
  if (!line || signal.aborted) return;
  const words = show(line, language);
  let said = 0;
  setTalking(true, line.speaker);
  await say(
    line,
    (seconds) => {
      for (; said < words.length && (line.starts[said] ?? 0) <= seconds; said++) {
        const word = /** @type {HTMLElement} */ (words[said]);
        words[said - 1]?.classList.remove("now");
        word.className = "said now";
        light(lights[said]);
      }
    },
    signal,
  );
  for (const word of words) word.className = "said";
  if (!signal.aborted) setTalking(false);
}

/**
 * @param {Line | undefined} line
 * @param {string} [language]
 */
export function show(line, language = document.documentElement.lang) {
  const words = (line?.text ?? "")
    .split(" ")
    .map((word) =>
      Object.assign(document.createElement("span"), { textContent: word, lang: language }),
    );
  const caption = one("[data-caption]");
  caption?.replaceChildren(...words.flatMap((word, index) => (index ? [" ", word] : [word])));
  if (line?.speaker) caption?.prepend(picture(line.speaker, "says"));
  one("[data-note]")?.replaceChildren();
  shrinkToFit();
  return words;
}

/**
 * Notes come faster than anyone reads, so the last few stay.
 * @param {Step} step
 * @param {AbortSignal} signal
 */
export async function jotDown({ note, cues = {} }, signal) {
  const notes = one("[data-note]");
  if (note && notes) {
    one("[data-caption]")?.replaceChildren();
    const earlier = [...notes.childNodes].map((each) => each.textContent?.trim() ?? "");
    const kept = [...earlier.filter((each) => each !== note), note];
    while (kept.length > 1 && kept.join(" ").length > MOST_NOTED) kept.shift();
    notes.replaceChildren(...kept.map((each, index) => (index ? ` ${each}` : each)));
  }
  for (const [index, name] of [...new Set(Object.values(cues))].entries()) {
    if (index) await pause(CUE_GAP_MS, signal);
    if (!signal.aborted) light(name);
  }
}

/** The result puts back what the bubble holds now. */
export function rememberCaption() {
  const parts = all("[data-caption], [data-note]").map((part) => ({
    part,
    words: [...part.childNodes],
    size: part.style.fontSize,
  }));
  return () => {
    for (const { part, words, size } of parts) {
      part.replaceChildren(...words);
      part.style.fontSize = size;
    }
  };
}

/** The bubble changes its width when the tablet turns, and when the speaker button grows. */
export function start() {
  const watcher = new ResizeObserver(() => requestAnimationFrame(shrinkToFit));
  const watch = () => {
    watcher.disconnect();
    for (const bubble of all(".bubble")) watcher.observe(bubble);
  };
  onNewScreen(watch);
  watch();
}

function shrinkToFit() {
  const caption = one("[data-caption]");
  if (!caption) return;
  for (const size of ["", "0.86em", "0.74em", "0.64em", "0.55em"]) {
    caption.style.fontSize = size;
    if (!caption.textContent) return;
    if (caption.offsetHeight + MARGIN_PIXELS <= (caption.parentElement?.offsetHeight ?? 0)) return;
  }
}

/** @param {string | undefined} name */
function light(name) {
  if (!name) return;
  for (const lit of all(`[data-place="${name}"]:not([data-asked])`)) mark(lit, "lit");
}
