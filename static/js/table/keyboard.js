// The arrow keys walk the table, Enter or Space taps, and Escape puts a card back.

import { all, one, screen, table } from "../page.js";
import { endAside } from "../speech/asides.js";
import { count } from "./ladder.js";
import { pick, state } from "./state.js";

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const STOPS = 'button:not([tabindex="-1"]), a';

export function start() {
  document.addEventListener("pointerdown", () => {
    state.usesKeyboard = false;
  });
  document.addEventListener("keydown", pressKey);
}

/** @param {KeyboardEvent} event */
function pressKey(event) {
  state.usesKeyboard = true;
  if (!table() || event.defaultPrevented || event.altKey || event.metaKey) return;
  if (event.key === "Escape") {
    pick(null);
    endAside();
  }
  const direction = ARROWS[event.key];
  if (!direction) return;
  event.preventDefault();
  if (!walkTheLadder(direction[0]))
    (nearest(...direction) ?? (hasFocus() ? null : firstThing()))?.focus();
}

/** @param {number} dx The ladder is one stop. Within it, left and right count from rung to rung. */
function walkTheLadder(dx) {
  const rungs = all(".ladder li:not(.blank)");
  const at = rungs.findIndex((rung) => rung.contains(document.activeElement));
  const next = at < 0 || !dx ? undefined : rungs[at + dx];
  if (!next) return false;
  one("button", next)?.focus();
  if (!state.isBusy) count([next], dx > 0);
  return true;
}

/** When the thing in focus has left the table, move on to the next thing to do. */
export function keepFocus() {
  if (state.usesKeyboard) (one("[data-first]") ?? (hasFocus() ? null : firstThing()))?.focus();
}

const hasFocus = () => screen.contains(document.activeElement);

const firstThing = () =>
  one("[data-card], [data-answer]:not(.tried)") ?? one('[data-action="go"], [data-action="start"]');

/**
 * @param {number} dx
 * @param {number} dy
 */
function nearest(dx, dy) {
  if (!hasFocus() || !document.activeElement) return undefined;
  const from = middle(document.activeElement);
  const ahead = all(STOPS, one(".panel") ?? screen).flatMap((thing) => {
    if (!thing.offsetWidth || getComputedStyle(thing).visibility === "hidden") return [];
    const [x, y] = [middle(thing).x - from.x, middle(thing).y - from.y];
    const [along, across] = [x * dx + y * dy, Math.abs(x * dy + y * dx)];
    return along > 10 ? [{ thing, distance: along + 3 * across }] : [];
  });
  return ahead.sort((a, b) => a.distance - b.distance)[0]?.thing;
}

/** @param {Element} thing */
function middle(thing) {
  const box = thing.getBoundingClientRect();
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}
