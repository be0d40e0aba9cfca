// The faces of Owl and the bots. Each mood is a still picture, so nothing repaints between changes.

import { all, one, prefersStillness } from "../page.js";

/** @typedef {"" | "blink" | "think" | "cheer"} Mood */

export const FRIENDS = "[data-friend], .host";

const HAS_MOODS = /\/(owl|owl-face|turtle|bear|squirrel|fox)\.svg$/;
const QUESTION = ".ladder .asked, [data-table] button[data-answer], [data-question]:not(.revealed)";
const CHEER_MS = 1300;
const HOPS = [0, -14, 0, -11, 0, -6, 0].map(
  (y, n) => `translateY(${y}%) rotate(${(y * (n - 3)) / 4}deg)`,
);
const BOUNCE = [0, -9, 0, -4, 0].map((y) => `translateY(${y}px)`);
const WIGGLE = [0, -11, 9, -7, 4, 0].map(
  (turn) => `rotate(${turn}deg) scale(${1 + Math.abs(turn) / 110})`,
);

/** @type {Map<string, HTMLImageElement>} */
const pictures = new Map();
/** @type {WeakMap<HTMLImageElement, number>} The timer of a passing mood. */
const passing = new WeakMap();

/** @param {Element} within */
const faceIn = (within) =>
  within instanceof HTMLImageElement ? within : within.querySelector("img");

/** @param {HTMLImageElement} face */
const plain = (face) => face.dataset.plain ?? face.src;

/** @param {HTMLImageElement} face */
const isOwl = (face) => /\/owl[^/]*$/.test(face.src);

/** @param {string} selector */
const faces = (selector) => all(selector).flatMap((within) => faceIn(within) ?? []);

export const friendlyFaces = () => faces(FRIENDS).filter((face) => HAS_MOODS.test(plain(face)));

/**
 * @param {HTMLImageElement} face
 * @param {Mood} mood
 */
const addressOf = (face, mood) => plain(face).replace(/\.svg$/, `-${mood}.svg`);

/** Call on each new screen. */
export function fetchMoods() {
  for (const face of friendlyFaces()) {
    for (const mood of /** @type {Mood[]} */ (["blink", "think", "cheer"])) {
      const src = addressOf(face, mood);
      if (pictures.has(src)) continue;
      const onerror = () => pictures.delete(src);
      pictures.set(src, Object.assign(new Image(), { onload: settle, onerror, src }));
    }
  }
}

/**
 * @param {HTMLImageElement} face
 * @param {Mood} mood
 */
function wear(face, mood) {
  // One that has not come would show as a broken picture.
  const picture = mood ? pictures.get(addressOf(face, mood)) : undefined;
  const src = picture?.naturalWidth ? picture.src : plain(face);
  if (face.src === src) return;
  Object.assign(face.dataset, { plain: plain(face), mood });
  face.src = src;
}

/** Owl thinks while a question waits, and a bot before its move. */
export function settle() {
  const isAsking = Boolean(one(QUESTION));
  for (const face of friendlyFaces()) {
    const thinks = isOwl(face) ? isAsking : face.closest(".thinking");
    if (!passing.has(face)) wear(face, thinks ? "think" : "");
  }
}

/**
 * @param {HTMLImageElement} face
 * @param {Mood} mood
 * @param {number} ms
 */
export function flash(face, mood, ms) {
  if (mood === "blink" && passing.has(face)) return;
  clearTimeout(passing.get(face));
  wear(face, mood);
  const end = () => {
    passing.delete(face);
    wear(face, "");
    settle();
  };
  passing.set(face, window.setTimeout(end, ms));
}

/** @param {string} [seat] Without one, nobody thinks. */
export function think(seat) {
  for (const thinker of all(".thinking")) thinker.classList.remove("thinking");
  if (seat) for (const thinker of all(`[data-place="${seat}"]`)) thinker.classList.add("thinking");
  settle();
}

/** @param {string} name A place. Whoever sits there cheers on an ending's panel too. */
export function cheer(name) {
  const [sitter] = faces(`[data-place="${name}"]`);
  for (const face of faces(`${FRIENDS}, .portrait, .prize`)) {
    if (name === "owl" ? !isOwl(face) : !sitter || plain(face) !== plain(sitter)) continue;
    flash(face, "cheer", CHEER_MS);
    move(face.closest(".portrait") ?? face, HOPS, CHEER_MS);
  }
}

/** @param {Element} friend */
export function wiggle(friend) {
  const face = faceIn(friend);
  if (face) flash(face, "cheer", 900);
  move(face?.closest(".portrait") ?? face ?? friend, WIGGLE, 600);
}

/** It is her turn. */
export function bounceTheHand() {
  if (prefersStillness()) one(".holder")?.classList.add("spot");
  move(one("[data-hand]"), BOUNCE, 480);
  move(one(".holder"), HOPS, 900);
}

/**
 * @param {Element | null} thing
 * @param {string[]} transforms
 * @param {number} ms
 */
function move(thing, transforms, ms) {
  const frames = transforms.map((transform) => ({ transform, easing: "ease-in-out" }));
  if (!prefersStillness()) thing?.animate(frames, ms);
}
