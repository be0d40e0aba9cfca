// Owl counts the last numbers with her. Duck hops down with each, and then splashes, or the
// rocket blasts off.

import { one } from "../page.js";
import { onPointedAt } from "../speech/pointing.js";
import { play } from "../speech/sounds.js";

export function start() {
  onPointedAt("[data-stand]", hopTo);
  onPointedAt("[data-place=finish]", () => one(".board")?.classList.add("finished"));
}

/** @param {HTMLElement} place */
function hopTo(place) {
  const duck = one(".board:not(.finished) .duck");
  if (!duck) return;
  if (place.matches(".stair")) void play("hop");
  duck.setAttribute("transform", place.dataset.stand ?? "");
  duck.classList.add("hopping");
  duck.before(duck); // which starts its hop afresh
}
