// Glows that wait. The server says what is worth one, and after how many seconds.

import { all, table } from "../page.js";

let timer = 0;

export const isGlowing = () => table()?.dataset.glowAfter === "0";

/** @param {() => void} onGlow */
export function startGlowClock(onGlow) {
  stopGlowClock();
  const form = table();
  const seconds = Number(form?.dataset.glowAfter);
  if (!form || !seconds) return;
  timer = window.setTimeout(() => {
    light(form);
    onGlow();
  }, seconds * 1000);
}

export function stopGlowClock() {
  clearTimeout(timer);
}

/** @param {HTMLElement} form */
function light(form) {
  form.dataset.glowAfter = "0";
  for (const useful of all("[data-useful]", form)) {
    const { card, pile } = useful.dataset;
    useful.toggleAttribute(card ? "data-playable" : pile ? "data-movable" : "data-drawable", true);
  }
  remember(form);
}

/** @param {HTMLElement} form */
const decision = (form) =>
  `${form.getAttribute("action")} ${new FormData(/** @type {HTMLFormElement} */ (form)).get("revision")}`;

/**
 * A reload must not turn a card that has glowed into one that she found alone.
 * @param {HTMLElement} form
 */
function remember(form) {
  try {
    localStorage.setItem("glowed", decision(form));
  } catch {
    // Storage is off, and only this page remembers.
  }
}

export function relight() {
  const form = table();
  try {
    if (form && localStorage.getItem("glowed") === decision(form)) light(form);
  } catch {
    // As above.
  }
}
