// Menus for a clicker with two buttons: they move a highlight, and resting on a choice opens it.

import { all, one, touched } from "../page.js";

const REST_MS = 2500; // as long as the bar in projector/menu.css takes to fill

/** @type {{ timer: number, opened: string[] }} A menu picks up at what she opened last. */
const menu = { timer: 0, opened: [] };

export function start() {
  document.addEventListener("focusout", stopWaiting);
  document.addEventListener("pointerdown", stopWaiting);
  document.addEventListener("click", (event) => {
    const name = touched(event, "[data-choice]:not([data-setting], [data-action])")?.dataset.choice;
    if (name) menu.opened.unshift(name);
    stopWaiting();
  });
}

function whereSheLeftOff() {
  return (
    menu.opened.flatMap((name) => one(`[data-choice="${name}"]`) ?? [])[0] ?? one("[data-choice]")
  );
}

/** @param {1 | -1} direction */
export function moveHighlight(direction) {
  const [choices, current] = [all("[data-choice]"), one("[data-choice]:focus")];
  const choice = current
    ? choices[(choices.indexOf(current) + direction + choices.length) % choices.length]
    : whereSheLeftOff();
  stopWaiting();
  choice?.focus();
  choice?.classList.add("opening");
  menu.timer = window.setTimeout(() => one(".opening")?.click(), REST_MS);
}

export function openHighlighted() {
  (one(".chooser :focus") ?? whereSheLeftOff())?.click();
}

function stopWaiting() {
  clearTimeout(menu.timer);
  one(".opening")?.classList.remove("opening");
}
