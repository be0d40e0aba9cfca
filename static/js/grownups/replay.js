// A replay keeps its present move in view, and the arrow keys step through it.

import { one } from "../page.js";

export function start() {
  const [moves, current] = [one(".moves ol"), one(".moves [aria-current]")];
  if (!moves || !current) return;
  moves.scrollTop = current.offsetTop - moves.clientHeight / 2;
  addEventListener("keydown", (event) => {
    if (event.altKey || event.metaKey || event.ctrlKey) return;
    if (event.key === "ArrowLeft") one(".stepper [rel=prev]")?.click();
    if (event.key === "ArrowRight") one(".stepper [rel=next]")?.click();
  });
}
