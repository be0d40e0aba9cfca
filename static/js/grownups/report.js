// Comforts for the report and the replay. Both work without them.

import { all, one } from "../page.js";

for (const button of all("[data-print]")) {
  button.hidden = false;
  button.addEventListener("click", () => print());
}

const moves = one(".moves ol");
const current = one(".moves [aria-current]");
if (moves && current) {
  moves.scrollTop = current.offsetTop - moves.clientHeight / 2;
  addEventListener("keydown", (event) => {
    if (event.altKey || event.metaKey || event.ctrlKey) return;
    if (event.key === "ArrowLeft") one(".stepper [rel=prev]")?.click();
    if (event.key === "ArrowRight") one(".stepper [rel=next]")?.click();
  });
}
