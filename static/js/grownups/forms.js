// Her own time zone is chosen for her, and a link to copy selects itself.

import { all } from "../page.js";

export function start() {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  for (const field of all("input[data-guess-time-zone]")) field.setAttribute("value", timeZone);
  for (const option of all("[data-guess-time-zone] option")) {
    const zone = /** @type {HTMLOptionElement} */ (option);
    if (zone.value === timeZone) zone.selected = true;
  }
  // Back cannot show the reply to a post again, so such a page leaves a plain address behind.
  for (const form of all("form[data-back-to]")) {
    form.addEventListener("submit", () => history.replaceState(null, "", form.dataset.backTo));
  }
  for (const field of all("input[readonly]")) {
    field.addEventListener("focus", () => /** @type {HTMLInputElement} */ (field).select());
  }
}
