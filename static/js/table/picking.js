// Picking a card or pile, and putting it down. The server has said where each may go.

import { all, nextPaint, one, table } from "../page.js";
import { tell } from "../speech/narrator.js";
import { standingLines } from "../speech/steps.js";
import { bounce, flyAhead } from "./flights.js";
import { isGlowing } from "./glow.js";

const REPEAT_MS = 1500; // tapping the pile that she has just played on means nothing new

let last = { to: "", at: 0 };

const picked = () => one(".picked");

/** @param {HTMLElement} thing */
const fits = (thing) => (thing.dataset.fits ?? "").split(" ");

/** @param {HTMLElement} thing */
export const canBePicked = (thing) =>
  thing.matches('[data-card], [data-piles-move] .side:not([data-cards=""])');

/** @param {HTMLElement | null} thing */
export function pick(thing) {
  picked()?.removeAttribute("aria-pressed");
  picked()?.classList.remove("picked");
  thing?.classList.add("picked");
  thing?.setAttribute("aria-pressed", "true");
  lightTargets();
}

/** While the glow waits, lighting the piles would give the answer away. */
export function lightTargets() {
  const thing = picked();
  const mayLight = isGlowing() || thing?.matches("[data-playable], [data-movable]");
  const targets = thing && mayLight ? fits(thing) : [];
  for (const pile of all("[data-pile]")) {
    pile.toggleAttribute("data-target", targets.includes(pile.dataset.pile ?? ""));
  }
}

/**
 * A second tap on what is picked keeps it picked: small children tap twice.
 * @param {HTMLElement} thing A card of hers, or a pile.
 */
export function tap(thing) {
  const held = picked();
  const isARepeat = thing.dataset.pile === last.to && performance.now() - last.at < REPEAT_MS;
  if (!held && isARepeat && !thing.dataset.fits) return;
  if (thing.dataset.pile && held && held !== thing) void putDown(thing);
  else if (canBePicked(thing)) pick(thing);
  else if (one("[data-card]")) void tell([standingLines.pickFirst]);
}

/** The server picks up a pile for her, when she seems to have meant to move it. */
export function pickAsServed() {
  const pile = table()?.dataset.picked;
  if (pile) pick(one(`[data-pile="${pile}"]`));
}

/**
 * @param {HTMLElement} pile
 * @param {DOMRect} [heldAt] Where a drag let go.
 */
export async function putDown(pile, heldAt) {
  const [thing, form, to] = [picked(), table(), pile.dataset.pile];
  if (!thing || !form || !to) return;
  const { card, pile: source } = thing.dataset;
  pick(null);
  last = { to, at: performance.now() };
  if (!fits(thing).includes(to)) bounce(thing, pile, heldAt);
  else if (card) flyAhead(card, to, heldAt);
  form.setAttribute("aria-busy", "true");
  await nextPaint(); // on a slow tablet, drawing a quick reply would hold up the card's start
  const values = { pick: card ?? source, to };
  // A lost connection is answered in connection.js.
  htmx.ajax("post", form.getAttribute("action") ?? "", { source: form, values }).catch(() => {});
}
