// A print button stays hidden where scripts are off.

import { all } from "./page.js";

export function start() {
  for (const button of all("[data-print]")) {
    button.hidden = false;
    button.addEventListener("click", () => print());
  }
}
