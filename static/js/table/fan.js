// A pile fans out and is counted down. It does so in Owl's bubble, the one place on the table where
// it hides nothing that she may want to tap next.

import { all, one, pause, place, prefersStillness } from "../page.js";
import { cutIn, endAside, isSpeakingOf } from "../speech/asides.js";
import { announce } from "../speech/narrator.js";
import { playNote } from "../speech/sounds.js";
import { rungOf } from "../speech/steps.js";
import { lift } from "./flights.js";
import { sayRung, stepOf } from "./ladder.js";

const OPENING_MS = 320;
const GAP_MS = 90;
const ASKED_MS = 900;
const LAST_LOOK_MS = 700;

/** @param {HTMLElement} card */
const heightOf = (card) => rungOf(card.dataset.face ?? "");

/** @param {HTMLElement | undefined} card */
const isAsked = (card) => Boolean(card && one(`.asked[data-place="rung-${heightOf(card)}"]`));

/** @param {HTMLElement} card */
const rungFor = (card) => (isAsked(card) ? null : place(`rung-${heightOf(card)}`));

/** @param {HTMLElement} pile A question mark on a card that she can see would answer the question. */
export function mayBeCounted(pile) {
  const cards = all(".card", pile);
  return cards.length > 0 && !isAsked(cards[0]) && !isAsked(cards[cards.length - 1]);
}

/** @param {HTMLElement} pile */
export function fanOut(pile) {
  const [cards, bubble] = [all(".card", pile), one(".bubble")];
  if (!bubble || isSpeakingOf(pile)) return;
  announce(cards.map(rungFor).map((rung) => (rung ? stepOf(rung) : { note: "?" })));
  cutIn(pile, async (signal) => {
    const fan = spread(cards, bubble.getBoundingClientRect());
    for (const marked of [bubble, pile]) marked.classList.add("fanned");
    addEventListener("resize", endAside, { signal });
    const putAway = () => {
      for (const marked of [bubble, pile]) marked.classList.remove("fanned");
      for (const { copy } of fan) copy.remove();
    };
    signal.addEventListener("abort", putAway);
    await pause(OPENING_MS, signal);
    for (const { card, copy, poses } of fan) {
      if (signal.aborted) return;
      copy.classList.add("lit");
      copy.style.transform = poses.lit;
      const rung = rungFor(card);
      if (rung) playNote(heightOf(card));
      await (rung ? sayRung(rung, signal) : pause(ASKED_MS, signal));
      await pause(GAP_MS, signal);
      copy.classList.remove("lit");
      copy.style.transform = poses.open;
    }
    await pause(LAST_LOOK_MS, signal);
    for (const { copy, poses } of fan) copy.style.transform = poses.closed;
    await pause(prefersStillness() ? 0 : 200, signal);
    if (!signal.aborted) endAside();
  });
}

/**
 * Copies of the cards, drawn at their largest so that they stay sharp.
 * @param {HTMLElement[]} cards
 * @param {DOMRect} room
 */
function spread(cards, room) {
  const home = /** @type {DOMRect} */ (cards[cards.length - 1]?.getBoundingClientRect());
  const tallest = (room.height * 0.88) / 1.4;
  // Each card may cover the margin of the one before, but never its numeral.
  const width = Math.min(tallest, (room.width - 28) / (cards.length * 0.88 + 0.12));
  const stride = Math.min(width * 1.24, (room.width - 28 - width) / (cards.length - 1));
  const large = Math.min(tallest * 1.38, width * 1.75);
  const [x, y] = [room.x + room.width / 2, room.y + room.height / 2];
  const box = new DOMRect(x - large / 2, y - large * 0.7, large, large * 1.4);
  const middle = (cards.length - 1) / 2;
  const pose = (/** @type {number[]} */ ...[across, down, turn, size = 0]) =>
    `translate(${across}px, ${down}px) rotate(${turn}deg) scale(${size / large})`;
  return cards.map((card, index) => {
    const [across, side] = [(index - middle) * stride, (index - middle) / middle];
    const poses = {
      closed: pose(home.x + home.width / 2 - x, home.y + home.height / 2 - y, 0, home.width),
      open: pose(across, (side ** 2 - 0.6) * width * 0.06, side * 4, width),
      lit: pose(across, 0, 0, large),
    };
    const copy = lift(isAsked(card) ? questionMark(large) : card, box);
    copy.classList.add("in-a-fan");
    copy.style.transform = poses.open;
    const timing = { duration: OPENING_MS, easing: "ease-out" };
    if (!prefersStillness()) copy.animate({ transform: [poses.closed, poses.open] }, timing);
    return { card, copy, poses };
  });
}

/** @param {number} width */
function questionMark(width) {
  const card = Object.assign(document.createElement("b"), { className: "card asked" });
  card.style.fontSize = `${width * 0.8}px`;
  card.append("?");
  return card;
}
