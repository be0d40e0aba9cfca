// Small comforts on the grown-up pages. Each page works without them.

import { all } from "../page.js";

// The server has locked by now; take the results off the screen too. A timeout would stand
// still while the tablet sleeps, so compare clocks.
const { locksAfter, lockPage, comesBackTo = location.pathname } = document.body.dataset;
if (locksAfter) {
  const locksAt = Date.now() + Number(locksAfter) * 1000;
  const watch = setInterval(() => {
    if (Date.now() < locksAt) return;
    clearInterval(watch);
    location.replace(`${lockPage}?next=${encodeURIComponent(comesBackTo)}`);
  }, 1000);
}

// Back must ask the server, which may have locked since.
addEventListener("pageshow", (event) => {
  if (event.persisted) location.reload();
});

for (const option of all("[data-guess-time-zone] option")) {
  const zone = /** @type {HTMLOptionElement} */ (option);
  if (zone.value === Intl.DateTimeFormat().resolvedOptions().timeZone) zone.selected = true;
}

for (const field of all("input[readonly]")) {
  field.addEventListener("focus", () => /** @type {HTMLInputElement} */ (field).select());
}
