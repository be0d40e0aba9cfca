// What opens over a menu: the grown-ups' gate, and a visitor's way out.

import { all, one, onNewScreen, pause, screen, touched } from "../page.js";
import { tell } from "../speech/narrator.js";
import { speech } from "../speech/state.js";

const GUARD_MS = 350; // the second tap of two was meant for what lay there before

export function start() {
  document.addEventListener("click", (event) => {
    if (!answer(event)) return;
    screen.classList.add("guarded");
    void pause(GUARD_MS).then(() => screen.classList.remove("guarded"));
  });
  for (const change of ["change", "input"]) document.addEventListener(change, showChoices);
  onNewScreen(prepare);
  prepare();
}

function prepare() {
  showChoices();
  const gate = one("[data-arrives-open]");
  gate?.classList.add("unlatched");
  if (gate instanceof HTMLDialogElement && !gate.open) gate.showModal();
}

/**
 * @param {MouseEvent} event
 * @returns {boolean} Whether a sheet opened or closed.
 */
function answer(event) {
  const opener = touched(event, "[data-opens]");
  const sheet = opener ? sheetOf(opener) : touched(event, "dialog");
  if (!(sheet instanceof HTMLDialogElement)) return false;
  if (opener) {
    event.preventDefault();
    sheet.classList.remove("unlatched");
    sheet.dataset.tapped = "";
    sheet.showModal();
    return true;
  }
  const digit = touched(event, "[data-digit]")?.dataset.digit;
  if (digit ? isRightSoFar(sheet, digit) : !touched(event, "[data-closes]")) return false;
  sheet.close();
  if (sheet.matches(".gate")) void tell(speech.lastSaid.slice(-1));
  return true;
}

/**
 * @param {HTMLElement} gate
 * @param {string} digit
 */
function isRightSoFar(gate, digit) {
  const key = one("[data-latch]", gate)?.dataset.latch ?? "";
  const tapped = gate.dataset.tapped + digit;
  gate.dataset.tapped = tapped;
  if (tapped === key) {
    gate.classList.add("unlatched");
    one(".inside :is(a, button, input:enabled)", gate)?.focus();
  }
  return key.startsWith(tapped);
}

/** A choice that is out of sight shows on the button that leads to it. */
function showChoices() {
  for (const place of all("[data-opens] [data-chosen]")) {
    const opener = /** @type {HTMLElement} */ (place.closest("[data-opens]"));
    const chosen = all(":checked:enabled + .chip", sheetOf(opener) ?? opener);
    place.replaceChildren(...chosen.map((chip) => chip.cloneNode(true)));
    opener.classList.toggle("has-a-choice", chosen.length > 0);
  }
}

/** @param {HTMLElement} opener */
const sheetOf = (opener) => one(`#${opener.dataset.opens}`);
