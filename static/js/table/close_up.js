// A close-up covers the piles, so it gives way as soon as she wants them.

import { one, touched } from "../page.js";
import { hush } from "../speech/narrator.js";
import { state } from "./state.js";

export function start() {
  for (const name of ["pointerdown", "click"]) document.addEventListener(name, giveWay);
}

/** @param {Event} event */
function giveWay(event) {
  const beat = one(".close-up")?.dataset.beat;
  if (!beat || state.isBusy) return;
  // Owl has said "Take one away", and she may well try to.
  const isTaking = beat === "whole" || beat === "away";
  const wantsAPile = touched(event, "[data-card], [data-pile]");
  if (wantsAPile || (touched(event, ".close-up") && !isTaking && event.type !== "click")) hush();
}
