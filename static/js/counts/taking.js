// Taking one shape off a card: it grows wings, and flies away. The server never hears of it.

import { all, one, onNewScreen, pause, prefersStillness, touched } from "../page.js";
import { announce, tell } from "../speech/narrator.js";
import { onPointedAt } from "../speech/pointing.js";
import { play } from "../speech/sounds.js";
import { speech } from "../speech/state.js";
import { readSteps } from "../speech/steps.js";

const FLIGHT_MS = 1900;
const SECOND_TAP_MS = 600;

/** A wrong answer draws the card afresh, and the shape must not come back. */
const taking = { isTaken: false };

const theCard = () => one("[data-once-taken]");

export function start() {
  document.addEventListener("click", (event) => {
    const [shape, card] = [touched(event, ".whole .shape"), theCard()];
    if (!shape || !card) return;
    take(card, shape);
    speech.lastSaid = readSteps(card.dataset.onceTaken);
    announce(speech.lastSaid);
    void tell(speech.lastSaid);
  });
  onPointedAt(".whole", take);
  onPointedAt("[data-place=whole]", putBack);
  onNewScreen(takeUp);
  takeUp();
}

function takeUp() {
  const [card, isDone] = [theCard(), Boolean(one(".board.done"))];
  if (one("[data-fresh]")) taking.isTaken = false;
  if (card && taking.isTaken) showAsTaken(card);
  else if (card && isDone) take(card);
}

/** Owl is asking from the beginning. */
function putBack() {
  taking.isTaken = false;
  theCard()?.classList.add("whole");
  for (const shape of all("[data-counted]")) delete shape.dataset.counted;
}

/** @param {HTMLElement} card */
function showAsTaken(card) {
  taking.isTaken = true;
  card.classList.remove("whole");
  speech.idlePrompts.splice(0, 1, ...readSteps(card.dataset.onceTaken));
}

/**
 * The last shape slides into the place of the one that left, so the rest lie as on their own card.
 * @param {HTMLElement} card
 * @param {HTMLElement} [shape]
 */
function take(card, shape) {
  const last = /** @type {HTMLElement} */ (one(".shape:last-child", card));
  const [from, end] = [(shape ?? last).getBoundingClientRect(), last.getBoundingClientRect()];
  showAsTaken(card);
  void play("flutter");
  card.classList.add("settling");
  void pause(SECOND_TAP_MS).then(() => card.classList.remove("settling"));
  if (prefersStillness()) return;
  flyAway(from);
  if (!shape || shape === last) return;
  const transform = [`translate(${end.x - from.x}px, ${end.y - from.y}px)`, "none"];
  const slide = { delay: 700, duration: 500, easing: "ease-in-out" };
  one("svg", shape)?.animate({ transform }, { ...slide, fill: "backwards" });
}

/** @param {DOMRect} from */
function flyAway(from) {
  const [flier, board] = [one(".flier"), one(".board")?.getBoundingClientRect()];
  if (!flier || !board) return;
  const [x, y] = [from.x - board.x, from.y - board.y + (from.height - from.width) / 2];
  Object.assign(flier.style, { left: `${x}px`, top: `${y}px`, width: `${from.width}px` });
  const up = y + from.width * 2;
  /** @type {(right: number, high: number, tilt: number) => string} */
  const at = (right, high, tilt) =>
    `translate(${right * from.width}px, ${-high * up}px) rotate(${tilt}deg)`;
  const transform = [
    at(0, 0, 0),
    at(0, 0.08, -8),
    at(-0.7, 0.3, -16),
    at(0.6, 0.6, 22),
    at(0.2, 1, -8),
  ];
  flier.animate({ transform, visibility: ["visible", "visible"] }, FLIGHT_MS);
}
