// Counting a card's shapes: each one that she taps says the next number.

import { all, touched } from "../page.js";
import { announce, tell } from "../speech/narrator.js";
import { readSteps } from "../speech/steps.js";

export function start() {
  document.addEventListener("click", (event) => {
    const [shape, card] = [touched(event, ".shape"), touched(event, "[data-counting]")];
    if (!shape || !card || touched(event, ".done, .whole, .settling")) return;
    // A second tap on a shape says its number again, as counting it twice is the mistake to unlearn.
    shape.dataset.counted ??= String(all("[data-counted]", card).length + 1);
    const steps = readSteps(card.dataset.counting).splice(Number(shape.dataset.counted) - 1, 1);
    announce(steps);
    void tell(steps);
  });
}
